import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../diagnostics/usage-error.ts';
import { driverOf, messageOf, withDatabase } from './address.ts';
import { connect, withConnection } from './connect.ts';
import type { Connection } from './connection.ts';

// The server lets go of a session a moment after its client has, and until then the database is in use.
async function drop(server: Connection, name: string, attemptsLeft = 20): Promise<void> {
  try {
    await server.execute(`DROP DATABASE ${name}${server.dialect === 'postgres' ? ' WITH (FORCE)' : ''}`);
  } catch (error) {
    if (attemptsLeft === 0) throw new UsageError(`Cannot drop the scratch database ${name}: ${messageOf(error)}`);
    await setTimeout(250);
    await drop(server, name, attemptsLeft - 1);
  }
}

/** A new, empty database on the same server, dropped on close. For PGlite it is in memory. */
export async function openScratch(url: string): Promise<Connection & { url: string }> {
  if (driverOf(url) === 'pglite') return { ...(await connect('pglite:')), url: 'pglite:' };
  const name = `hovedflow_scratch_${randomBytes(6).toString('hex')}`;
  await withConnection(url, (server) =>
    server.execute(`CREATE DATABASE ${name}`).catch((error: unknown) => {
      throw new UsageError(`Cannot create a scratch database: ${messageOf(error)}`);
    }),
  );
  const remove = (): Promise<void> => withConnection(url, (server) => drop(server, name));
  const scratchUrl = withDatabase(url, name);
  const connection = await connect(scratchUrl).catch(async (error: unknown) => {
    await remove();
    throw error;
  });
  return { ...connection, url: scratchUrl, close: () => connection.close().finally(remove) };
}
