// The package's main entry also loads its streaming reader and writer, which takes four times as long.
declare module 'exceljs/lib/doc/workbook.js' {
  export { Workbook as default } from 'exceljs';
}

declare module 'exceljs/lib/xlsx/xlsx.js' {
  export default class Xlsx {
    /** `load` sets the target's `model`. */
    constructor(target: { model?: unknown });
    load(zip: Uint8Array, options: { ignoreNodes: readonly string[] }): Promise<unknown>;
  }
}
