import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { describePlace, type Place } from '../../diagnostics/place.ts';
import type { Field, Row } from '../../formats/spec.ts';
import { nameKey } from '../../language/text.ts';
import { columnName, splitName } from '../../rules/names.ts';
import type { SqlType } from '../../rules/sql-type.ts';
import { parseType, printType } from '../../rules/types.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Column, TableId, TableName } from '../table.ts';
import { printTableName, tableId } from '../table-name.ts';
import { isFilled, isUsableName, isYes, terms } from './cells.ts';

export type ColumnEntry = { -readonly [K in keyof Column]: Column[K] } & {
  /** Stands in Tabeller. */
  declared: boolean;
  /** Where its type was written, as opposed to inferred. */
  typePlace?: Place | undefined;
  volatile?: boolean;
  /** Its rule has a problem that is already reported, so its missing type is no news. */
  faulty?: boolean;
  /** A step's column that is always NULL, and so fits any type. */
  empty?: boolean;
};

/** A table while the model is being built. */
export interface TableEntry {
  readonly id: TableId;
  readonly name: TableName;
  layer: Field | undefined;
  description: string;
  kind: 'source' | 'destination' | 'step';
  deployed: boolean;
  history: boolean;
  key: readonly string[];
  /** By `nameKey`. */
  readonly columns: Map<string, ColumnEntry>;
}

export function addColumn(table: TableEntry, name: string, place: Place): ColumnEntry {
  const key = nameKey(name);
  let column = table.columns.get(key);
  if (column === undefined) {
    column = { name, type: undefined, required: false, sensitive: false, description: '', place, declared: false };
    table.columns.set(key, column);
  }
  return column;
}

/** Sets a written type, which must agree with any other that is written for the column. */
export function stateType(column: ColumnEntry, type: SqlType, place: Place, report: Report): void {
  if (column.type === undefined || column.typePlace === undefined) {
    column.type = type;
    column.typePlace = place;
  } else if (printType(column.type) !== printType(type)) {
    const other = { otherType: printType(column.type), other: describePlace(column.typePlace) };
    report(problem('type-disagrees', place, { name: column.name, type: printType(type), ...other }));
  }
}

/** Every table that the specs name, under one spelling. */
export class TableRegistry {
  readonly tables = new Map<TableId, TableEntry>();
  readonly #settings: Settings;
  readonly #layers: ReadonlyMap<string, Settings['layers'][string]>;
  readonly #names = new Map<string, TableName | undefined>();
  /** The databases that a name's layers give it, for the cells that leave the layer out. */
  readonly #databases = new Map<TableId, Set<string | undefined>>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#layers = new Map(Object.entries(settings.layers).map(([name, layer]) => [nameKey(name), layer]));
  }

  isHistoricalLayer(table: TableEntry): boolean {
    return this.#layers.get(nameKey(table.layer?.text ?? ''))?.historical ?? false;
  }

  parseName(text: string): TableName | undefined {
    if (!this.#names.has(text)) {
      const [name, schema = this.#settings.defaultSchema, database, tooMany] = splitName(text)?.reverse() ?? [];
      this.#names.set(text, name === undefined || tooMany !== undefined ? undefined : { database, schema, name });
    }
    return this.#names.get(text);
  }

  noteLayer(table: Field, layer: Field): void {
    const name = layer.text === '' ? undefined : this.parseName(table.text);
    if (name === undefined) return;
    const known = this.#databases.get(tableId(name)) ?? new Set();
    this.#databases.set(tableId(name), known.add(this.#layers.get(nameKey(layer.text))?.database));
  }

  #databaseOf(name: TableName, field: Field, layer: Field, report: Report): string | undefined {
    if (layer.text !== '') return this.#layers.get(nameKey(layer.text))?.database;
    const databases = [...(this.#databases.get(tableId(name)) ?? [])];
    if (databases.length > 1) {
      const choices = databases.map((database) => printTableName({ ...name, database })).join(', ');
      report(problem('table-ambiguous', field.place, { table: field.text, choices }));
    }
    return databases[0];
  }

  /** The table that a cell names, which is entered if it is new. */
  enter(field: Field, layer: Field, report: Report): TableEntry | undefined {
    const written = this.parseName(field.text);
    if (written === undefined) {
      report(problem('table-name-invalid', field.place, { text: field.text }));
      return undefined;
    }
    const parts = [written.schema, written.name, written.database ?? written.name];
    if (!parts.every((part) => isUsableName(part, field, report))) return undefined;

    const database = written.database ?? this.#databaseOf(written, field, layer, report);
    const name = { ...written, database };
    const id = tableId(name);
    const table = this.tables.get(id) ?? newTable(id, name);
    this.tables.set(id, table);
    if (layer.text !== '') table.layer ??= layer;
    if (layer.text !== '' && table.layer !== undefined && nameKey(table.layer.text) !== nameKey(layer.text)) {
      const other = { otherLayer: table.layer.text, other: describePlace(table.layer.place) };
      report(problem('layer-disagrees', layer.place, { table: printTableName(name), layer: layer.text, ...other }));
    }
    return table;
  }

  /** Enters a row of Tabeller. One without a column describes the table. */
  declare(row: Row<'tables'>, report: Report): void {
    const table = isFilled(row.table, terms.table, report) ? this.enter(row.table, row.layer, report) : undefined;
    if (table === undefined) return;
    if (row.column.text === '' && row.dataType.text + row.required.text + row.sensitive.text === '') {
      table.description ||= row.description.text;
      return;
    }
    const name = columnName(row.column.text);
    if (!isFilled(row.column, terms.column, report) || !isUsableName(name, row.column, report)) return;
    const column = addColumn(table, name, row.column.place);
    const type = row.dataType.text === '' ? undefined : parseType(row.dataType, report);
    if (type !== undefined) stateType(column, type, row.dataType.place, report);
    column.declared = true;
    column.required = isYes(row.required, report) || column.required;
    column.sensitive = isYes(row.sensitive, report) || column.sensitive;
    column.description ||= row.description.text;
  }
}

function newTable(id: TableId, name: TableName): TableEntry {
  const unloaded = { kind: 'source', deployed: false, history: false, key: [] } as const;
  return { id, name, layer: undefined, description: '', columns: new Map(), ...unloaded };
}
