import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, { appendFileSync, cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { build, check, UsageError, verify } from '../../dist/index.js';
import { findHugo } from '../../dist/pages/find-hugo.js';
import { runHugo } from '../../dist/pages/hugo.js';
import { resolveSettings } from '../../dist/settings/settings.js';
import { generateWarehouse } from '../../scripts/bench/warehouse.js';
import { cli, filesIn, folderWith, hovedflow, root, writeFiles } from '../support/cli.js';

const page = (name, rule = '') => `Mapping\tBeskrivelse\tLoadtype\tIntern
${name}\tÆndres på én gang\tFull Load\thush-hush

Kildelag\tPrimær kilde tabel\tFilterExpression på primær kildetabel\tDestinationslag\tPrimær destinations tabel
SOURCE\tKilde\t\tDSA\t${name}

Kildelag\tKildetabel\tKolonne\tForretningsregel\tDestinationslag\tDestinationstabel\tKolonne
SOURCE\tKilde\tNavn\t${rule}\tDSA\t${name}\tNavn
`;

async function builtProject() {
  const folder = folderWith({ 'specs/a.tsv': page('A'), 'specs/b.tsv': page('B') });
  const options = { specs: [join(folder, 'specs')], out: join(folder, 'build'), site: false };
  await build(options);
  return { folder, options, out: options.out };
}

test('the sample warehouse gives the same files anywhere, and a model.json that follows its schema', async () => {
  const outputs = await Promise.all(
    [
      { TZ: 'Pacific/Kiritimati', LC_ALL: 'da_DK.UTF-8' },
      { TZ: 'America/Los_Angeles', LC_ALL: 'tr_TR.UTF-8' },
    ].map(async (env) => {
      const folder = folderWith();
      for (const path of ['specs', 'hovedflow.config.json']) {
        if (existsSync(join(root, path))) cpSync(join(root, path), join(folder, path), { recursive: true });
      }
      expect(await hovedflow(folder, ['build'], env)).toMatchObject({ code: 0 });
      return filesIn(join(folder, 'build'));
    }),
  );
  expect(outputs[0]).toEqual(outputs[1]);
  const schema = z.fromJSONSchema(JSON.parse(fs.readFileSync(join(root, 'schemas/model.schema.json'), 'utf8')));
  expect(schema.parse(JSON.parse(outputs[0]['model.json'])).mappings.length).toBeGreaterThan(14);
});

test('a column that the configuration does not publish reaches no output', async () => {
  const { options, out } = await builtProject();
  await build({ ...options, site: true });
  const all = Object.values(filesIn(out)).join();
  expect(all).toContain('Ændres på én gang');
  expect(all).not.toContain('hush-hush');
});

test('verify sees edited, missing and stray files, and a changed spec', async () => {
  const { folder, options, out } = await builtProject();
  expect(await verify(options)).toMatchObject({ ok: true, differences: [] });
  appendFileSync(join(out, 'sql/procedures/etl.Load_A.sql'), ' ');
  rmSync(join(out, 'sql/drift.sql'));
  writeFiles(out, { 'sql/procedures/own.sql': '', 'sql/notes.txt': '' });
  expect((await verify(options)).differences).toEqual([
    { path: 'sql/drift.sql', kind: 'missing' },
    { path: 'sql/procedures/etl.Load_A.sql', kind: 'differs' },
    { path: 'sql/procedures/own.sql', kind: 'extra' },
  ]);
  writeFiles(folder, { 'specs/b.tsv': page('B', 'UPPER(Navn)') });
  const { code, stdout } = await hovedflow(folder, ['verify']);
  expect([code, stdout]).toEqual([1, expect.stringContaining('etl.Load_B.sql afviger')]);
});

describe('a build', () => {
  test('removes its own old files and no others', async () => {
    const { folder, options, out } = await builtProject();
    writeFiles(out, { 'notes.txt': 'mine', 'sql/procedures/own.sql': 'mine', 'site/CNAME': 'mine' });
    rmSync(join(folder, 'specs/b.tsv'));
    await build(options);
    const files = filesIn(out);
    expect(Object.keys(files).filter((path) => /Load_/.test(path))).toEqual(['sql/procedures/etl.Load_A.sql']);
    expect(Object.values(files).filter((text) => text === 'mine')).toHaveLength(3);
  });

  test('does not replace a file that it did not write', async () => {
    const folder = folderWith({ 'specs/a.tsv': page('A'), 'sql/deploy.sql': 'mine' });
    await expect(build({ specs: [join(folder, 'specs')], out: folder, site: false })).rejects.toThrow(
      /deploy.sql was not written by/,
    );
    expect(filesIn(folder)).toEqual({ 'specs/a.tsv': page('A'), 'sql/deploy.sql': 'mine' });
  });

  test('with errors writes nothing', async () => {
    const { folder, options, out } = await builtProject();
    const before = filesIn(out);
    writeFiles(folder, { 'specs/b.tsv': page('B', 'UPPER(') });
    expect(await build(options)).toMatchObject({ ok: false, model: undefined });
    expect((await check(options)).diagnostics).toContainEqual(
      expect.objectContaining({ severity: 'error', cell: 'D8' }),
    );
    expect(filesIn(out)).toEqual(before);
  });

  test.each([
    ['writeFileSync', 'ENOSPC'],
    ['renameSync', 'EPERM'],
  ])('leaves the last output whole, whichever %s fails', async (call, code) => {
    const { folder, options, out } = await builtProject();
    writeFiles(out, { 'sql/own.txt': 'mine' });
    const visible = () => ({ ...filesIn(out), '.hovedflow-files': undefined });
    const before = visible();
    writeFiles(folder, { 'specs/c.tsv': page('C') });
    const real = fs[call];
    let left;
    fs[call] = (...args) => {
      if (left-- === 0) throw Object.assign(new Error(code), { code });
      return real(...args);
    };
    onTestFinished(() => {
      fs[call] = real;
      syncBuiltinESMExports();
    });
    syncBuiltinESMExports();
    let failures = 0;
    for (
      left = 0;
      await build(options).then(
        () => false,
        (error) => error instanceof UsageError,
      );
      left = ++failures
    ) {
      expect(visible()).toEqual(before);
    }
    expect(failures).toBeGreaterThan(4);
    expect(await verify(options)).toMatchObject({ ok: true });
  });

  test('that is killed leaves the last output whole, and the next clears up', async () => {
    const { folder, options, out } = await builtProject();
    const before = filesIn(out);
    writeFiles(folder, Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`specs/m${i}.tsv`, page(`M${i}`)])));
    const child = spawn(process.execPath, [cli, 'build'], { cwd: folder, stdio: 'ignore' });
    const staging = () => readdirSync(out).filter((name) => name.includes('staging'));
    while (staging().length === 0) await setTimeout(1);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(staging()).toHaveLength(1);
    expect(filesIn(out)).toMatchObject(before);
    await build(options);
    expect(staging()).toEqual([]);
  });

  test('beside another leaves the output of one of them', async () => {
    const { folder, options } = await builtProject();
    const dialects = ['sqlserver', 'postgres'];
    const runs = await Promise.all(
      dialects.map((dialect) => hovedflow(folder, ['build', '--no-site', '--dialect', dialect])),
    );
    expect(runs.map(({ code }) => code)).toEqual([0, 0]);
    const verdicts = await Promise.all(dialects.map((dialect) => verify({ ...options, dialect })));
    expect(verdicts.filter(({ ok }) => ok)).toHaveLength(1);
  });
});

test('a project that is read by two threads and rendered in batches gives the site of one Hugo run', async () => {
  const folder = folderWith();
  await generateWarehouse(folder, 200);
  expect(await hovedflow(folder, ['build'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('200 procedurer'),
  });
  await runHugo(await findHugo(console.warn), join(folder, 'build/hugo'), join(folder, 'whole'), resolveSettings());
  const [batched, whole] = ['build/site', 'whole'].map((path) => filesIn(join(folder, path)));
  expect(Object.keys(whole).length).toBeGreaterThan(450);
  expect(Object.keys({ ...batched, ...whole }).filter((path) => batched[path] !== whole[path])).toEqual([]);
});
