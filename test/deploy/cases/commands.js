import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { cli, folderWith, hovedflow } from '../../support/cli.js';
import { expectOneLine, password } from '../connection-cases.js';

const workbook = `Mapping;Beskrivelse;Loadtype
M;;Full Load

Kildelag;Primær kilde tabel;FilterExpression på primær kildetabel;Destinationslag;Primær destinations tabel
SOURCE;Src;;DSA;Dst

Kildelag;Kildetabel;Kolonne;Forretningsregel;Destinationslag;Destinationstabel;Kolonne
SOURCE;Src;Id;Værdien overføres direkte;DSA;Dst;Id
`;

function projectIn(s) {
  const config = JSON.stringify({ defaultSchema: s.schema, procedures: { schema: s.etl } });
  const folder = folderWith({ 'specs/m.csv': workbook, 'hovedflow.config.json': config });
  return { folder, run: (...args) => hovedflow(folder, args, { HOVEDFLOW_DB: s.db.url }) };
}

export function commandCases(play, { isServer }) {
  play(
    'deploy, run and drift, as a DBA meets them',
    async (s) => {
      const { run } = projectIn(s);
      const json = async (...args) => {
        const { code, stdout } = await run(...args, '--format', 'json');
        return { code, ...JSON.parse(stdout) };
      };
      expect(await run('deploy')).toMatchObject({
        code: 1,
        stdout: `stop    ${s.schema}.Src: The source table does not exist, or this login may not see it.\n`,
        stderr: expect.stringContaining('Refused, for 1 cause. Nothing was changed.'),
      });
      await s.sql('CREATE TABLE $.[Src] ([Id] int); INSERT INTO $.[Src] VALUES (1), (2)');
      const planned = await json('deploy', '--dry-run');
      expect(planned.differences).toContainEqual(
        expect.objectContaining({ kind: 'no-table', object: `${s.schema}.Dst` }),
      );
      expect(await json('deploy')).toEqual({ ...planned, code: 0, ok: true });
      expect(await run('drift')).toMatchObject({ code: 0, stdout: '' });
      expect(await run('run', '--select', 'DSA')).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^1\/1 {2}succeeded {2}M {2}2 read, 2 inserted, 0 updated, 0 removed/),
      });

      await s.set('Src', []);
      expect(await json('run')).toMatchObject({ code: 1, ok: false, loads: [{ mapping: 'M', outcome: 'refused' }] });
      await s.sql('DROP PROCEDURE $etl.[Load_M]');
      expect(await run('drift')).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('Load_M: Missing procedure.'),
      });
    },
    isServer,
  );

  play(
    'Ctrl-C stops the load on the server',
    async (s) => {
      s.notOnBabelfish('does not act on a cancellation while a statement runs');
      const { folder, run } = projectIn(s);
      await s.sql('CREATE TABLE $.[Src] ([Id] int); INSERT INTO $.[Src] VALUES (1)');
      await run('deploy');
      await s.sql('BEGIN TRANSACTION; ALTER TABLE $.[Src] ADD [Busy] int');
      const child = spawn(process.execPath, [cli, 'run', '--db', s.db.url], { cwd: folder, stdio: 'ignore' });
      const closed = once(child, 'close');
      try {
        while (child.exitCode === null && (await s.sql('SELECT 1 AS n FROM $etl.[LoadLog]')).length === 0)
          await setTimeout(50);
        child.kill('SIGINT');
        expect((await closed)[0]).toBe(130);
      } finally {
        await s.sql('ROLLBACK');
      }
      // A load that was still running would hold the destination, and this one would find its rows.
      expect((await run('run')).stdout).toContain('1 inserted, 0 updated, 0 removed');
    },
    isServer && process.platform !== 'win32',
  );

  play(
    'a wrong password gives one line, without the password',
    async (s) => {
      const url = new URL(s.db.url);
      url.password = password;
      await expectOneLine(url.href, /Check the user name, the password and the database\.$/);
    },
    isServer,
  );
}
