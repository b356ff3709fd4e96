import type { Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { wordKey } from '../../language/text.ts';
import { isWritten, placeOf, rowReader, type Sheet } from '../../sheets/grid.ts';
import type { Field } from '../spec.ts';
import { columnNames, isPlaceholder, tableName } from './cells.ts';
import type { Side } from './label.ts';
import { type Area, type Layout, type Part, parts, readColumn, tidied } from './profile.ts';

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

/** A table is often written on the first of its rows only, and its schema and layer with it. */
function endOf(side: Side, cells: Pairing['cells'], above: Map<Part, string>, fallback = ''): End {
  const filled = (part: Part): string => {
    if (cells[part].text !== '') above.set(part, cells[part].text);
    return above.get(part) ?? '';
  };
  const [layer, schema, table] = [filled(`${side}Layer`), filled(`${side}Schema`), filled(`${side}Table`)];
  const columns = columnNames(cells[`${side}Column`].text);
  const isSourceless = side === 'source' && columns.length === 0 && cells.sourceTable.text === '';
  if (isSourceless) return { layer: '', table: tableName('', fallback), columns };

  const end = {
    layer: isPlaceholder(layer) ? '' : tidied(layer),
    table: tableName(schema, table || fallback),
    columns,
  };
  const [, owner, column] = (columns.length === 1 && /^(\S+)\.([^.\s]+)$/.exec(columns[0] ?? '')) || [];
  if (owner === undefined || column === undefined) return end;
  if (table === '') return { ...end, table: tableName(schema, owner), columns: [column] };
  // Beside another table the dot belongs to the name, as in a path into JSON.
  return wordKey(table).endsWith(wordKey(owner)) ? { ...end, columns: [column] } : end;
}

/** Returns a reader of an area's rows, to be called from the top down. A heading only names the tables of the rows below. */
export function pairingReader(
  sheet: Sheet,
  layout: Layout,
  area: Area,
  report: Report,
): (row: number) => Pairing | 'heading' | 'unused' {
  const indexes = parts.map((part) => [part, readColumn(layout.columns[part] ?? '').index] as const);
  const [from, to] = [
    readColumn(layout.columns.sourceColumn).index,
    readColumn(layout.columns.destinationColumn).index,
  ];
  const [noteColumns, conditionColumns] = [layout.notes.map(readColumn), layout.conditions.map(readColumn)];
  const above = new Map<Part, string>();

  return (row) => {
    const line = sheet.rows[row] ?? [];
    const written = line.filter(isWritten);
    const isBanner = line[from]?.mergedFrom === 'left' || line[to]?.mergedFrom === 'left';
    if (line[to]?.struck || isBanner || (written.length === 1 && /\s/.test(written[0]?.text ?? ''))) return 'unused';

    const [place, read] = [placeOf(sheet, row, to), rowReader(sheet, row, report)];
    const field = (index: number): Field =>
      index < 0 || line[index]?.mergedFrom === 'left' ? { text: '', place } : read(index);
    const labelled = ({ index, header }: { index: number; header: string }): string[] => {
      const { text } = field(index);
      return isPlaceholder(text) ? [] : [header === '' ? text : `${header}: ${text}`];
    };
    const cells = Object.fromEntries(indexes.map(([part, index]) => [part, field(index)])) as Pairing['cells'];
    const [notes, conditions] = [noteColumns.flatMap(labelled), conditionColumns.flatMap(labelled)];
    const source = endOf('source', cells, above, area.sourceTable);
    const destination = endOf('destination', cells, above, area.destinationTable);

    const filled = parts.filter((part) => cells[part].text !== '');
    const namesOnlyTables = filled.length > 0 && filled.every((part) => /(Layer|Schema|Table)$/.test(part));
    if (namesOnlyTables && notes.length + conditions.length === 0) return 'heading';
    const isDropped = cells.destinationColumn.text.startsWith('(') && destination.columns.length === 0;
    if (isDropped || destination.table === '' || source.columns.length + destination.columns.length === 0)
      return 'unused';
    // Under a merged destination, a row only names one more source of the column above.
    const own = line[to]?.mergedFrom === 'above' ? { ...destination, columns: [] } : destination;
    return { area, place, cells, source, destination: own, notes, conditions };
  };
}
