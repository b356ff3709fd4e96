import { expect, test } from 'vitest';
import { planStorage } from '../../src/plan/deploy/storage.ts';
import { modelOf } from '../support/spec.js';

const printed = (...mappings) =>
  planStorage(modelOf({ mappings })).sources.flatMap(({ columns }) =>
    columns.filter(({ isPrinted }) => isPrinted).map(({ name }) => name),
  );
const copy = (from, to, rest) => ({ name: `To${to}`, from, to, columns: { A: '', B: '' }, ...rest });
const using = (rule, from = 'Src', virtuals = {}) => ({
  name: 'M',
  from,
  to: 'Out',
  virtuals,
  columns: { A: '', B: '', X: rule },
});

test.each([
  ['LEFT(A, 4)', ['A']],
  ['CAST(A AS varchar(30))', ['A']],
  ["CONCAT(COALESCE(A, B), '')", ['A', 'B']],
  ["CONCAT(A * 2, '')", ['A']],
  ['UPPER(LAG(A) OVER (ORDER BY B))', ['A']],
  [{ sourceColumn: 'B', dataType: 'nvarchar(30)' }, ['B']],
  ['CONVERT(varchar(30), A, 121)', []],
  ['CONCAT(YEAR(A), CAST(B AS int))', []],
  [{ sourceColumn: 'B', dataType: 'date' }, []],
])('%j turns the untyped columns %j into text', (rule, columns) => {
  expect(printed(using(rule))).toEqual(columns);
});

test('a value is followed through virtual columns, steps and tables that take their types from a source', () => {
  const chain = [copy('Src', 'Stage'), copy('Stage', 'Step', { loadType: 'Mellemtrin' })];
  expect(printed(...chain, using('UPPER(V)', 'Step', { V: 'NULLIF(B, B)' }))).toEqual(['B']);
});
