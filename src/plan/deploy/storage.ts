import { nameKey } from '../../language/text.ts';
import type { Mapping } from '../../model/mapping.ts';
import { findColumn, hasProcedure, type Model, mappingOf, stepsBehind, tableOf } from '../../model/model.ts';
import type { Column, ColumnId, Table, TableId, TableName } from '../../model/table.ts';
import { type SqlType, valueType } from '../../rules/sql-type.ts';
import { storageType } from '../../rules/type-fit.ts';
import { PrintedColumns } from './printed-columns.ts';

export interface Origin extends ColumnId {
  readonly tableName: TableName;
}

export interface StoredColumn extends Pick<Column, 'name' | 'description' | 'previousName' | 'generated'> {
  readonly type: SqlType | undefined;
  /** Where there is no type: the source columns that are copied into it. */
  readonly origins: readonly Origin[];
  readonly isKey: boolean;
  readonly notNull: boolean;
}

export interface Versions {
  readonly validFrom: string;
  readonly validTo: string;
  /** The GyldigFra column, which dates the rows of a table that begins to keep history. */
  readonly datedBy: string | undefined;
}

/** A destination table as the loads need it. */
export interface StoredTable {
  readonly table: Table;
  readonly columns: readonly StoredColumn[];
  readonly key: readonly StoredColumn[];
  readonly surrogateKey: string | undefined;
  readonly versions: Versions | undefined;
  readonly deletesRows: boolean;
  /** Fixed rows give the surrogate key values of their own. */
  readonly hasNumberedRows: boolean;
}

export interface NeededColumn extends Pick<Column, 'name' | 'type'> {
  /** It has no type, and a rule turns its values into text. */
  readonly isPrinted: boolean;
}

/** A table that the loads read, and that must be there already. */
export interface NeededTable {
  readonly table: Table;
  readonly columns: readonly NeededColumn[];
}

export interface Storage {
  readonly destinations: readonly StoredTable[];
  readonly sources: readonly NeededTable[];
}

function originsOf(model: Model, { type, typeFrom, typeAlsoFrom = [] }: Column): Origin[] {
  if (type !== undefined || typeFrom === undefined) return [];
  return [typeFrom, ...typeAlsoFrom].map((origin) => ({ ...origin, tableName: tableOf(model, origin.table).name }));
}

function deletesRows({ load }: Mapping): boolean {
  return !load.history && load.type !== 'append' && (load.type !== 'delta' || load.deleted !== undefined);
}

function storedTable(model: Model, table: Table): StoredTable {
  const writers = table.writers.map((name) => mappingOf(model, name)).filter(hasProcedure);
  const keyNames = table.key.map(nameKey);
  const columns = table.columns
    .map((column): StoredColumn => {
      const { name, type, description, previousName, generated } = column;
      const isKey = keyNames.includes(nameKey(name));
      const isOpenEnd = generated === 'validTo' && model.settings.history.openEnd === null;
      const notNull = isKey || (generated === undefined ? column.required : !isOpenEnd);
      return { name, type, description, previousName, generated, isKey, notNull, origins: originsOf(model, column) };
    })
    // Only a draft leaves a column with neither, and no procedure fills it.
    .filter((column) => column.type !== undefined || column.origins.length > 0);
  const datedBy = writers.find((writer) => writer.load.validFrom !== undefined)?.load.validFrom;
  const { validFrom, validTo } = model.settings.history;
  return {
    table,
    columns,
    key: keyNames.flatMap((name) => columns.filter((column) => nameKey(column.name) === name)),
    surrogateKey: columns.find((column) => column.generated === 'surrogateKey')?.name,
    versions: table.history ? { validFrom, validTo, datedBy } : undefined,
    deletesRows: writers.some(deletesRows),
    hasNumberedRows: writers.some(({ load, fixedRows }) =>
      fixedRows?.columns.some((name) => name === load.surrogateKey),
    ),
  };
}

function neededTables(model: Model, destinations: readonly StoredTable[]): NeededTable[] {
  const running = [...model.mappings.values()].filter(hasProcedure);
  const readers = new Set(running.flatMap((reader) => [...stepsBehind(model, reader), reader]));
  const printed = new PrintedColumns(model, readers);
  const needed = new Map<TableId, Map<string, NeededColumn>>();
  const need = ({ table: id, column }: { table: TableId; column?: string }): void => {
    const table = tableOf(model, id);
    if (table.kind === 'step' || table.deployed) return;
    const columns = needed.get(id) ?? new Map();
    needed.set(id, columns);
    if (column === undefined || columns.has(nameKey(column))) return;
    const declared = findColumn(table, column);
    const type = storageType(valueType(declared?.type));
    const isPrinted = type === undefined && printed.has({ table: id, column });
    columns.set(nameKey(column), { name: declared?.name ?? column, type, isPrinted });
  };
  for (const mapping of readers) {
    if (mapping.primary !== undefined) need(mapping.primary);
    for (const join of mapping.joins) need(join.source);
    for (const column of mapping.columns) column.inputs.forEach(need);
    mapping.rowInputs.forEach(need);
  }
  for (const { columns } of destinations) {
    for (const { origins } of columns) origins.forEach(need);
  }
  return [...needed].map(([id, columns]) => ({ table: tableOf(model, id), columns: [...columns.values()] }));
}

/** What the database must hold for the model's procedures to run. */
export function planStorage(model: Model): Storage {
  const deployed = [...model.tables.values()].filter((table) => table.deployed);
  const destinations = deployed.map((table) => storedTable(model, table));
  return { destinations, sources: neededTables(model, destinations) };
}
