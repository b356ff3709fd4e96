import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { selectMappings } from '../../src/model/select.ts';
import { loadProject } from '../../src/project/load.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { FileNames } from '../../src/sql/deploy/file-names.ts';
import { root } from '../support/cli.js';
import { hasScriptDom, syntaxErrors } from '../support/scriptdom.js';
import { modelOf, sqlFiles } from '../support/spec.js';
import { awkwardNames, awkwardText, longNames } from './awkward.js';
import { chain } from './chain.js';
import { connectionCases } from './connection-cases.js';
import { copying, key, version2 } from './scene.js';

const filesOf = (model, dialect = 'sqlserver') => sqlFiles(model, dialect);

describe.skipIf(!hasScriptDom)('ScriptDom', () => {
  test('accepts a sound script', async () => {
    expect(await syntaxErrors("SELECT N'it''s' AS [a'b]; -- don't\nGO\nEXEC(N'SELECT ''x''');")).toEqual([]);
  });

  test.each([
    ['a broken script', 'SELECT FROM;'],
    ['syntax that came after SQL Server 2017', 'SELECT 1 WHERE 1 IS DISTINCT FROM 2;'],
    ['broken text inside EXEC', "EXEC(N'SELEKT 1 FROM');"],
    ['broken text two levels down', "EXEC(N'EXEC(N''SELECT FROM'')');"],
    ['a broken statement that is kept for later', "INSERT #t VALUES (N'-- Note\nALTER PROCEDURE p AS SELECT FROM');"],
  ])('rejects %s', async (_, script) => {
    expect(await syntaxErrors(script)).toEqual([expect.stringContaining('Incorrect syntax')]);
  });

  test.each([
    ['the samples', async () => (await loadProject([], resolveSettings(), { cwd: root })).model],
    ['awkward text', () => modelOf(awkwardText.description)],
    ['awkward names', () => modelOf(awkwardNames(2))],
    ['long names', () => modelOf(longNames())],
    ['no types, in other databases', () => modelOf(copying({}, { Id: key }, { from: 'A.dbo.Src', to: 'B.dbo.Dst' }))],
    ['an open end', () => modelOf(version2, { history: { openEnd: '9999-12-31' } })],
  ])('parses every script of %s', async (_, model) => {
    const files = filesOf(await model());
    expect(files.size).toBeGreaterThan(6);
    for (const [path, text] of files) expect(await syntaxErrors(text), path).toEqual([]);
  });

  test.each([
    ['a procedure', 'SET XACT_ABORT OFF;'],
    ['the catalogue query', 'FROM sys.schemas;'],
    ['an index', 'CREATE UNIQUE INDEX'],
  ])('finds a fault in %s inside deploy.sql', async (_, inner) => {
    const script = filesOf(modelOf(version2)).get('deploy.sql');
    expect(await syntaxErrors(script.replace(inner, `${inner} )`))).not.toEqual([]);
  });
});

describe('files', () => {
  test('each table and procedure has one, in UTF-8 that SSMS and psql recognise', () => {
    const model = modelOf(copying({ Id: 'int' }));
    expect([...filesOf(model).keys()].sort()).toEqual([
      'deploy.sql',
      'drift.sql',
      'procedures/etl.LoadAll.sql',
      'procedures/etl.Load_M.sql',
      'tables/dbo.Dst.sql',
      'tables/etl.LoadLog.sql',
      'tables/etl.LoadWatermark.sql',
    ]);
    for (const text of filesOf(model).values()) expect(text[0]).toBe('\uFEFF');
    for (const text of filesOf(model, 'postgres').values()) expect(text).toMatch(/^SET client_encoding = 'UTF8';/);
  });

  test('no text gives sqlcmd or SSMS a command, a variable or a batch end', () => {
    const batches = (text) => text.match(/^\s*GO\b/gim)?.length;
    const plain = filesOf(modelOf(copying({ Id: 'int' }, { Text: "N'x'" })));
    for (const [path, text] of filesOf(modelOf(awkwardText.description))) {
      expect(text, path).not.toMatch(/\$\(|^\s*(:|!!)|\\$/m);
      expect(batches(text), path).toBe(batches(plain.get(path)));
    }
  });

  test('names are safe on Windows, and never the same', () => {
    const piece = fc.constantFrom(
      'a',
      'A',
      'å',
      'a\u030A',
      '.',
      '..',
      '/',
      '\\',
      ':',
      '?',
      '_',
      ' ',
      'con',
      'NUL',
      'æ'.repeat(70),
    );
    const name = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => `${pieces.join('')}.t`);
    const property = fc.property(fc.array(name, { maxLength: 30 }), (list) => {
      const names = new FileNames();
      const paths = list.map((one) => names.claim('tables', one));
      expect(new Set(paths.map((path) => path.normalize().toLowerCase())).size).toBe(list.length);
      for (const path of paths) {
        expect(path).toMatch(/^tables\/(?!(con|nul) *\.|[. ])[^<>:"/\\|?*]+\.sql$/i);
        expect(Buffer.byteLength(path)).toBeLessThan(170);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

describe('selection', () => {
  const names = (...selectors) => selectMappings(modelOf(chain), selectors).map(({ name }) => name);

  test.each([
    [['b'], ['B']],
    [['+B'], ['A', 'Step', 'B']],
    [['B+'], ['B', 'C']],
    [['+B+'], ['A', 'Step', 'B', 'C']],
    [
      ['C', 'A'],
      ['A', 'C'],
    ],
    [['EDW+'], ['Step', 'B', 'C']],
  ])('%j gives %j, in dependency order', (selectors, expected) => {
    expect(names(...selectors)).toEqual(expected);
  });

  test('a layer gives the mappings that load into it', () => expect(names('dsa').sort()).toEqual(['A', 'Apart']));
  test('a slip is an error', () => expect(() => names('+Appart')).toThrow("Did you mean 'Apart'?"));
});

describe('connecting', connectionCases);
