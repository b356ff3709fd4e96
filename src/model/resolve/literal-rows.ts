import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { describePlace } from '../../diagnostics/place.ts';
import type { DataBlock, Field } from '../../formats/spec.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { columnName } from '../../rules/names.ts';
import { printType } from '../../rules/types.ts';
import { readValue } from '../../rules/values.ts';
import type { Rows, Value } from '../mapping.ts';
import { printTableName } from '../table-name.ts';
import type { Body } from './body.ts';
import { checkNamesDestination } from './columns.ts';
import type { ColumnEntry, TableEntry } from './registry.ts';
import { namesOf } from './sources.ts';

/** Apostrophes keep the spaces around a text. Excel swallows the first, so `'` alone is `''`. */
function textOf({ text }: Field): string | null {
  if (text === '') return null;
  if (/^['‘’]$/.test(text)) return '';
  return /^['‘’](.*)['‘’]$/s.exec(text)?.[1] ?? text;
}

function readCell(field: Field, { name, type }: ColumnEntry, report: Report): Value {
  const text = textOf(field);
  if (text === null || type === undefined) return { text, place: field.place };
  const canonical = readValue(text, type);
  // The message leaves the value out, since it may be sensitive.
  if (canonical === undefined) report(problem('value-invalid', field.place, { name, type: printType(type) }));
  return { text: canonical ?? text, place: field.place };
}

/** Givet, Forventet or Faste rækker, whose headers must be among `known`. */
export function readRows(block: DataBlock, table: TableEntry, known: readonly ColumnEntry[], report: Report): Rows {
  const byName = new Map(known.map((column) => [nameKey(column.name), column]));
  const found = new Map<ColumnEntry, number>();
  // A row without one known name may be a row of values, which a message must not quote.
  const isHeader = block.columns.some(({ text }) => byName.has(nameKey(columnName(text))));
  for (const [index, { text, place }] of block.columns.entries()) {
    const name = columnName(text);
    const column = byName.get(nameKey(name));
    const other = column && block.columns[found.get(column) ?? -1];
    if (other) report(problem('column-filled-twice', place, { name, other: describePlace(other.place) }));
    else if (column) found.set(column, index);
    else {
      const suggestion = nearest(name, namesOf(known));
      const args = { table: printTableName(table.name) };
      if (isHeader) report(problem('destination-column-unknown', place, { ...args, name }, { suggestion }));
      else if (index === 0) report(problem('rows-without-header', place, args, { suggestion }));
    }
  }
  const rows = block.rows.map((row) =>
    [...found].map(([column, index]) => readCell(row[index] ?? { ...block.table, text: '' }, column, report)),
  );
  return { table: table.id, columns: namesOf([...found.keys()]), rows, place: block.table.place };
}

export function readFixedRows(block: DataBlock, { context, sections }: Body, table: TableEntry): Rows {
  const { outline, report } = context;
  const { load } = sections;
  checkNamesDestination(block.table, outline, report);
  const filled = sections.columns.flatMap(({ name }) => table.columns.get(nameKey(name)) ?? []);
  const fixed = readRows(block, table, filled, report);
  const cell = (row: readonly Value[], name: string): Value =>
    row[fixed.columns.indexOf(name)] ?? { text: null, place: row[0]?.place ?? fixed.place };

  const requireOwn = (columns: readonly string[], rows: Rows['rows']): void => {
    const seen = new Set<string>();
    for (const cells of rows.map((row) => columns.map((name) => cell(row, name)))) {
      const key = JSON.stringify(cells.map(({ text }) => nameKey(text?.trimEnd() ?? '')));
      const faulty = cells.find(({ text }) => text === null) ?? (seen.has(key) ? cells[0] : undefined);
      if (faulty) report(problem('fixed-row-key', faulty.place, { columns: columns.join(', ') }));
      seen.add(key);
    }
  };
  requireOwn(load.key, fixed.rows);

  const required = filled.filter(({ name, required, generated }) => required && !generated && !load.key.includes(name));
  for (const { name } of required) {
    for (const { text, place } of fixed.rows.map((row) => cell(row, name))) {
      if (text === null) report(problem('fixed-row-required', place, { name }));
    }
  }
  const { surrogateKey } = load;
  if (surrogateKey === undefined) return fixed;
  const numbered = fixed.rows.filter((row) => cell(row, surrogateKey).text !== null);
  requireOwn([surrogateKey], numbered);
  const handsOut = outline.primary !== undefined || numbered.length < fixed.rows.length;
  for (const { text, place } of numbered.map((row) => cell(row, surrogateKey))) {
    if (handsOut && Number(text) > 0) report(problem('fixed-row-surrogate', place, {}));
  }
  return fixed;
}
