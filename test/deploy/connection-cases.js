import { describe, expect, test } from 'vitest';
import { connectionFailure } from '../../src/database/address.ts';
import { connect, dialectOfUrl } from '../../src/database/connect.ts';
import { sqlServerConfig } from '../../src/database/drivers/mssql-config.ts';
import { postgresUrl } from '../../src/database/drivers/pg.ts';
import { UsageError } from '../../src/diagnostics/usage-error.ts';
import { untrustedServer } from './untrusted-servers.js';

export const password = 'hemmelig4711';

export async function expectOneLine(url, pattern) {
  const error = await connect(url).catch((caught) => caught);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(pattern);
  expect(error.message).not.toMatch(new RegExp(`${password}|\n`));
}

export function connectionCases() {
  describe.each([
    ['postgres', 'sslmode=verify-full'],
    ['mssql', 'encrypt=true'],
  ])('%s', (protocol, verified) => {
    const url = (port) => `${protocol}://me:${password}@127.0.0.1:${port}/dw?${verified}`;

    test('nothing listens', async () => {
      const server = await untrustedServer(protocol, { hasTls: true });
      await server.close();
      await expectOneLine(url(server.port), new RegExp(`at 127.0.0.1:${server.port}: nothing answers there`));
    });

    test('the certificate is not trusted', async () => {
      const { port } = await untrustedServer(protocol, { hasTls: true });
      await expectOneLine(url(port), /its certificate is not trusted \(self-signed certificate/);
    });

    test('a server without TLS is sent no login', async () => {
      const { port, received } = await untrustedServer(protocol, { hasTls: false });
      await expectOneLine(url(port), /does not offer TLS/);
      expect(Buffer.concat(received).length).toBeLessThan(8);
    });
  });

  test('an unknown host name', () => {
    const { message } = connectionFailure('SQL Server at dw:1433', new Error('getaddrinfo ENOTFOUND dw'), {});
    expect(message).toBe('Cannot connect to SQL Server at dw:1433: the host name is unknown. Check its spelling.');
  });

  test.each([
    [`oracle://me:${password}@127.0.0.1/dw`, /must be given as/],
    [`postgres://me:${password}/x@127.0.0.1/dw`, /%2F/],
    [`mssql://me:${password}@127.0.0.1/dw?encript=false`, /takes the options/],
    [`Server=127.0.0.1;Integrated Security=SSPI;Password=${password}`, /deploy\.sql/],
  ])('a faulty address is explained: %#', expectOneLine);

  // Only the settings are worked out here; nothing connects.
  test('TLS is on and verified for another machine, unless the address says otherwise', () => {
    expect(postgresUrl('postgres://dw.example/dw')).toContain('sslmode=verify-full');
    expect(postgresUrl('postgres://dw.example/dw?sslmode=disable')).toContain('sslmode=disable');
    for (const address of [
      'mssql://me:a%3Bb@dw.example/dw',
      'Server=dw.example;Database=dw;User ID=me;Password="a;b"',
    ]) {
      expect(dialectOfUrl(address)).toBe('sqlserver');
      expect(sqlServerConfig(address)).toMatchObject({
        password: 'a;b',
        database: 'dw',
        requestTimeout: 0,
        options: { encrypt: true, trustServerCertificate: false },
      });
    }
    expect(sqlServerConfig('mssql://dw.example/dw?encrypt=false').options.encrypt).toBe(false);
  });
}
