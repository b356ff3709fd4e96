import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { functionNames } from '../../src/rules/functions.ts';
import { lengthOf } from '../../src/rules/sql-type.ts';
import { babelfishVersion, engines } from '../support/engines.js';
import { hasScriptDom, syntaxErrors } from '../support/scriptdom.js';
import { createTable, prepare, selectOf, valuesOf } from './evaluate.js';
import { check, dialects, exprOf, typeOf } from './formulas.js';
import { typedFormulas } from './random-formulas.js';
import { babelfishDepartures } from './vectors/babelfish.js';
import { conditions } from './vectors/conditions.js';
import { conversions } from './vectors/conversions.js';
import { dates } from './vectors/dates.js';
import { aggregates, columns, rows, windows } from './vectors/many-rows.js';
import { numbers } from './vectors/numbers.js';
import { text } from './vectors/text.js';

const scalars = { text, conditions, numbers, dates, conversions };
const scalarFormulas = Object.values(scalars).flatMap((vectors) => vectors.map(([formula]) => formula));
const rowFormulas = [...aggregates, ...windows].map(([formula]) => formula);
const random = fc.sample(typedFormulas(3), { seed: 4, numRuns: 400 }).filter((formula) => check(formula).expr);

const shown = (values) => values.map((value) => (typeof value === 'string' ? `'${value}'` : String(value))).join();
const single = (vectors, index = 1) => vectors.map((vector) => [vector[0], [vector[index]]]);

test('every function that is an expression has a vector', () => {
  const all = [...scalarFormulas, ...rowFormulas].join(' ');
  expect(functionNames.filter((name) => !new RegExp(`\\b${name}\\(`).test(all))).toEqual(['ANCESTORS']);
});

test.skipIf(!hasScriptDom)("Microsoft's parser accepts the T-SQL of every vector and of random formulas", async () => {
  const exprs = [
    ...[...scalarFormulas, ...random].map((formula) => exprOf(formula)),
    ...rowFormulas.map((formula) => exprOf(formula, { columns })),
  ];
  expect(await syntaxErrors(exprs.map((expr) => `${selectOf('sqlserver', expr)};`).join('\n'))).toEqual([]);
});

describe.each(engines)('formulas on $name', (engine) => {
  let db;
  let departures = new Set();

  beforeAll(async () => {
    db = await engine.open();
    await prepare(db);
    await createTable(db, 'many', columns, rows);
    const version = await babelfishVersion(db);
    if (version > 0) departures = babelfishDepartures(version);
  });
  afterAll(() => db?.close());

  async function wrong(vectors, from, options) {
    const found = [];
    for (const [formula, expected] of vectors) {
      const actual = shown(await valuesOf(db, exprOf(formula, options), from));
      const agrees = actual === shown(expected);
      if (agrees && departures.has(formula)) found.push(`${formula} is no departure`);
      if (!agrees && !departures.has(formula)) found.push(`${formula} gives ${actual}, not ${shown(expected)}`);
    }
    return found;
  }

  test.each(Object.entries(scalars))('%s', async (_, vectors) => {
    expect(await wrong(single(vectors))).toEqual([]);
  });

  test('aggregates', async () => {
    expect(await wrong(single(aggregates), 'FROM many', { columns })).toEqual([]);
    expect(await wrong(single(aggregates, 2), 'FROM many WHERE n = 0', { columns })).toEqual([]);
  });

  test('windows', async () => {
    expect(await wrong(windows, 'FROM many ORDER BY n', { columns })).toEqual([]);
  });

  test("dates do not depend on the session's first weekday or time zone", async () => {
    await db.execute(db.dialect === 'postgres' ? "SET TimeZone = 'Pacific/Auckland'" : 'SET DATEFIRST 3');
    expect(await wrong(single(dates))).toEqual([]);
  });

  test('a declared function is called with its arguments converted', async () => {
    if (db.dialect === 'postgres') await db.execute('CREATE SCHEMA dbo');
    await db.execute(
      db.dialect === 'postgres'
        ? 'CREATE FUNCTION dbo."Twice"(n integer) RETURNS integer RETURN 2 * n'
        : 'CREATE FUNCTION dbo.Twice(@n int) RETURNS int AS BEGIN RETURN 2 * @n END',
    );
    expect(await wrong([['DBO.twice(digits) + dbo.Twice(price)', [108]]])).toEqual([]);
  });

  test.each([
    ['nvarchar(10)', ['æ', 'Æ', 'æ ', 'ae', '', null], 4],
    ['varchar(10)', ['a', 'A', 'a ', ' a'], 2],
    ['ntext', ['a', 'A', 'a ', 'b'], 2],
    ['decimal(5,2)', ['1.00', '1.01', null], 3],
  ])('%s values are matched loosely and told apart exactly', async (written, values, groups) => {
    const { matchable, exact, identifier } = dialects[db.dialect];
    const [table, column] = [`of_${typeOf(written).name}`, identifier('v')];
    const definition = { v: [written] };
    await createTable(
      db,
      table,
      definition,
      [...values, ...values].map((value) => [value]),
    );
    const { type } = exprOf('v', { columns: definition });
    const count = async (terms) => (await db.query(`SELECT 1 AS one FROM ${table} GROUP BY ${terms}`)).length;
    expect(await count(matchable(column, type))).toBe(groups);
    expect(await count(exact(column, type).join(', '))).toBe(values.length);
  });

  test.runIf(engine.dialect === 'postgres')('random formulas run, and their text fits its type', async () => {
    expect(random.length).toBeGreaterThan(300);
    for (const formula of random) {
      const expr = exprOf(formula);
      const [value] = await valuesOf(db, expr);
      if (expr.type.kind !== 'text' || typeof value !== 'string') continue;
      expect(value.length, formula).toBeLessThanOrEqual(lengthOf(expr.type.sql));
    }
  });
});
