import { expect, test } from 'vitest';
import { splitName } from '../../src/rules/names.ts';
import { valueType } from '../../src/rules/sql-type.ts';
import { commonType, fit, printType } from '../../src/rules/types.ts';
import { readValue } from '../../src/rules/values.ts';
import { exprOf, typeOf } from './formulas.js';

// biome-ignore format: a case a line
test.each([
  ['price + debt', 'decimal(11,3)'], ['price * debt', 'decimal(19,5)'], ['price / debt', 'decimal(22,12)'], ['price % debt', 'decimal(9,3)'],
  ['CAST(1 AS decimal(30,20)) * CAST(1 AS decimal(30,20))', 'decimal(38,17)'], ['seven + big', 'bigint'], ['cash * 2', 'money'], ['price * ratio', 'float'],
  ['SUM(price)', 'decimal(38,2)'], ['AVG(price)', 'decimal(38,6)'], ['SUM(tiny)', 'int'], ['seven > 1', 'bit'],
  ["narrow + '-' + digits", 'varchar(31)'], ['narrow + word', 'nvarchar(40)'], ['LEFT(word, 3)', 'nvarchar(3)'], ['TRIM(padded)', 'varchar(5)'],
  ["REPLACE(word, 'å', 'aa')", 'nvarchar(40)'], ["ISNULL(digits, 'Ikke oplyst')", 'varchar(11)'], ['REPLICATE(word, seven)', 'nvarchar(max)'],
  ['COALESCE(leap, stamp)', 'datetime2(6)'], ['DATEADD(day, 1, leap)', 'date'], ["DATEADD(day, 1, '2024-01-02')", 'datetime'],
  ['ABS(price)', 'decimal(9,2)'], ['ABS(yes)', 'float'], ['FLOOR(price)', 'decimal(9,0)'], ['CHAR(65)', 'char(1)'], ['COALESCE(NCHAR(65), padded)', 'nchar(5)'],
])('%s is %s', (formula, type) => {
  expect(printType(exprOf(formula).type.sql)).toBe(type);
});

// biome-ignore format: a case a line
test.each([
  ['varchar(10)', 'nvarchar(10)', 'fits', 'nvarchar(10)'], ['nvarchar(10)', 'varchar(20)', 'losesUnicode', 'nvarchar(20)'],
  ['varchar(11)', 'varchar(10)', 'narrows', 'varchar(11)'], ['int', 'decimal(10,0)', 'fits', 'decimal(10,0)'], ['int', 'decimal(10,2)', 'narrows', 'decimal(12,2)'],
  ['bigint', 'int', 'narrows', 'bigint'], ['datetime', 'date', 'narrows', 'datetime'], ['varchar(10)', 'int', 'converts', undefined],
  ['date', 'int', 'incompatible', undefined],
])('%s into %s: %s', (from, to, outcome, common) => {
  expect(fit(valueType(typeOf(from)), typeOf(to))).toBe(outcome);
  expect(commonType(typeOf(from), typeOf(to))).toEqual(common && typeOf(common));
});

// biome-ignore format: a case a line
test.each([
  ['12,5', 'decimal(5,2)', '12.50'], ['1,234', 'decimal(9,3)', undefined], ['1.000', 'int', undefined], ['1.005', 'decimal(5,2)', undefined],
  ['256', 'tinyint', undefined], ['Ja', 'bit', '1'], ['31-01-2024', 'date', '2024-01-31'], ['01/02/2024', 'date', undefined],
  ['2023-02-29', 'date', undefined], ['2024-01-31T8:00', 'datetime2', '2024-01-31 08:00:00'], ['0x0a', 'binary(2)', '0x0A00'], ['abc', 'char(2)', undefined],
])('the cell %s as %s is %s', (text, type, canonical) => {
  expect(readValue(text, typeOf(type))).toBe(canonical);
});

test.each([
  [' dbo . Kunde nr ', ['dbo', 'Kunde nr']],
  ['[D001-17-2.a] ."x""y".[b]]]', ['D001-17-2.a', 'x"y', 'b]']],
  ['dbo.', undefined],
  ['a[b]', undefined],
])('the name %s has the parts %j', (text, parts) => {
  expect(splitName(text)).toEqual(parts);
});
