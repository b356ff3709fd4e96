import type { DialectName } from '../../settings/settings.ts';

/** Where the engines' queries differ. Every argument is SQL already. */
export interface Spelling {
  /** Joins a SELECT that may read the rows before it. */
  readonly apply: string;
  readonly withRecursive: string;
  /** Ends a statement that recurses. */
  readonly recursionOption: readonly string[];
  /** The window of a ROW_NUMBER in no particular order. */
  readonly anyOrder: string;
  /** Puts a value that was compared exactly back under the usual collation. */
  readonly usualCollation: string;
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
    anyOrder: 'ORDER BY (SELECT NULL)',
    usualCollation: 'DATABASE_DEFAULT',
    temporaryTable: (name, identifier) => (/^\w+$/.test(name) ? `#${name}` : identifier(`#${name}`)),
    fill: (table) => ({ before: [], into: `INTO ${table}`, after: [] }),
  },
  postgres: {
    apply: 'CROSS JOIN LATERAL',
    withRecursive: 'WITH RECURSIVE',
    recursionOption: [],
    anyOrder: '',
    usualCollation: '"default"',
    temporaryTable: (name, identifier) => `pg_temp.${identifier(name)}`,
    // Nothing else gathers statistics on a temporary table, and without them joins are planned blindly.
    fill: (table) => ({ before: [`CREATE TEMP TABLE ${table} ON COMMIT DROP AS`], after: [`ANALYZE ${table};`] }),
  },
};
