import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { nameKey } from '../../language/text.ts';
import { type Cell, placeOf, rowReader, type Sheet } from '../../sheets/grid.ts';
import { type Field, type Row, type Section, sectionFields } from '../spec.ts';
import { fillDown, type TableFields, tableFields } from './fill-down.ts';
import type { Layout } from './header-row.ts';
import type { Owners } from './owners.ts';
import { type SectionPart, writtenColumns } from './split.ts';

export interface OwnedRow {
  /** What the Mapping column says, on this row or above it. */
  readonly mapping: Field | undefined;
  readonly row: Row<Section>;
  readonly place: Place;
}

const formulaFields = new Set(['rule', 'expression', 'filter', 'condition', 'leftExpression', 'rightExpression']);
const nameFields = new Set(
  Object.values(sectionFields).flatMap((names) => names.filter((name) => /layer|table|column|name|alias/i.test(name))),
);
// A text file has no types, so there the date shows only in its looks. As a formula it would be a subtraction.
const dateLike =
  /^(?:\d\d:\d\d(?::\d\d)?|1:01(?::00)?(?: AM)?|(?:\d\d?([-/.])\d\d?\1\d{4}|\d{4}-\d\d-\d\d)(?: [\d:]+)?)$/;

/** A name pasted from a web page brings characters that nobody can see, and that the database's name lacks. */
export function asName(field: Field): Field {
  if (!/[\u00a0\u00ad\u200b]/.test(field.text)) return field;
  return {
    ...field,
    text: field.text
      .replace(/[\u00ad\u200b]/g, '')
      .replaceAll('\u00a0', ' ')
      .trim(),
  };
}

/** The rows of a section, without its notes and with layers and tables filled down. */
export function readRows(sheet: Sheet, { layout, rows }: SectionPart, owners: Owners, report: Report): OwnedRow[] {
  const { section, fields: columns } = layout;
  const fieldAt = new Map([...columns].map(([field, column]) => [column, field]));
  const tables: readonly TableFields[] = tableFields[section];
  // A row with only these heads the rows under it. In a join, a table alone is a join that lacks its condition.
  const headed = section === 'primary' || section === 'joins' ? [] : tables;
  const headings = new Set(['mapping', ...headed.flatMap(({ layer, table }) => [layer, table])]);
  const above = new Map<string, Field>();
  const result: OwnedRow[] = [];
  let mapping: Field | undefined;

  for (const row of rows) {
    const cells = sheet.rows[row] ?? [];
    const written = writtenColumns(cells);
    const ours = written.filter((column) => fieldAt.has(column));
    const [first] = ours;
    if (first === undefined) continue;
    const place = placeOf(sheet, row, first);
    if (ours.length === 1 && isNote(cells, first, fieldAt.get(first) ?? '', layout, result.length, owners)) {
      const couldBeData = !/layer$/i.test(fieldAt.get(first) ?? '') && cells[first + 1]?.mergedFrom !== 'left';
      if (couldBeData && row !== rows.at(-1)) report(problem('workbook-note', place, {}));
      continue;
    }

    const read = rowReader(sheet, row, report);
    const absent: Field = { text: '', place };
    const fields: Record<string, Field> = {};
    for (const name of sectionFields[section]) {
      const column = columns.get(name);
      const field = column === undefined ? absent : read(column);
      if (column !== undefined && isAccidentalDate(cells[column], name)) {
        report(problem('workbook-date', field.place, { text: field.text }));
      }
      fields[name] = nameFields.has(name) ? asName(field) : field;
    }
    const mappingColumn = columns.get('mapping');
    const named = mappingColumn === undefined ? undefined : asName(read(mappingColumn));
    if (named !== undefined && named.text !== '') {
      if (nameKey(named.text) !== nameKey(mapping?.text ?? '')) for (const { table } of tables) above.delete(table);
      mapping = named;
    }
    for (const names of tables) fillDown(fields, names, above);
    for (const column of written) {
      if (fieldAt.has(column) || layout.remarks.has(column)) continue;
      report(problem('workbook-no-header', placeOf(sheet, row, column), {}));
    }
    if (ours.every((column) => headings.has(fieldAt.get(column) ?? ''))) continue;
    const remarks = remarksOf(cells, layout);
    result.push({ mapping, place, row: (remarks ? { ...fields, remarks } : fields) as Row<Section> });
  }
  return result;
}

/** Whether a cell that stands alone in its row is meant for people only. */
function isNote(
  cells: readonly Cell[],
  column: number,
  field: string,
  { section, first }: Layout,
  rowsBefore: number,
  owners: Owners,
): boolean {
  const text = cells[column]?.text ?? '';
  if (field === 'mapping') return !owners.has(text);
  if (section === 'overview') return field !== 'name' || rowsBefore > 0 || /\s/.test(text);
  if (/layer$/i.test(field) || field === 'name' || field === 'description') return true;
  return /\s/.test(text) && (column === first || cells[column + 1]?.mergedFrom === 'left');
}

function isAccidentalDate(cell: Cell | undefined, field: string): boolean {
  if (cell === undefined || field === 'description') return false;
  return cell.kind === 'date' || (formulaFields.has(field) && dateLike.test(cell.text));
}

function remarksOf(cells: readonly Cell[], { remarks }: Layout): Record<string, string> | undefined {
  if (remarks.size === 0) return undefined;
  const found = new Map<string, string>();
  for (const [column, header] of remarks) {
    const text = cells[column]?.text;
    if (text) found.set(header, found.has(header) ? `${found.get(header)}\n${text}` : text);
  }
  return found.size === 0 ? undefined : Object.fromEntries(found);
}
