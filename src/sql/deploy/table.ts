import type { Table, TableName } from '../../model/table.ts';
import type { DifferenceKind } from '../../plan/deploy/differences.ts';
import type { StoredColumn, StoredTable } from '../../plan/deploy/storage.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Dialect } from '../dialect.ts';
import { checksum } from '../short-name.ts';
import { render } from '../template.ts';
import { spellings } from './spelling.ts';

/** A query on `stored`, the existing rows under their new column names. Any row that it finds stops the deployment. */
export interface Probe {
  readonly kind: DifferenceKind;
  readonly detail: string;
  readonly query: string;
}

export interface IndexSql {
  /** It ends in a hash of the definition, so an index of this name is the right one. */
  readonly name: string;
  readonly statement: string;
  readonly probe: Probe;
}

export interface SurrogateSql {
  readonly createSequence: string;
  /** What follows NOT NULL in the column's definition. */
  readonly numbering: string;
}

export const indexNameLength = 'HF_Key_'.length + checksum('').length;

/** As much of a description as the engine can hold, never ending in half a character. */
export function descriptionOf({ description }: { description: string }, dialect: Dialect): string {
  const limit = spellings[dialect.name].descriptionLimit;
  return description.length <= limit ? description : `${description.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A table's name inside its own database. */
export function localName({ table }: Pick<StoredTable, 'table'>, dialect: Dialect): string {
  return dialect.table({ schema: table.name.schema, name: table.name.name });
}

/** The sequence of a table's surrogate key, in the table's own database. */
export function sequenceName({ name }: Table): TableName {
  return { schema: name.schema, name: `SQ_${name.name}` };
}

export function surrogateSql({ table, surrogateKey }: StoredTable, dialect: Dialect): SurrogateSql | undefined {
  if (surrogateKey === undefined) return undefined;
  const sequence = dialect.table(sequenceName(table));
  const values = {
    sequence,
    sequenceText: dialect.text(sequence),
    defaultName: dialect.identifier(`DF_${table.name.name}_Next`),
    primaryKey: dialect.identifier(`PK_${table.name.name}`),
  };
  return {
    createSequence: render(`${dialect.name}/deploy/sequence`, values),
    numbering: render(`${dialect.name}/deploy/numbering`, values),
  };
}

// Without hyphens, a date means the same in every session language.
function openEndSql({ history }: Settings): string | undefined {
  return history.openEnd === null ? undefined : `'${history.openEnd.replaceAll('-', '')}'`;
}

/** The value that the rows of an existing table get in a new validity column. */
export function backfill(
  column: StoredColumn,
  table: StoredTable,
  dialect: Dialect,
  settings: Settings,
): string | undefined {
  if (column.generated === 'validTo') return openEndSql(settings);
  if (column.generated !== 'validFrom') return undefined;
  const datedBy = table.versions?.datedBy;
  // GyldigFra may not go backwards, so a row without one must start before any that is delivered later.
  return datedBy === undefined ? spellings[dialect.name].now : `COALESCE(${dialect.identifier(datedBy)}, '19000101')`;
}

/** The definitions of the support functions that `sql` calls, at any depth. */
function functionsBehind(sql: string, { support }: Dialect): string[] {
  const texts = new Set([sql]);
  for (const text of texts) {
    for (const { name, definition } of support) if (text.includes(`.${name}(`)) texts.add(definition);
  }
  return [...texts].slice(1);
}

function indexOf(purpose: 'Key' | 'Ver', on: string, probe: Probe, dialect: Dialect): IndexSql {
  // What an index holds or was checked for can also change with a function that it calls, or with its probe.
  const meaning = [on, probe.detail, ...functionsBehind(on, dialect)].join('\n');
  const name = `HF_${purpose}_${checksum(dialect.name === 'sqlserver' ? meaning.toLowerCase() : meaning)}`;
  const unique = purpose === 'Key' ? 'UNIQUE ' : '';
  return { name, statement: `CREATE ${unique}INDEX ${dialect.identifier(name)} ON ${on};`, probe };
}

/** A unique index on the key; with history on the current versions only, and another on all of them. */
export function indexesOf(stored: StoredTable, dialect: Dialect, settings: Settings): IndexSql[] {
  const key = stored.key.map(({ name, type }) => {
    const column = dialect.identifier(name);
    const term = dialect.matchable(column, valueType(type));
    return term === column
      ? { term, probed: column }
      : { term: `(${term})`, probed: spellings[dialect.name].folded(column) };
  });
  const on = (...more: string[]): string =>
    `${localName(stored, dialect)} (${[...key.map(({ term }) => term), ...more].join(', ')})`;
  const group = key.map(({ probed }) => probed).join(', ');
  const detail = stored.key.map((column) => column.name).join(', ');
  if (stored.versions === undefined) {
    const query = `SELECT 1 AS found FROM stored GROUP BY ${group} HAVING COUNT(*) > 1`;
    return key.length === 0 ? [] : [indexOf('Key', on(), { kind: 'duplicate-keys', detail, query }, dialect)];
  }

  const [from, to] = [dialect.identifier(stored.versions.validFrom), dialect.identifier(stored.versions.validTo)];
  const openEnd = openEndSql(settings);
  // An end in a far century is taken for an open one.
  const isFar = `${to} >= '21000101'`;
  const otherEnd = openEnd === undefined ? isFar : `${to} IS NULL OR (${isFar} AND ${to} <> ${openEnd})`;
  const ends: Probe = {
    kind: 'other-open-end',
    detail: settings.history.openEnd ?? 'NULL',
    query: `SELECT 1 AS found FROM stored WHERE ${from} IS NOT NULL AND (${otherEnd})`,
  };
  const versions = indexOf('Ver', on(from), ends, dialect);
  if (key.length === 0) return [versions];

  const next = (value: string): string => `LEAD(${value}) OVER (PARTITION BY ${group} ORDER BY ${from}, ${to})`;
  const pairs = `SELECT ${to} AS ends, ${next('1')} AS has_next, ${next(from)} AS next_start FROM stored`;
  const query = `SELECT 1 AS found FROM (${pairs}) AS pairs WHERE has_next = 1 AND (ends IS NULL OR ends > next_start)`;
  const current = `${on()} WHERE ${to} ${openEnd === undefined ? 'IS NULL' : `= ${openEnd}`}`;
  return [indexOf('Key', current, { kind: 'overlapping-versions', detail, query }, dialect), versions];
}
