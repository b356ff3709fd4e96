import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const cli = fileURLToPath(new URL('../../dist/bin/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'hovedflow-examples-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const mapping = (name, expected) => `Mapping;Load type
${name};Full Load
Primary source table;Filter;Primary destination table
Raw;;${name}
Source table;Column;Business rule;Destination table;Column;Data type
Raw;Country;UPPER(Country);${name};Country;nvarchar(9)
Example;Upper case
Given;Raw
;Country
;se
Expected;${name}
;Country
;${expected}
`;
writeFileSync(join(cwd, 'spec.csv'), mapping('Right', 'SE') + mapping('Wrong', 'Se') + mapping('Other', 'x'));

// A server answers sooner than the embedded engine starts.
const db = process.env.HOVEDFLOW_TEST_DB?.split(/\s+/).find((url) => url.startsWith('postgres')) ?? '';
const hovedflowTest = (...args) =>
  spawnSync(process.execPath, [cli, 'test', 'spec.csv', ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, HOVEDFLOW_DB: db },
  });

test('a wrong expectation fails the command, and both reports name its cell', () => {
  const { status, stdout } = hovedflowTest(
    '--select',
    'Right',
    'Wrong',
    '--junit',
    'out/junit.xml',
    '--format',
    'json',
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout).examples).toMatchObject([
    { mapping: 'Right', outcome: 'passed' },
    { mapping: 'Wrong', outcome: 'failed', rows: [{ expected: ['Se'], found: ['SE'], cells: ['B26'] }] },
  ]);
  expect(readFileSync(join(cwd, 'out', 'junit.xml'), 'utf8')).toMatch(/tests="2" failures="1".*<failure .*B26/s);
});

test('an unknown name to select is wrong use', () => {
  expect(hovedflowTest('--select', 'Wrogn')).toMatchObject({ status: 2, stderr: expect.stringContaining("'Wrong'") });
});
