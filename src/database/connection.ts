import type { DialectName } from '../settings/settings.ts';

export type ResultRow = Readonly<Record<string, unknown>>;

export interface Connection {
  readonly dialect: DialectName;
  /** Runs one batch and gives the rows of each result set. Rejects with the engine's first error. */
  execute(sql: string): Promise<ResultRow[][]>;
  /** The rows of the batch's last result set. */
  query(sql: string): Promise<ResultRow[]>;
  /** Runs a script as a client would: batch by batch, split at GO on SQL Server. Gives the last batch's last rows. */
  runScript(script: string): Promise<ResultRow[]>;
  /** Asks the server to stop the running batch. */
  cancel(): Promise<void>;
  close(): Promise<void>;
}
