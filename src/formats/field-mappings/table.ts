import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { nearest, wordKey } from '../../language/text.ts';
import { type Cell, isWritten, placeOf, rowReader, type Sheet } from '../../sheets/grid.ts';
import type { Field } from '../spec.ts';

const required = ['PartitionKey', 'RowKey', 'SourceTable', 'TargetTable', 'TargetField'] as const;
const headers = [...required, 'SourceField', 'TargetKey', 'SourceOperation', 'TargetOperation'] as const;

export type Header = (typeof headers)[number];
export type FieldRow = Readonly<Record<Header, Field>> & { readonly remarks: Readonly<Record<string, string>> };

const byKey = new Map(headers.map((header) => [wordKey(header), header]));
/** What storage tools add to an export. */
const bookkeeping = /@(odata\.)?type$|^(timestamp|(odata\.)?etag)$/i;
const headerSearchRows = 100;

const headerOf = ({ text }: Cell): Header | undefined => byKey.get(wordKey(text));

/** A workbook may call its own columns SourceTable and the like, but not PartitionKey or RowKey. */
function isHeaderRow(cells: readonly Cell[]): boolean {
  const hasKey = cells.some(({ text }) => /^(partition|row)[\s_-]*key$/i.test(text));
  return hasKey && new Set(cells.flatMap((cell) => headerOf(cell) ?? [])).size >= 4;
}

export function isFieldMappingSheet({ rows }: Sheet): boolean {
  return rows.slice(0, headerSearchRows).some(isHeaderRow);
}

interface Layout {
  readonly columns: ReadonlyMap<Header, number>;
  readonly others: ReadonlyMap<string, number>;
}

function readHeaders(sheet: Sheet, row: number, report: Report): Layout | undefined {
  const cells = sheet.rows[row] ?? [];
  const absent = new Set(headers.filter((header) => !cells.some((cell) => headerOf(cell) === header)));
  const columns = new Map<Header, number>();
  const others = new Map<string, number>();
  const faults = [...cells.entries()].flatMap(([column, cell]) => {
    if (!isWritten(cell) || bookkeeping.test(cell.text)) return [];
    const [header, place] = [headerOf(cell), placeOf(sheet, row, column)];
    if (header !== undefined && columns.has(header)) return [problem('field-mapping-header-twice', place, { header })];
    if (header !== undefined) columns.set(header, column);
    else others.set(cell.text, column);
    const suggestion = header === undefined ? nearest(cell.text, absent) : undefined;
    return suggestion === undefined
      ? []
      : [problem('field-mapping-header-near', place, { text: cell.text }, { suggestion })];
  });
  const missing = required.filter(
    (header) => absent.has(header) && !faults.some(({ suggestion }) => suggestion === header),
  );
  faults.push(...missing.map((header) => problem('field-mapping-header-missing', placeOf(sheet, row, 0), { header })));
  for (const fault of faults) report(fault);
  return faults.length === 0 ? { columns, others } : undefined;
}

function readRow(sheet: Sheet, row: number, { columns, others }: Layout, report: Report): FieldRow | undefined {
  const cells = sheet.rows[row] ?? [];
  const written = [...columns].filter(([, column]) => cells[column] && isWritten(cells[column]));
  // A title or a note between the rows fills just the first of our columns.
  if (written.every(([, column]) => column === Math.min(...columns.values()))) return undefined;
  const read = rowReader(sheet, row, report);
  const fields = headers.map((header) => {
    const column = columns.get(header);
    return [header, column === undefined ? { text: '', place: placeOf(sheet, row, 0) } : read(column)];
  });
  const remarks = [...others].flatMap(([header, column]) =>
    cells[column]?.text ? [[header, cells[column].text]] : [],
  );
  return { ...Object.fromEntries(fields), remarks: Object.fromEntries(remarks) };
}

/** The rows under each header row of the sheet. */
export function readTable(sheet: Sheet, report: Report): FieldRow[] {
  const rows: FieldRow[] = [];
  let layout: Layout | undefined;
  for (const [index, cells] of sheet.rows.entries()) {
    if (isHeaderRow(cells)) layout = readHeaders(sheet, index, report);
    else {
      const row = layout && readRow(sheet, index, layout, report);
      if (row !== undefined) rows.push(row);
    }
  }
  if (layout !== undefined && rows.length === 0) report(problem('field-mapping-no-rows', placeOf(sheet, 0, 0), {}));
  return rows;
}
