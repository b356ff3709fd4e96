import { driverOf } from './address.ts';
import type { Connection } from './connection.ts';

export { dialectOfUrl } from './address.ts';

/** One session. A failure to connect is a UsageError that never holds the password. */
export async function connect(url: string): Promise<Connection> {
  switch (driverOf(url)) {
    case 'mssql':
      return (await import('./drivers/mssql.ts')).connectSqlServer(url);
    case 'pg':
      return (await import('./drivers/pg.ts')).connectPostgres(url);
    case 'pglite':
      return (await import('./drivers/pglite.ts')).openPglite(url.slice('pglite:'.length));
  }
}

export async function withConnection<T>(url: string, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await connect(url);
  try {
    return await work(connection);
  } finally {
    await connection.close();
  }
}
