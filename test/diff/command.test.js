import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWorkbook } from '../../src/formats/workbook/write.ts';
import { setUpGitDiff } from '../../src/project/init/git.ts';
import { cli, folderWith, hovedflow, writeFiles } from '../support/cli.js';
import { specOf } from '../support/spec.js';

const workbook = (description) => writeWorkbook(specOf(description), 'da', { guide: false });

const kunde = (rule, secret) =>
  workbook({
    mappings: [
      {
        name: 'Kunde',
        from: 'dbo.Src',
        to: 'dbo.Kunde',
        columns: { Navn: rule, Cpr: '' },
        rules: [{ sourceTable: 'dbo.Src', sourceColumn: 'Navn' }],
        fixedRows: [
          ['Navn', 'Cpr'],
          ['Ukendt', secret],
        ],
      },
    ],
  });

/** A project in a folder of a repository, with one commit and a change that is not committed. */
async function repository() {
  const top = folderWith({
    '.gitattributes': '*.xlsx diff=hovedflow\n',
    'dw/specs/kunde [æ].xlsx': await kunde('TRIM(Navn)', '0101701234'),
    'dw/specs/resten.xlsx': await workbook({
      tables: { 'dbo.Src': { Navn: 'nvarchar(40)', Cpr: { dataType: 'char(10)', sensitive: 'Ja' } } },
      mappings: [{ name: 'Dim', from: 'dbo.Kunde', to: 'dbo.Dim', columns: { Navn: '' } }],
    }),
  });
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: top, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  git('add', '.');
  git('commit', '-m', 'First');
  writeFiles(top, { 'dw/specs/kunde [æ].xlsx': await kunde('UPPER(Navn)', '3112999876') });
  return { top, git, diff: (...args) => hovedflow(join(top, 'dw'), ['diff', ...args]) };
}

const secrets = /0101701234|3112999876/;

test('revisions and paths, with what other workbooks say of readers and of sensitive columns', async () => {
  const { git, diff } = await repository();
  const results = await Promise.all([diff('HEAD'), diff('HEAD', 'specs/kunde [æ].xlsx')]);
  git('commit', '-am', 'Second');
  const [json, same] = await Promise.all([
    diff('HEAD~1', 'HEAD', '--format', 'json', '--lang', 'en'),
    diff('HEAD:specs', 'specs'),
  ]);
  for (const { code, stdout } of results) {
    expect(code).toBe(1);
    expect(stdout).toContain('Regel efter: UPPER(Navn)\n      Navn med store bogstaver.');
    expect(stdout).toContain('Dim (dbo.Dim)');
    expect(stdout).toContain('Cpr = •••');
  }
  expect(JSON.parse(json.stdout).parts[0].changes[0].aspects[0].after).toEqual({
    text: 'UPPER(Navn)',
    words: 'Navn in upper case.',
  });
  expect([...results, json].map(({ stdout }) => stdout).join()).not.toMatch(secrets);
  expect(same).toMatchObject({ code: 0, stdout: 'Ingen forskel.\n' });
});

test('a revision is never an option to git, and an unreadable file is not taken for an empty one', async () => {
  const { top, diff } = await repository();
  writeFiles(top, { 'dw/halv.xlsx': 'PK' });
  const [option, broken] = await Promise.all([
    diff('--', '--output=x', 'HEAD'),
    diff('specs/resten.xlsx', 'halv.xlsx'),
  ]);
  expect(option).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('neither a file, a folder nor a git revision'),
  });
  expect(existsSync(join(top, 'dw', 'x'))).toBe(false);
  expect(broken).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('halv.xlsx') });
});

test('git diff shows a workbook as text, also one that cannot be read', async () => {
  const { top, git } = await repository();
  setUpGitDiff(top, cli);
  writeFiles(top, { 'dw/specs/resten.xlsx': 'not a workbook' });
  const shown = git('diff');
  expect(shown).toContain('\n-      Forretningsregel: TRIM(Navn)\n+      Forretningsregel: UPPER(Navn)\n');
  expect(shown).toMatch(/^\+! SHA-256/m);
  expect(shown).not.toMatch(secrets);
});
