import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { lock } from 'proper-lockfile';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { messageOf } from '../address.ts';
import type { Connection, ResultRow } from '../connection.ts';
import { dateTypeIds, sessionOf } from './session.ts';

// PGlite itself would write among the folder's other files, and lets two processes corrupt one database.
async function claim(folder: string): Promise<() => Promise<void>> {
  try {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).length > 0 && !existsSync(join(folder, 'PG_VERSION'))) {
      throw new Error('it holds other files. Name a new or empty folder.');
    }
    // A long statement keeps the lock from being refreshed, so it must not go stale soon.
    return await lock(folder, { stale: 600_000, onCompromised: () => {} });
  } catch (error) {
    const isHeld = (error as NodeJS.ErrnoException).code === 'ELOCKED';
    const cause = isHeld ? `another command is using it. If none is, remove ${folder}.lock.` : messageOf(error);
    throw new UsageError(`Cannot open the database in ${folder}: ${cause}`);
  }
}

function emptyDatabase(): Blob {
  const path = createRequire(import.meta.url).resolve('#generated/empty-database.tar.gz');
  return new Blob([readFileSync(path)], { type: 'application/x-gzip' });
}

/** An empty folder name gives a database in memory. */
export async function openPglite(folder: string): Promise<Connection> {
  const release = folder === '' ? undefined : await claim(folder);
  const parsers = Object.fromEntries(dateTypeIds.map((id) => [id, String]));
  const storage = folder === '' ? { loadDataDir: emptyDatabase() } : { dataDir: resolve(folder) };
  const database = await PGlite.create({ parsers, ...storage });
  await database.exec("SET TimeZone = 'UTC'");
  return sessionOf({
    dialect: 'postgres',
    async execute(sql) {
      const results = await database.exec(sql);
      // After a crash it answers everything with nothing at all, which must not pass for success.
      if (results.length === 0 && (await database.exec('SELECT 1')).length === 0) {
        throw new Error('The embedded database has crashed.');
      }
      return results.filter((result) => result.fields.length > 0).map(({ rows }) => rows as ResultRow[]);
    },
    // A statement runs on this thread, so none is running when this is called.
    cancel: async () => {},
    async close() {
      await database.close();
      await release?.();
    },
  });
}
