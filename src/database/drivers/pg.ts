import pg from 'pg';
import { connectionFailure, isLoopback, parseUrl } from '../address.ts';
import type { Connection, ResultRow } from '../connection.ts';
import { dateTypeIds, sessionOf } from './session.ts';

const advice = {
  untrusted: 'Add ?sslrootcert=FILE with its authority, or ?sslmode=require to encrypt without checking.',
  unencrypted: 'Add ?sslmode=disable to connect without encryption.',
};

/** The URL as pg is given it: sslmode means what it does in psql, and is verify-full for another machine. */
export function postgresUrl(address: string): string {
  const url = parseUrl(address);
  const host = url.searchParams.get('host') || decodeURIComponent(url.hostname) || process.env.PGHOST || 'localhost';
  const isLocal = host.startsWith('/') || isLoopback(host.replace(/^\[|\]$/g, ''));
  if (!url.searchParams.has('sslmode') && !isLocal) url.searchParams.set('sslmode', 'verify-full');
  url.searchParams.set('uselibpqcompat', 'true');
  return url.href;
}

async function openClient(connectionString: string): Promise<pg.Client> {
  let server = 'PostgreSQL';
  try {
    const options = { fallback_application_name: 'hovedflow', connectionTimeoutMillis: 15_000, keepAlive: true };
    const client = new pg.Client({ connectionString, ...options });
    server = `PostgreSQL at ${client.host}:${client.port}`;
    for (const id of dateTypeIds) client.setTypeParser(id, String);
    // A lost connection also rejects the running or next statement, which is where callers learn of it.
    client.on('error', () => {});
    await client.connect().catch(async (error: unknown) => {
      await client.end();
      throw error;
    });
    return client;
  } catch (error) {
    throw connectionFailure(server, error, advice);
  }
}

export async function connectPostgres(address: string): Promise<Connection> {
  const url = postgresUrl(address);
  const client = await openClient(url);
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return sessionOf({
    dialect: 'postgres',
    async execute(sql) {
      const results = [await client.query<ResultRow>(sql)].flat();
      return results.filter((result) => result.fields.length > 0).map((result) => result.rows);
    },
    async cancel() {
      const other = await openClient(url);
      await other.query('SELECT pg_cancel_backend($1)', [rows[0]?.pid]).finally(() => other.end());
    },
    close: () => client.end(),
  });
}
