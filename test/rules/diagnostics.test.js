import { describe, expect, test } from 'vitest';
import { limits } from '../../src/rules/syntax.ts';
import { dialectProblems, formulaProblem } from '../../src/sql/dialect-problems.ts';
import { checkSpec, modelOf } from '../support/spec.js';
import { check, dialects, exprOf, place } from './formulas.js';

const summary = ({ code, excerpt, suggestion }) => [
  code,
  excerpt?.text.slice(excerpt.span.start, excerpt.span.end),
  suggestion,
];
const codes = (text, options) => check(text, options).problems.map(({ code }) => code);

// biome-ignore format: a case a line
test.each([
  ['TRIM(word', 'unclosed', '('],
  ["ISNULL(word, 'DK)", 'unclosed', "'"],
  ["TRIM(word)'", 'unexpected', "'"],
  ["word + x'", 'unexpected', "'"],
  ['seven +', 'ends', '+'],
  ['CASE WHEN yes THEN 1', 'case-without-end', 'CASE'],
  ['LEFT(word; 2)', 'semicolon', ';'],
  ['word; DROP TABLE x', 'unexpected', ';'],
  ["word & 'x'", 'unexpected', '&', '+'],
  ['yes OG nay', 'unexpected', 'OG', 'AND'],
  ['(SELECT 1)', 'query', 'SELECT'],
  ['price * 1,25', 'decimal-comma', '1,25', '1.25'],
  ['ISNULL(price, 0,5)', 'decimal-comma', '0,5', '0.5'],
  ['ROUND(price * 1,25, 2)', 'decimal-comma', '1,25', '1.25'],
  ['price IN (1,5, 2,5)', 'decimal-comma', '1,5', '1.5'],
  ['ISNULL(word, “DK”)', 'double-quotes', '“DK”', "'DK'"],
  ['2024-01-01', 'unquoted', '2024-01-01', "'2024-01-01'"],
  ['1-1', 'unquoted', '1-1', "'1-1'"],
  ['0 - 100', 'unquoted', '0 - 100', "'0 - 100'"],
  ['1=1', 'unquoted', '1=1', "'1=1'"],
  ['0101', 'unquoted', '0101', "'0101'"],
  ['anyDate > 2024-01-01', 'unquoted', '2024-01-01', "'2024-01-01'"],
  ['ISNULL(anyDate, 31/12/9999)', 'unquoted', '31/12/9999', "'31/12/9999'"],
  ['digits = 010190-1234', 'unquoted', '010190-1234', "'010190-1234'"],
  ['UPPER(TRIMM(word))', 'unknown-function', 'TRIMM', 'TRIM'],
  ['VENSTRE(word, 2)', 'unknown-function', 'VENSTRE', 'LEFT'],
  ['Twice(1)', 'unknown-function', 'Twice', 'dbo.Twice'],
  ['dbo.Twise(1)', 'undeclared-function', 'dbo.Twise(1)', 'dbo.Twice'],
  ['LEFT(word)', 'argument-count', 'LEFT(word)'],
  ['SUM(*)', 'star', 'SUM(*)'],
  ['CAST(word AS varchar)', 'type-needs-length', 'varchar'],
  ['CAST(word AS nvarchar(5000))', 'type-size', 'nvarchar(5000)'],
  ['CAST(word AS integr)', 'unknown-type', 'integr', 'integer'],
  ['CAST(leap AS int)', 'cannot-convert', 'leap'],
  ["CONCAT('x', SQRT(seven))", 'float-as-text', 'SQRT(seven)'],
  ['CAST(old AS varchar(20))', 'needs-style', 'CAST(old AS varchar(20))'],
  ['CONVERT(varchar(20), old, 106)', 'unknown-style', 'CONVERT(varchar(20), old, 106)'],
  ['CONVERT(int, word, 105)', 'style-unused', 'CONVERT(int, word, 105)'],
  ["leap > '01-02-2024'", 'bad-literal', "'01-02-2024'", "'2024-02-01'"],
  ["seven = 'syv'", 'bad-literal', "'syv'"],
  ["price = '1e3'", 'bad-literal', "'1e3'"],
  ['leap = seven', 'wrong-kind', 'seven'],
  ['IIF(word, 1, 2)', 'wrong-kind', 'word'],
  ['anyInt + anyText', 'needs-type', 'anyInt + anyText'],
  ['leap + 1', 'date-arithmetic', 'leap + 1'],
  ["DATEADD('day', 1, leap)", 'date-part', "'day'", 'day'],
  ['DATEADD(iso_week, 1, leap)', 'iso-week', 'DATEADD(iso_week, 1, leap)'],
  ['DATEPART(hour, leap)', 'part-missing', 'DATEPART(hour, leap)'],
  ['word = NULL', 'compared-with-null', 'NULL', 'IS NULL'],
  ['CASE word WHEN NULL THEN 1 END', 'compared-with-null', 'NULL', 'CASE WHEN … IS NULL'],
  ['-NULL', 'only-null', '-NULL'],
  ['COALESCE(NULL, NULL)', 'only-null', 'COALESCE(NULL, NULL)'],
  ["word LIKE 'a' ESCAPE '!!'", 'escape', "word LIKE 'a' ESCAPE '!!'"],
  ['STRING_AGG(word, word)', 'constant-text', 'word'],
  ['TRIM(DISTINCT word)', 'clause', 'TRIM(DISTINCT word)'],
  ['ROW_NUMBER()', 'needs-order', 'ROW_NUMBER()'],
  ['RANK() OVER (ORDER BY 1)', 'constant-order', '1'],
  ['SUM(MAX(seven))', 'nested-aggregate', 'SUM(MAX(seven))'],
  ['LAG(word, -1) OVER (ORDER BY seven)', 'negative-distance', 'LAG(word, -1) OVER (ORDER BY seven)'],
])('%s is refused as %s', (text, code, marked, suggestion = undefined) => {
  expect(check(text).problems.map(summary)).toEqual([[`rule-${code}`, marked, suggestion]]);
});

test.each([
  '-1',
  '0',
  '=1 - 1',
  'seven-1-2',
  'big/1000/60/60',
  '1.0/3',
  'seven IN (1,2,3)',
  'DATEFROMPARTS(2024, 01, 01)',
])('%s is arithmetic as written', (text) => expect(check(text)).toMatchObject({ expr: {}, problems: [] }));

test('1=1 is a filter like any other', () => {
  expect(exprOf('1=1', { want: 'condition' }).kind).toBe('compare');
});

test('every slip in a formula is reported, each once', () => {
  expect(codes("CONCAT(UPER(word) + 'x', LEFT(word), seven = NULL)")).toEqual([
    'rule-unknown-function',
    'rule-argument-count',
    'rule-compared-with-null',
  ]);
});

const mapping = (columns, more) => ({
  tables: { 'dbo.S': { Land: 'nvarchar(2)', By: 'nvarchar(9)', Tid: 'datetimeoffset' } },
  mappings: [{ name: 'M', from: 'dbo.S', to: 'dbo.D', columns, ...more }],
});

test('a misspelt column is marked, with the nearest one', () => {
  const { diagnostics } = checkSpec(mapping({ X: "ISNULL(UPPER(Lnad), 'DK')" }));
  expect(diagnostics.map(summary)).toEqual([['column-unknown', 'Lnad', 'Land']]);
});

describe('limits', () => {
  const nest = (open, close, times) => `${open.repeat(times)}word${close.repeat(times)}`;

  test.each([
    ['brackets', nest('(', ')', 50_000)],
    ['calls', nest('TRIM(', ')', limits.depth + 1)],
    ['signs', nest('- ', '', 50_000)],
    ['NOT', nest('NOT ', '', 40_000)],
    ['a chain', nest("'a' + ", '', 20_000)],
  ])('too many levels of %s are refused', (_, text) => {
    expect(codes(text)).toEqual(['rule-too-deep']);
  });

  test('too long a text is refused', () => {
    expect(codes(`'${'x'.repeat(limits.length)}'`)).toEqual(['rule-too-long']);
  });

  test.each([
    ['the deepest formula', nest('TRIM(', ')', limits.depth - 1)],
    ['a long list', `seven IN (${Array.from({ length: 5000 }, (_, i) => i).join(', ')})`],
  ])('%s becomes SQL', (_, text) => {
    const expr = exprOf(text);
    for (const dialect of Object.values(dialects)) expect(formulaProblem({ expr, place }, dialect)).toBeUndefined();
  });
});

describe('what an engine cannot compute', () => {
  const deep = (open, close, times) => `${open.repeat(times)}word${close.repeat(times)}`;

  test.each([
    ['YEAR(zoned)', undefined, 'sql-offset'],
    ['CAST(zoned AS date)', undefined, 'sql-offset'],
    ['DATEADD(month, 1, zoned)', undefined, 'sql-offset'],
    ["word LIKE '%[a-å]%'", undefined, 'sql-letter-range'],
    ["word LIKE '[a-zæøå]-å'", undefined, undefined],
    ['MAX(id)', undefined, 'sql-guid-extreme'],
    ['REPLACE(word, CHAR(0), word)', undefined, 'sql-character'],
    [deep('IIF(yes, ', ", 'b')", 10), undefined, undefined],
    [deep('IIF(yes, ', ", 'b')", 11), 'sql-case-depth', undefined],
    [deep("IIF(yes, 'b', ", ')', 50), undefined, undefined],
    [deep('NULLIF(', ', 1.5)', 60).replace('word', 'seven'), undefined, 'sql-too-long'],
    [deep('CAST(CAST(', ' AS date) AS char(10))', 60), 'sql-too-long', undefined],
  ])('%s', (text, onSqlServer, onPostgres) => {
    const found = Object.values(dialects).map(
      (dialect) => formulaProblem({ expr: exprOf(text), place }, dialect)?.code,
    );
    expect(found).toEqual([onSqlServer, onPostgres]);
  });

  const problemsOf = (model) => Object.values(dialects).map((dialect) => dialectProblems(model, dialect));

  test('is reported at its cell, but not in a draft', () => {
    const model = modelOf(mapping({ Land: '' }, { filter: 'YEAR(Tid) > 2020' }));
    const { place } = model.mappings.get('M').filter;
    expect(problemsOf(model)).toMatchObject([[], [{ code: 'sql-offset', mapping: 'M', place }]]);
    expect(problemsOf(modelOf(mapping({ X: 'YEAR(Tid)' }, { status: 'Kladde' })))).toEqual([[], []]);
  });

  test('a running total sorted by more than 900 bytes needs ROWS on SQL Server', () => {
    const counted = (length, rows = '') =>
      problemsOf(modelOf(mapping({ A: `COUNT(*) OVER (ORDER BY CAST(Land AS nvarchar(${length})) ${rows})` })));
    for (const length of [451, 'max']) expect(counted(length)).toMatchObject([[{ code: 'sql-wide-order' }], []]);
    expect(counted(450)).toEqual([[], []]);
    expect(counted('max', 'ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW')).toEqual([[], []]);
  });

  test('two lists in one mapping need one order on SQL Server', () => {
    const lists = (order) => modelOf(mapping({ A: "STRING_AGG(Land, ',')", B: `STRING_AGG([By], ',') ${order}` }));
    expect(problemsOf(lists(''))).toMatchObject([[{ code: 'sql-two-orders' }], []]);
    expect(problemsOf(lists('WITHIN GROUP (ORDER BY Land)'))).toEqual([[], []]);
  });
});
