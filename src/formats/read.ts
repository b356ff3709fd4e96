import type { Report } from '../diagnostics/diagnostic.ts';
import type { Settings } from '../settings/settings.ts';
import type { Sheet } from '../sheets/grid.ts';
import { hasExtension, readSheets, sheetExtensions } from '../sheets/read.ts';
import { lowerDataflows } from './dataflow/lower.ts';
import type { Dataflow } from './dataflow/nodes.ts';
import { readFieldMappings } from './field-mappings/read.ts';
import { isFieldMappingSheet } from './field-mappings/table.ts';
import { mergeSpecs, type Spec } from './spec.ts';
import { readWorkbook } from './workbook/read.ts';

const dataflowExtensions: readonly string[] = ['.json', '.wdf'];
export const specExtensions: readonly string[] = [...sheetExtensions, ...dataflowExtensions];

/** A dataflow is lowered only when all files are read, since it may read what they declare and load. */
export type FileSpec = { readonly spec: Spec; readonly dataflow?: Dataflow | undefined };

function specOfSheets(file: string, sheets: readonly Sheet[], report: Report): Spec {
  const tables = sheets.filter(isFieldMappingSheet);
  if (tables.length === 0) return sheets.length === 0 ? mergeSpecs([]) : readWorkbook(file, sheets, report);
  // The other sheets may declare types, or be no more than a cover.
  const others = sheets.filter((sheet) => !tables.includes(sheet));
  const beside = readWorkbook(file, others, (found) => found.code === 'workbook-no-mapping' || report(found));
  return mergeSpecs([readFieldMappings(tables, report), beside]);
}

/** Reads one file of any format. `file` is the path that places show. Bad input is reported, never thrown. */
export async function readSpec(file: string, bytes: Uint8Array, report: Report): Promise<FileSpec> {
  if (hasExtension(file, [...dataflowExtensions, '.txt'])) {
    const { holdsDataflow, readDataflow } = await import('./dataflow/read.ts');
    if (hasExtension(file, dataflowExtensions) || holdsDataflow(bytes)) {
      return { spec: mergeSpecs([]), dataflow: readDataflow(file, bytes, report) };
    }
  }
  return { spec: specOfSheets(file, await readSheets(file, bytes, report), report) };
}

export function lowerSpecs(files: readonly FileSpec[], settings: Settings, report: Report): Spec {
  const spec = mergeSpecs(files.map((file) => file.spec));
  const dataflows = files.flatMap(({ dataflow }) => dataflow ?? []);
  return dataflows.length === 0 ? spec : mergeSpecs([spec, lowerDataflows(dataflows, spec, settings, report)]);
}
