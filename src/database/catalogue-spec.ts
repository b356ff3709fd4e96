import { UsageError } from '../diagnostics/usage-error.ts';
import { type MappingSpec, makeMapping, makeRow, type Row, type Spec } from '../formats/spec.ts';
import { answers, directRule, loadTypes, roles } from '../language/keywords.ts';
import type { Language } from '../language/language.ts';
import { nearest } from '../language/text.ts';
import type { TableName } from '../model/table.ts';
import { printTableName, tableId } from '../model/table-name.ts';
import { bracket, columnName, splitName } from '../rules/names.ts';
import { keyBytes, printType } from '../rules/types.ts';
import { type CatalogueColumn, type CatalogueTable, readCatalogue } from './catalogue.ts';
import type { Connection } from './connection.ts';

export interface CatalogueOptions {
  /** Such as `dbo.Kunde`, `src.*` or `Kunde*`. Each table chosen gets a mapping. With none, all are only declared. */
  readonly tables: readonly string[];
  /** The name of each destination, with `{schema}` and `{table}` for those of its source. */
  readonly destination?: string | undefined;
  readonly language: Language;
}

const place = { file: 'database' };
const sourceLayer = 'SOURCE';

function chosenBy(pattern: string, tables: readonly CatalogueTable[]): CatalogueTable[] {
  const matchers = (splitName(pattern) ?? [pattern]).map(
    (part) => new RegExp(`^${part.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replace(/\*+/g, '.*')}$`, 'i'),
  );
  const [name, schema = /^/, database] = matchers.reverse();
  const chosen = tables.filter((table) => !database && name?.test(table.name.name) && schema.test(table.name.schema));
  if (chosen.length > 0) return chosen;
  const suggestion = nearest(
    pattern,
    tables.flatMap(({ name }) => [printTableName(name), name.name]),
  );
  throw new UsageError(`No table or view matches '${pattern}'.${suggestion ? ` Did you mean '${suggestion}'?` : ''}`);
}

function destinationOf(source: TableName, pattern: string): TableName {
  const fill = (part: string): string =>
    part.replace(/\{(schema|table)\}/g, (_, field) => (field === 'schema' ? source.schema : source.name));
  const [schema, name, extra] = splitName(pattern)?.map(fill) ?? [];
  if (schema !== undefined && name !== undefined && extra === undefined) return { schema, name };
  throw new UsageError(`The destination '${pattern}' must be a schema and a table, such as stg.{schema}_{table}.`);
}

function cellOf({ name }: CatalogueColumn): string {
  return columnName(name.trim()) === name ? name : bracket(name);
}

/** A key of unbounded text, which only PostgreSQL can index, takes its type from the source. */
function typeText({ type, isKey }: CatalogueColumn): string {
  return type === undefined || (isKey && keyBytes(type) > 1700) ? '' : printType(type);
}

function declarations(table: CatalogueTable, language: Language): Row<'tables'>[] {
  const shared = { layer: sourceLayer, table: printTableName(table.name) };
  const columns = table.columns.map((column) => ({
    column: cellOf(column),
    dataType: typeText(column),
    required: column.required ? answers.spell('yes', language) : '',
    description: column.description,
  }));
  const own = table.description === '' ? [] : [{ description: table.description }];
  return [...own, ...columns].map((values) => makeRow('tables', place, { ...shared, ...values }));
}

function copyOf(table: CatalogueTable, destination: TableName, language: Language): MappingSpec {
  const ends = {
    sourceLayer,
    sourceTable: printTableName(table.name),
    destinationLayer: destination.schema.toUpperCase(),
    destinationTable: printTableName(destination),
  };
  const rules = table.columns.map((column) =>
    makeRow('rules', place, {
      ...ends,
      sourceColumn: cellOf(column),
      rule: directRule.spell('direct', language),
      destinationColumn: cellOf(column),
      role: column.isKey ? roles.spell('key', language) : '',
    }),
  );
  const overview = makeRow('overview', place, {
    name: `${destination.schema}_${destination.name}`,
    description: table.description,
    loadType: loadTypes.spell('full', language),
  });
  return makeMapping(overview, { primary: makeRow('primary', place, ends), rules });
}

function copiesOf(tables: readonly CatalogueTable[], pattern: string, language: Language): MappingSpec[] {
  const taken = new Map(tables.map(({ name }) => [tableId(name), `the source ${printTableName(name)}`]));
  return tables.map((table) => {
    const destination = destinationOf(table.name, pattern);
    const own = `the copy of ${printTableName(table.name)}`;
    const other = taken.get(tableId(destination));
    if (other !== undefined) {
      throw new UsageError(
        `${printTableName(destination)} would be both ${other} and ${own}. Choose another destination.`,
      );
    }
    taken.set(tableId(destination), own);
    return copyOf(table, destination, language);
  });
}

function untypedNotes(tables: readonly CatalogueTable[]): string[] {
  const byType = new Map<string, string[]>();
  for (const { name, columns } of tables) {
    for (const column of columns.filter((one) => typeText(one) === '')) {
      const names = byType.get(column.engineType) ?? [];
      byType.set(column.engineType, names);
      names.push(`${printTableName(name)}.${column.name}`);
    }
  }
  return [...byType].map(([type, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    return `No Datatype fits ${type}, so the deployment takes it from the source: ${first}${more}.`;
  });
}

/** Declarations of a database's tables, and a Full Load of each chosen one. `notes` are lines to show the user. */
export async function catalogueSpec(
  connection: Connection,
  { tables: patterns, destination = 'stg.{schema}_{table}', language }: CatalogueOptions,
): Promise<{ spec: Spec; notes: string[] }> {
  const all = await readCatalogue(connection);
  if (all.length === 0) throw new UsageError('The database has no table or view that this login can see.');
  const chosen = new Set(patterns.flatMap((pattern) => chosenBy(pattern, all)));
  const declared = all.filter((table) => chosen.size === 0 || chosen.has(table));
  const notes = untypedNotes(declared);
  const mappings = chosen.size === 0 ? [] : copiesOf(declared, destination, language);
  return { spec: { mappings, tables: declared.flatMap((table) => declarations(table, language)), language }, notes };
}
