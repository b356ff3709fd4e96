import { UsageError } from '../diagnostics/usage-error.ts';
import type { DialectName } from '../settings/settings.ts';

export type Driver = 'mssql' | 'pg' | 'pglite';

// No message here repeats the address, since it may hold a password.
export function driverOf(address: string): Driver {
  if (/^pglite:/i.test(address)) return 'pglite';
  if (/^postgres(ql)?:\/\//i.test(address)) return 'pg';
  if (/^mssql:\/\/|(^|;)\s*(server|data source|addr|address|network address)\s*=/i.test(address)) return 'mssql';
  throw new UsageError(
    'The database must be given as mssql://user:password@host/database, an ADO.NET connection string, postgres://user:password@host/database or pglite:FOLDER.',
  );
}

export function dialectOfUrl(address: string): DialectName {
  return driverOf(address) === 'mssql' ? 'sqlserver' : 'postgres';
}

export function isUrl(address: string): boolean {
  return /^\w+:\/\//.test(address);
}

export function parseUrl(address: string): URL {
  // A bare / ? or # in a password ends the host part early, and the password would be taken for a host and a port.
  const cutShort = /^\w+:\/\/[^/?#]*[/?#].*@/s.test(address);
  if (cutShort || !URL.canParse(address) || /%(?![0-9a-f]{2})/i.test(address)) {
    throw new UsageError(
      'The database URL is not valid. Check its host and port, and write / ? # @ % in a name or password as %2F %3F %23 %40 %25.',
    );
  }
  return new URL(address);
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/i.test(host);
}

/** The same server and login, with another database. */
export function withDatabase(address: string, database: string): string {
  // Of two settings with one name, the last counts, and Initial Catalog wins over its alias Database.
  if (!isUrl(address)) return `${address.replace(/[;\s]*$/, '')};Initial Catalog=${database}`;
  const url = parseUrl(address);
  url.pathname = `/${database}`;
  return url.href;
}

export function messageOf(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (first instanceof Error ? first.message : String(first)).replace(/\s+/g, ' ').trim();
}

/** One line for a connection that failed. `untrusted` and `unencrypted` say how this driver is told to go on. */
export function connectionFailure(
  server: string,
  error: unknown,
  advice: { untrusted: string; unencrypted: string },
): UsageError {
  const message = messageOf(error).replace(/^Failed to connect to \S+ - |\.$/g, '');
  const causes: readonly (readonly [RegExp, string])[] = [
    [/ENOTFOUND|EAI_AGAIN/, 'the host name is unknown. Check its spelling.'],
    [/ECONNREFUSED|Could not connect/, 'nothing answers there. Check the host and the port.'],
    [/timeout|timed out| in \d+ms/i, 'it did not answer in time. Check the host, the port and the firewall.'],
    [/certificate|altnames/i, `its certificate is not trusted (${message}). ${advice.untrusted}`],
    [/does not support SSL|did not negotiate encryption/, `it does not offer TLS. ${advice.unencrypted}`],
    [/password|login failed/i, `${message}. Check the user name, the password and the database.`],
  ];
  const cause = causes.find(([pattern]) => pattern.test(message))?.[1] ?? `${message}.`;
  return new UsageError(`Cannot connect to ${server}: ${cause}`);
}
