import { messageOf } from '../database/address.ts';
import { dialectOfUrl, withConnection } from '../database/connect.ts';
import type { Connection } from '../database/connection.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import type { Model } from '../model/model.ts';
import type { CommonOptions } from './options.ts';
import { openProject } from './project.ts';
import { printJson, progress } from './report.ts';

export interface DatabaseOptions extends CommonOptions {
  readonly db?: string | undefined;
}

export interface Session {
  readonly connection: Connection;
  readonly model: Model;
  /** Aborted by Ctrl-C, which also cancels the running statement on the server. */
  readonly signal: AbortSignal;
}

/** The shell's convention for a command that Ctrl-C ended. */
export const interrupted = 130;

async function cancellable(connection: Connection, work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const stop = new AbortController();
  // A second Ctrl-C finds no listener, and ends the process.
  const cancel = (): void => {
    stop.abort();
    progress('Cancelling…');
    connection.cancel().catch((error: unknown) => console.error(`Cannot cancel: ${messageOf(error)}`));
  };
  process.once('SIGINT', cancel);
  try {
    return await work(stop.signal);
  } finally {
    process.off('SIGINT', cancel);
  }
}

/** Reads the specs for the database's dialect, connects, and gives the exit code of `work`. */
export async function withDatabase(
  paths: readonly string[],
  options: DatabaseOptions,
  work: (session: Session) => Promise<number>,
): Promise<number> {
  const url = options.db || process.env.HOVEDFLOW_DB;
  if (!url) throw new UsageError('Name the database with --db URL, or in the environment variable HOVEDFLOW_DB.');
  const project = await openProject(paths, options, { dialect: dialectOfUrl(url) });
  if (project === undefined) return 1;
  return withConnection(url, (connection) =>
    cancellable(connection, async (signal) => {
      try {
        return await work({ connection, model: project.model, signal });
      } catch (error) {
        // The drivers give a code to all that comes from the server or the network.
        if (!signal.aborted && !(error instanceof Error && 'code' in error)) throw error;
        const message = signal.aborted ? 'Cancelled. What was unfinished is rolled back.' : messageOf(error);
        progress('');
        if (options.format === 'json') printJson({ ok: false, error: message });
        else console.error(message);
        return signal.aborted ? interrupted : 1;
      }
    }),
  );
}
