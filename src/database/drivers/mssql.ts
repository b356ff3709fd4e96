import mssql from 'mssql';
import { connectionFailure } from '../address.ts';
import type { Connection, ResultRow } from '../connection.ts';
import { sqlServerConfig } from './mssql-config.ts';
import { sessionOf } from './session.ts';

const advice = {
  untrusted:
    'Name its authority in NODE_EXTRA_CA_CERTS, or set trustServerCertificate=true to encrypt without checking.',
  unencrypted: 'Set encrypt=false to connect without encryption.',
};

export async function connectSqlServer(address: string): Promise<Connection> {
  const config = sqlServerConfig(address);
  const pool = new mssql.ConnectionPool(config);
  // A lost connection also rejects the running statement, which is where callers learn of it.
  pool.on('error', () => {});
  await pool.connect().catch((error: unknown) => {
    const instance = config.options?.instanceName;
    const server = instance === undefined ? `${config.server}:${config.port}` : `${config.server}\\${instance}`;
    throw connectionFailure(`SQL Server at ${server}`, error, advice);
  });
  let running: mssql.Request | undefined;
  return sessionOf({
    dialect: 'sqlserver',
    async execute(sql) {
      running = pool.request();
      try {
        const { recordsets } = await running.batch<ResultRow[]>(sql);
        return recordsets.map((rows) => [...rows]);
      } catch (error) {
        throw (error as { precedingErrors?: Error[] }).precedingErrors?.[0] ?? error;
      } finally {
        running = undefined;
      }
    },
    cancel: async () => void running?.cancel(),
    close: () => pool.close(),
  });
}
