import type { DialectName } from '../../settings/settings.ts';

/** Where the engines' queries differ. Every argument is SQL already. */
export interface Spelling {
  /** Joins a SELECT that may read the rows before it. */
  readonly apply: string;
  readonly withRecursive: string;
  /** Ends a statement that recurses. */
  readonly recursionOption: readonly string[];
  /** Ends a statement that reads from a watermark. */
  readonly watermarkOption: readonly string[];
  /** The window of a ROW_NUMBER in no particular order. */
  readonly anyOrder: string;
  /** Ends an ascending term of ORDER BY. */
  readonly nullLowest: string;
  /** Puts a value that was compared exactly back under the usual collation. */
  readonly usualCollation: string;
  /** A grouping column that may or may not be text, in a spelling that one of the group's rows has. */
  untypedGroupValue(sql: string, exactOrder: readonly string[]): string;
  temporaryTable(name: string, identifier: (name: string) => string): string;
  /** What makes a query create a table: lines before it, the clause after its first select list, and statements after it. */
  fill(table: string): {
    readonly before: readonly string[];
    readonly into?: string;
    readonly after: readonly string[];
  };
}

export const spellings: Readonly<Record<DialectName, Spelling>> = {
  sqlserver: {
    apply: 'CROSS APPLY',
    withRecursive: 'WITH',
    recursionOption: ['OPTION (MAXRECURSION 0)'],
    // A plan that must also serve a mark of NULL scans the whole source, whatever its indexes.
    watermarkOption: ['OPTION (RECOMPILE)'],
    anyOrder: 'ORDER BY (SELECT NULL)',
    nullLowest: '',
    usualCollation: 'DATABASE_DEFAULT',
    untypedGroupValue: (sql) => sql,
    temporaryTable: (name, identifier) => (/^\w+$/.test(name) ? `#${name}` : identifier(`#${name}`)),
    fill: (table) => ({ before: [], into: `INTO ${table}`, after: [] }),
  },
  postgres: {
    apply: 'CROSS JOIN LATERAL',
    withRecursive: 'WITH RECURSIVE',
    recursionOption: [],
    watermarkOption: [],
    anyOrder: '',
    nullLowest: ' NULLS FIRST',
    usualCollation: '"default"',
    untypedGroupValue: (sql, exactOrder) => `(array_agg(${sql} ORDER BY ${exactOrder.join(', ')}))[1]`,
    temporaryTable: (name, identifier) => `pg_temp.${identifier(name)}`,
    // Nothing else gathers statistics on a temporary table, and without them joins are planned blindly.
    fill: (table) => ({ before: [`CREATE TEMP TABLE ${table} ON COMMIT DROP AS`], after: [`ANALYZE ${table};`] }),
  },
};
