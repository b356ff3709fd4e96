import { rowOf, textCell } from '../../src/sheets/grid.ts';

/** A sheet from rows of text. */
export function sheetOf(file, name, rows) {
  return { file, name, rows: rows.map((texts) => rowOf(texts.map(textCell))) };
}
