import { describe, expect, test } from 'vitest';
import { hasScriptDom, syntaxErrors } from '../support/scriptdom.js';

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
});
