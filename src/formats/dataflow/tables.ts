import { nameKey } from '../../language/text.ts';
import { columnName, joinName, splitName } from '../../rules/names.ts';
import { isNumeric, typeKinds } from '../../rules/sql-type.ts';
import { parseType } from '../../rules/types.ts';
import type { Field, Spec } from '../spec.ts';
import { type Column, day, instant, type Table, type Traits, text, unknown } from './term.ts';

export const layers = { object: 'Salesforce', step: 'Dataflow', dataset: 'Dataset' } as const;

/** What the project's other specs say of a table. */
export interface Declared {
  layer: string;
  /** A mapping fills it, so it has no columns but these. */
  isFilled: boolean;
  readonly columns: Map<string, Column>;
}

function traitsOf(dataType: Field): Traits {
  // A faulty type is the model's to report.
  const type = dataType.text === '' ? undefined : parseType(dataType, () => {});
  const kind = type === undefined ? 'unknown' : typeKinds[type.name];
  if (kind === 'float' || type?.name.endsWith('money')) return { kind: 'number', whole: false, printsRounded: true };
  if (isNumeric(kind)) return { kind: 'number', whole: kind === 'integer' };
  if (kind === 'date' || kind === 'datetime') return kind === 'date' ? day : instant;
  if (kind === 'bit') return { kind: 'flag' };
  return kind === 'text' ? text : unknown;
}

/** The tables of `schema` that the spec declares or fills, by the `nameKey` of their bare name. */
export function declaredTables(spec: Spec, schema: string): Map<string, Declared> {
  const tables = new Map<string, Declared>();
  const enter = (table: Field, layer: Field): Declared | undefined => {
    const [name, ownSchema = schema, database] = splitName(table.text)?.reverse() ?? [];
    if (name === undefined || database !== undefined || nameKey(ownSchema) !== nameKey(schema)) return undefined;
    const declared = tables.get(nameKey(name)) ?? { layer: '', isFilled: false, columns: new Map() };
    declared.layer ||= layer.text;
    tables.set(nameKey(name), declared);
    return declared;
  };
  const add = (declared: Declared | undefined, column: Field, dataType: Field): void => {
    const name = columnName(column.text);
    if (name === '' || name === '*' || (dataType.text === '' && declared?.columns.has(nameKey(name)))) return;
    declared?.columns.set(nameKey(name), { name, traits: traitsOf(dataType) });
  };

  for (const row of spec.tables) add(enter(row.table, row.layer), row.column, row.dataType);
  for (const { primary, joins, rules } of spec.mappings) {
    for (const join of joins) enter(join.rightTable, join.rightLayer);
    if (primary === undefined) continue;
    enter(primary.sourceTable, primary.sourceLayer);
    const destination = enter(primary.destinationTable, primary.destinationLayer);
    if (destination !== undefined) destination.isFilled = true;
    for (const rule of rules) add(destination, rule.destinationColumn, rule.dataType);
  }
  return tables;
}

export function newTable(schema: string, name: string, layer: string, columns: Iterable<Column> = []): Table {
  const entries = [...columns].map((column) => [nameKey(column.name), column] as const);
  return { text: joinName([schema, name]), name, layer, columns: new Map(entries) };
}

/** The table's column of that name, which is added if it is new. */
export function ensureColumn(table: Table, name: string, traits = unknown): Column {
  const column = table.columns.get(nameKey(name)) ?? { name, traits };
  table.columns.set(nameKey(name), column);
  return column;
}
