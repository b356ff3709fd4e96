import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadProject } from '../../src/project/load.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { folderWith, hovedflow, root } from '../support/cli.js';

async function mappingsIn(cwd, path) {
  const { model, diagnostics } = await loadProject([path], resolveSettings(), { cwd });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return Object.fromEntries(
    [...model.mappings.values()].map(({ name, draft, fingerprint }) => [name, { draft, fingerprint }]),
  );
}

test('the sample warehouse, in all its formats, keeps its fingerprints in one workbook', async () => {
  const folder = folderWith();
  expect(await hovedflow(folder, ['import', join(root, 'specs'), '--out', 'all.xlsx'])).toMatchObject({ code: 0 });
  expect(await mappingsIn(folder, 'all.xlsx')).toEqual(await mappingsIn(root, 'specs'));
});

test('a profile is proposed, saved, corrected and used, and nothing is overwritten unasked', async () => {
  const theirs = 'Kildetabel;Kildefelt;Regel;Måltabel;Målfelt\ncrm;no;Råt;Kunde;Nr\ncrm;nm;Gør det pænt;Navne;Navn\n';
  const folder = folderWith({ 'deres.csv': theirs });
  const args = ['import', 'deres.csv', '--out', 'specs/ny.xlsx'];
  const first = await hovedflow(folder, args);
  expect(first.stdout).toMatch(/destinationColumn +E: Målfelt/);
  expect(await mappingsIn(folder, 'specs')).toMatchObject({ Kunde: { draft: true }, Navne: { draft: true } });

  const [workbook, profile] = ['ny.xlsx', 'ny.profile.json'].map((name) => join(folder, 'specs', name));
  const before = readFileSync(workbook);
  const corrected = JSON.stringify({ ...JSON.parse(readFileSync(profile)), loadType: 'Full Load', direct: ['råt'] });
  writeFileSync(profile, corrected);
  expect(await hovedflow(folder, args)).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(workbook).equals(before)).toBe(true);

  const second = JSON.parse((await hovedflow(folder, [...args, '--force', '--format', 'json'])).stdout);
  expect(second).toMatchObject({
    ok: true,
    profile: { proposed: false },
    mappings: [{ draft: false }, { draft: true }],
  });
  expect(await mappingsIn(folder, 'specs')).toMatchObject({ Kunde: { draft: false }, Navne: { draft: true } });
  expect(readFileSync(profile, 'utf8')).toBe(corrected);
});

test('a file that cannot be read in full gives no workbook, and a source is never the output', async () => {
  const page = '|Source column|Rule|Target column|\n|-|-|-|\n|a|a || b|c|\n';
  const folder = folderWith({ 'side.md': page, 'min.xlsx': 'mine' });
  const [cut, same] = await Promise.all([
    hovedflow(folder, ['import', 'side.md', '--out', 'ny.xlsx']),
    hovedflow(folder, ['import', 'min.xlsx', '--out', './min.xlsx', '--force']),
  ]);
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining('side.md, A3: error import-extra-cells') });
  expect(existsSync(join(folder, 'ny.xlsx'))).toBe(false);
  expect([same.code, readFileSync(join(folder, 'min.xlsx'), 'utf8')]).toEqual([2, 'mine']);
});
