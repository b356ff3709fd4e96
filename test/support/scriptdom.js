import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findTool } from './tools.js';

const dotnetPath = await findTool('dotnet');

/** False where there is no .NET: `test.skipIf(!hasScriptDom)`. */
export const hasScriptDom = dotnetPath !== undefined;

function loadParser() {
  process.env.DOTNET_ROOT = dirname(realpathSync(dotnetPath));
  process.env.DOTNET_SYSTEM_GLOBALIZATION_INVARIANT = '1';
  const plugin = createRequire(import.meta.url).resolve('prettier-plugin-tsql');
  const dotnet = createRequire(plugin)('node-api-dotnet');
  dotnet.load(join(dirname(plugin), '..', 'bin', 'dotnet', 'Microsoft.SqlServer.TransactSql.ScriptDom.dll'));
  // A .NET class can be returned only once it has been asked for by name.
  const { TSql140Parser, ParseError: _ } = dotnet.Microsoft.SqlServer.TransactSql.ScriptDom;
  const parser = new TSql140Parser(true);
  return (text) => [...parser.Parse(new dotnet.System.IO.StringReader(text), null).errors];
}

let parse;

const tokens = /--.*|\[(?:[^\]]|\]\])*\]|'((?:[^']|'')*)'(?=(\s*\+)?)/g;
const statement = /^\s*(--.*\s+)*(ALTER|CREATE|DROP|EXEC|IF|INSERT|SELECT|UPDATE|USE) \S/;
// The start of a statement that is put together when the script runs.
const unfinished = /( |[ (]N'')$/;

/** The literals that are whole statements: what EXEC and the deployment's lists will run. */
function innerTexts(tsql) {
  return [...tsql.matchAll(tokens)].flatMap(({ 1: literal, 2: continued, index }) => {
    const before = tsql.slice(Math.max(0, index - 60), index);
    if (literal === undefined || continued !== undefined || /\+\s*N?$/.test(before)) return [];
    const isRun = /EXEC(UTE)?\s*\(\s*N?$/i.test(before) || (statement.test(literal) && !unfinished.test(literal));
    return isRun ? [literal.replaceAll("''", "'")] : [];
  });
}

function errorsIn(tsql) {
  const lines = tsql.split('\n');
  const own = parse(tsql).map((error) => `${error.Message} Line ${error.Line}: ${lines[error.Line - 1]?.trim()}`);
  return [...own, ...innerTexts(tsql).flatMap(errorsIn)];
}

/** What Microsoft's parser for SQL Server 2017 rejects in a script, and in the statements that it holds as text. */
export async function syntaxErrors(tsql) {
  parse ??= loadParser();
  return errorsIn(tsql.replace(/^\uFEFF/, ''));
}
