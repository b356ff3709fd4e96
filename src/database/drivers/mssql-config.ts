import mssql from 'mssql';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { isLoopback, isUrl, parseUrl } from '../address.ts';

const urlOptions = ['encrypt', 'trustservercertificate', 'multisubnetfailover', 'instance'];

function refuseWindowsLogin(): never {
  throw new UsageError(
    'Integrated Security is not supported: give a user and a password, or run build/sql/deploy.sql in SSMS or with sqlcmd -E.',
  );
}

function connectionStringOf(url: URL): string {
  const options = new Map([...url.searchParams].map(([name, value]) => [name.toLowerCase(), value]));
  for (const name of options.keys()) {
    if (/^(integrated.?security|trusted.?connection)$/.test(name)) refuseWindowsLogin();
    if (!urlOptions.includes(name)) throw new UsageError(`An mssql:// URL takes the options ${urlOptions.join(', ')}.`);
  }
  const instance = options.has('instance') ? `\\${options.get('instance')}` : '';
  options.delete('instance');
  const settings = [
    ['Server', `${url.hostname.replace(/^\[|\]$/g, '')}${instance}${url.port && `,${url.port}`}`],
    ['Database', decodeURIComponent(url.pathname.slice(1))],
    ['User ID', decodeURIComponent(url.username)],
    ['Password', decodeURIComponent(url.password)],
    ...options,
  ];
  return settings.flatMap(([name, value]) => (value ? [`${name}="${value.replaceAll('"', '""')}"`] : [])).join(';');
}

function parseConnectionString(text: string): mssql.config {
  if (/(^|;)\s*(integrated security|trusted_connection)\s*=\s*["']?(true|yes|sspi)/i.test(text)) refuseWindowsLogin();
  try {
    // SSMS writes this setting with spaces, and mssql knows it only without.
    return mssql.ConnectionPool.parseConnectionString(
      text.replace(/(^|;)\s*trust server certificate\s*=/i, '$1TrustServerCertificate='),
    );
  } catch {
    // The parser's own message may quote a part of the password.
    throw new UsageError(
      'The connection string is not valid. Write it as Server=host,port;Database=…;User ID=…;Password=…, with quotes around a value that holds a semicolon.',
    );
  }
}

export function sqlServerConfig(address: string): mssql.config {
  const given = parseConnectionString(isUrl(address) ? connectionStringOf(parseUrl(address)) : address);
  if (!given.server) throw new UsageError('The database address names no server.');
  const isRelaxed = isLoopback(given.server) && given.options?.encrypt === undefined;
  const { instanceName, ...options } = { encrypt: true, trustServerCertificate: isRelaxed, ...given.options };
  return {
    ...given,
    // One session for as long as it is needed, since scripts keep temporary tables between batches.
    pool: { min: 1, max: 1 },
    validateConnection: false,
    requestTimeout: 0,
    options: {
      ...options,
      // As in SqlClient, a port wins over an instance name.
      ...(instanceName !== undefined && given.port === 1433 ? { instanceName } : {}),
      // Node warns when TLS is given an IP address as the server's name.
      ...(isLoopback(given.server) ? { serverName: 'localhost' } : {}),
      // A cancelled load is rolled back before the server answers, which can take as long as the load did.
      cancelTimeout: 0,
      appName: 'hovedflow',
      useUTC: true,
    },
  };
}
