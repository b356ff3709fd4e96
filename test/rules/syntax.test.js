import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/diagnostics/diagnostic.ts';
import { looksLikeProse, parseFormula, parseSorting } from '../../src/rules/parse.ts';
import { printFormula } from '../../src/rules/print.ts';
import { formulaProblem } from '../../src/sql/dialect-problems.ts';
import { cell, check, dialects, place, typeOf } from './formulas.js';
import { typedFormulas } from './random-formulas.js';

const canonical = (text) => printFormula(parseFormula(cell(text)).formula);
const shape = (tree) => JSON.parse(JSON.stringify(tree, (key, value) => (key === 'span' ? undefined : value)));

const node = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const anyText = fc.string({ unit: fc.constantFrom(...'aÆ \'‘’"[].-/*;#\n\\') });
const name = fc.oneof(
  fc.constantFrom('a', 'Beløb', 'End', 'null', 'N', '1st', 'Cast', 'rows'),
  anyText.filter(Boolean),
);

const { tree: trees } = fc.letrec((tie) => {
  const tree = tie('tree');
  const list = (minLength) => fc.array(tree, { minLength, maxLength: 3 });
  const negated = fc.boolean();
  const keys = fc.array(fc.record({ value: tree, descending: fc.boolean() }), { minLength: 1, maxLength: 2 });
  const edge = fc.option(fc.integer({ min: -3, max: 3 }));
  // The parser makes one list of a AND (b AND c).
  const logical = (operator) =>
    node('logical', {
      operator: fc.constant(operator),
      operands: list(2).filter((terms) => terms.every((term) => term.operator !== operator)),
    });
  const leaf = fc.oneof(
    node('name', { parts: fc.array(name, { minLength: 1, maxLength: 3 }) }),
    node('number', { digits: fc.constantFrom('0', '12', '1.5', '.5', '2e3') }),
    node('text', { value: anyText }),
    node('null', {}),
  );
  return {
    tree: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      leaf,
      node('negate', { operand: tree }),
      node('not', { operand: tree }),
      { weight: 4, arbitrary: node('arithmetic', { operator: fc.constantFrom(...'+-*/%'), left: tree, right: tree }) },
      node('compare', { operator: fc.constantFrom('=', '<>', '<', '<=', '>', '>='), left: tree, right: tree }),
      logical('AND'),
      logical('OR'),
      node('isNull', { negated, operand: tree }),
      node('in', { negated, operand: tree, list: list(1) }),
      node('between', { negated, operand: tree, low: tree, high: tree }),
      node('like', { negated, operand: tree, pattern: tree, escape: fc.constantFrom(undefined, '!', "'") }),
      node('case', {
        subject: fc.option(tree, { nil: undefined, freq: 2 }),
        branches: fc.array(fc.record({ when: tree, result: tree }), { minLength: 1, maxLength: 2 }),
        otherwise: fc.option(tree, { nil: undefined, freq: 2 }),
      }),
      node('cast', {
        operand: tree,
        to: fc.constantFrom('int', 'decimal(9,2)', 'nvarchar(max)').map(typeOf),
        lenient: fc.boolean(),
        style: fc.constantFrom(undefined, 105),
      }),
      node('call', { name: fc.constantFrom('LEFT', 'CONCAT'), args: list(0) }),
      node('call', { name: fc.constant('STRING_AGG'), args: list(1), withinGroup: keys }),
      node('call', {
        name: fc.constant('SUM'),
        args: list(1),
        over: fc.record({ partitionBy: list(0), orderBy: keys, rows: fc.record({ from: edge, to: edge }) }),
      }),
      node('declaredCall', { schema: name, name, args: list(0) }),
    ),
  };
});

// biome-ignore format: a table of words
const pieces = [
  'word', 'seven', 'leap', 'anyInt', 'yes', 'NULL', '1', '1.5', "'a'", "'", "''", '’', '"', '[', ']', '(', ')', ',', ';', '--', '/*', '*/', '\n', '\nGO\n',
  '$(x)', '\\', '+', '-', '*', '=', ' ', ' AND ', ' LIKE ', ' IS NULL', 'CASE WHEN ', ' THEN ', ' END', 'TRIM(', 'SUM(', 'ISNULL(', 'ROUND(', 'DATEADD(day,',
  'CAST(', ' AS int)', ' OVER (ORDER BY ', 'DROP TABLE x', 'SELECT 1', '#', '\0', '\ud800',
];
const piece = fc.constantFrom(...pieces);
const soup = fc.array(piece, { minLength: 1, maxLength: 7 }).map((parts) => parts.join(''));
const damaged = fc
  .tuple(typedFormulas(2), fc.nat(60), fc.nat(3), piece)
  .map(([text, at, cut, inserted]) => text.slice(0, at) + inserted + text.slice(at + cut));
const quoted = soup.map((text) => `word + '${text.replaceAll("'", "''")}'`);

/** What is left of the SQL outside its literals and quoted names. */
const code = (sql) => sql.replace(/'[^']*'|\[(?:[^\]]|\]\])*\]|"[^"]*"/g, '?');

describe('properties', () => {
  test('a printed formula parses back to the same tree', () => {
    const roundTrip = fc.property(trees, (tree) => {
      expect(shape(parseFormula(cell(printFormula(tree))))).toEqual({ formula: shape(tree) });
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 500 });
  });

  test('any text gives a diagnostic inside the cell, or SQL that is one expression', () => {
    let accepted = 0;
    const safe = fc.property(fc.oneof(soup, damaged, quoted, fc.string({ unit: 'binary' })), (text) => {
      const { expr, problems } = check(text);
      for (const { excerpt, ...found } of problems) {
        expect(explain(found, 'da').message).not.toContain('undefined');
        const { start, end } = excerpt.span;
        expect(start >= 0 && start <= end && end <= text.length).toBe(true);
      }
      for (const dialect of expr ? Object.values(dialects) : []) {
        if (formulaProblem({ expr, place }, dialect)) continue;
        const sql = dialect.expression(expr);
        expect(code(sql)).not.toMatch(/;|--|\/\*|'|\b(SELECT|DROP)\b/i);
        expect(sql).not.toMatch(dialect.name === 'sqlserver' ? /^GO$|\$\(|\0/m : /\0/);
        accepted++;
      }
    });
    fc.assert(safe, { seed: 2, numRuns: 3000 });
    expect(accepted).toBeGreaterThan(1000);
  });
});

test.each([
  ['a+b*c', 'a + b * c'],
  ['(a+b)*c', '(a + b) * c'],
  ['a-(b-c)', 'a - (b - c)'],
  ['((a-b))-c', 'a - b - c'],
  ['a or b and not c = 1', 'a OR (b AND NOT (c = 1))'],
  ['a between 1 and 2 and b', 'a BETWEEN 1 AND 2 AND b'],
  ['a != 1 or a !< 2 or a ≤ 3', 'a <> 1 OR a >= 2 OR a <= 3'],
  ['= trim( Navn ) -- renset', 'TRIM(Navn)'],
  ['isnull(Land,\u00a0‘DK’)', "ISNULL(Land, 'DK')"],
  ["DK'", "'DK'"],
  ["Hr. ' + Navn", "'Hr. ' + Navn"],
  ["+45'", "'+45'"],
  ["'Jens’ hus'", "'Jens’ hus'"],
  ["N'æ'", "'æ'"],
  ['a – 1', 'a - 1'],
  ['#dbo.Salg.Beløb#', 'dbo.Salg.Beløb'],
  ['"Kunde nr" + [a]]b]', '[Kunde nr] + [a]]b]'],
  ['dateadd(mm, 1, d)', 'DATEADD(month, 1, d)'],
  ['convert(numeric(9, 2), a)', 'CAST(a AS decimal(9,2))'],
  ['current_timestamp', 'GETDATE()'],
])('%s reads as %s', (written, expected) => {
  expect(canonical(written)).toBe(expected);
});

test('a sorting is a list of keys', () => {
  const { keys } = parseSorting(cell('order by Dato desc, LEN(Navn)'));
  expect(keys.map(({ value, descending }) => [printFormula(value), descending])).toEqual([
    ['Dato', true],
    ['LEN(Navn)', false],
  ]);
});

test.each([
  ['Direct move (convert to date)', true],
  ['Hvis kunden er aktiv, sættes feltet til 1', true],
  ['TRIM(Navn', false],
  ['CASE WHEN a = 1 THEN b', false],
  ['Pris * * 2', false],
])('%s is prose: %s', (text, expected) => {
  expect(looksLikeProse(text)).toBe(expected);
});
