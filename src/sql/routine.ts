/** A procedure or function that the deployment installs in the procedures' schema and that `drift` watches. */
export interface Routine {
  readonly kind: 'procedure' | 'function';
  /** Not quoted, but already fitted to the engine's limit. */
  readonly name: string;
  /** PostgreSQL only: the argument types that identify it, such as `boolean, boolean`. */
  readonly signature: string;
  /** One statement, without GO: `ALTER PROCEDURE …` on SQL Server, `CREATE OR REPLACE …` on PostgreSQL. */
  readonly definition: string;
  /** Statements to run after it, such as a REVOKE. */
  readonly afterwards: readonly string[];
}

/** All the SQL of one mapping's load. */
export interface LoadSql {
  /** In the order of installation. The last is the procedure that users call. */
  readonly routines: readonly Routine[];
  /** The definitions, joined for reading. */
  readonly text: string;
  /** For each destination column, the line of `text` (from 1) that computes it. */
  readonly ruleLines: ReadonlyMap<string, number>;
}
