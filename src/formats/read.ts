import type { Report } from '../diagnostics/diagnostic.ts';
import type { Settings } from '../settings/settings.ts';
import { readSheets, sheetExtensions } from '../sheets/read.ts';
import { mergeSpecs, type Spec } from './spec.ts';
import { readWorkbook } from './workbook/read.ts';

export const specExtensions: readonly string[] = sheetExtensions;

export type FileSpec = { readonly spec: Spec };

/** Reads one file of any format. `file` is the path that places show. Bad input is reported, never thrown. */
export async function readSpec(file: string, bytes: Uint8Array, _: Settings, report: Report): Promise<FileSpec> {
  const sheets = await readSheets(file, bytes, report);
  return { spec: sheets.length === 0 ? mergeSpecs([]) : readWorkbook(file, sheets, report) };
}

export function lowerSpecs(files: readonly FileSpec[], _: Settings, __: Report): Spec {
  return mergeSpecs(files.map(({ spec }) => spec));
}
