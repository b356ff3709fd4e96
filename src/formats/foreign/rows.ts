import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { wordKey } from '../../language/text.ts';
import { isWritten, placeOf, rowReader, type Sheet } from '../../sheets/grid.ts';
import type { Field } from '../spec.ts';
import { writtenColumns } from '../workbook/split.ts';
import { columnNames, isPlaceholder, tableName } from './cells.ts';
import { headerText } from './header-row.ts';
import type { Side } from './label.ts';
import { type Area, type Layout, oneLine, type Part, parts, printColumn, readColumn } from './profile.ts';

export interface End {
  readonly layer: string;
  readonly table: string;
  readonly columns: readonly string[];
}

/** A row that names a source column, a destination column or both. */
export interface Pairing extends Readonly<Record<Side, End>> {
  readonly area: Area;
  readonly place: Place;
  readonly cells: Readonly<Record<Part, Field>>;
  readonly notes: readonly string[];
  readonly conditions: readonly string[];
}

export interface AreaRows {
  readonly pairings: readonly Pairing[];
  /** Some row was not used, and it may have held a filter or a rule. */
  readonly isPartial: boolean;
  readonly unusedColumns: readonly string[];
}

const columnsOf = ({ columns, notes, conditions }: Layout): string[] =>
  [...Object.values(columns), ...notes, ...conditions].filter((column) => column !== undefined);

function fitsHeaders(sheet: Sheet, layout: Layout, row: number, report: Report): boolean {
  const moved = columnsOf(layout)
    .map(readColumn)
    .filter(
      ({ index, header }) => header !== '' && wordKey(header) !== wordKey(oneLine(headerText(sheet, row, index))),
    );
  for (const { index, header } of moved) report(problem('import-header-moved', placeOf(sheet, row, index), { header }));
  return moved.length === 0;
}

function unusedColumns(sheet: Sheet, layout: Layout, header: number, rows: readonly number[]): string[] {
  const used = new Set(columnsOf(layout).map((column) => readColumn(column).index));
  const written = new Set(rows.flatMap((row) => writtenColumns(sheet.rows[row] ?? [])));
  const indexes = [...written].filter((index) => !used.has(index)).sort((a, b) => a - b);
  return indexes.map((index) => printColumn(index, headerText(sheet, header, index)));
}

/** 3, 7–9 */
function ranges(rows: readonly number[]): string {
  const texts = rows.map((row, index) => {
    const [follows, leads] = [rows[index - 1] === row - 1, rows[index + 1] === row + 1];
    return follows ? (leads ? '' : `–${row + 1}`) : `, ${row + 1}`;
  });
  return texts.join('').slice(2);
}

/** A table is often written on the first of its rows only, and its schema and layer with it. */
function endOf(side: Side, cells: Pairing['cells'], above: Map<Part, string>, fallback = ''): End {
  const text = (part: Part): string => {
    const own = cells[part].text;
    if (own !== '') above.set(part, own);
    return above.get(part) ?? '';
  };
  const [layer, schema, table] = [text(`${side}Layer`), text(`${side}Schema`), text(`${side}Table`)];
  const end = { layer: isPlaceholder(layer) ? '' : oneLine(layer), table: tableName(schema, table || fallback) };
  const columns = columnNames(cells[`${side}Column`].text);
  const [, owner, column] = (columns.length === 1 && /^(\S+)\.([^.\s]+)$/.exec(columns[0] ?? '')) || [];
  const isSourceless = side === 'source' && columns.length === 0 && cells.sourceTable.text === '';
  if (isSourceless) return { layer: '', table: tableName('', fallback), columns };
  if (owner === undefined || column === undefined) return { ...end, columns };
  // A dot belongs to the name where the row has another table, as in a path into JSON.
  const isQualified = table === '' || wordKey(table).endsWith(wordKey(owner));
  return isQualified
    ? { ...end, table: table ? end.table : tableName(schema, owner), columns: [column] }
    : { ...end, columns };
}

export function readArea(sheet: Sheet, layout: Layout, area: Area, report: Report): AreaRows {
  const header = area.headerRow - 1;
  if (!fitsHeaders(sheet, layout, header, report)) return { pairings: [], isPartial: true, unusedColumns: [] };
  const indexes = parts.map((part) => [part, readColumn(layout.columns[part] ?? '').index] as const);
  const above = new Map<Part, string>();
  const pairings: Pairing[] = [];
  const [used, unused]: [number[], number[]] = [[], []];

  for (let row = header + 1; row < Math.min(area.lastRow ?? Number.POSITIVE_INFINITY, sheet.rows.length); row++) {
    const line = sheet.rows[row] ?? [];
    if (!line.some(isWritten)) continue;
    const at = (column: string) => line[readColumn(column).index];
    const target = at(layout.columns.destinationColumn);
    const isBanner = [target, at(layout.columns.sourceColumn)].some((cell) => cell?.mergedFrom === 'left');
    const isRemark = line.filter(isWritten).length === 1 && /\s/.test(line.find(isWritten)?.text ?? '');
    if (target?.struck || isBanner || isRemark) {
      unused.push(row);
      continue;
    }
    const place = placeOf(sheet, row, readColumn(layout.columns.destinationColumn).index);
    const read = rowReader(sheet, row, report);
    const field = (index: number): Field =>
      index < 0 || line[index]?.mergedFrom === 'left' ? { text: '', place } : read(index);
    const cells = Object.fromEntries(indexes.map(([part, index]) => [part, field(index)])) as Pairing['cells'];
    const source = endOf('source', cells, above, area.sourceTable);
    const destination = endOf('destination', cells, above, area.destinationTable);
    const labelled = (column: string): string[] => {
      const { index, header: label } = readColumn(column);
      const { text } = field(index);
      return isPlaceholder(text) ? [] : [label === '' ? text : `${label}: ${text}`];
    };
    const namesOnlyTables = indexes.every(([part]) => /(Layer|Schema|Table)$/.test(part) || cells[part].text === '');
    const [notes, conditions] = [layout.notes.flatMap(labelled), layout.conditions.flatMap(labelled)];
    if (namesOnlyTables && conditions.length === 0 && indexes.some(([part]) => cells[part].text !== '')) continue;
    const isDropped = cells.destinationColumn.text.startsWith('(') && destination.columns.length === 0;
    if (isDropped || destination.table === '' || source.columns.length + destination.columns.length === 0)
      unused.push(row);
    else {
      used.push(row);
      const continues = target?.mergedFrom === 'above';
      const end = continues ? { ...destination, columns: [] } : destination;
      pairings.push({ area, place, cells, source, destination: end, notes, conditions });
    }
  }

  const [first] = unused;
  if (first !== undefined) report(problem('import-rows-unused', placeOf(sheet, first, 0), { rows: ranges(unused) }));
  return { pairings, isPartial: first !== undefined, unusedColumns: unusedColumns(sheet, layout, header, used) };
}
