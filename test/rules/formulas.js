import { explain } from '../../src/diagnostics/diagnostic.ts';
import { checkFormula, declareFunctions } from '../../src/rules/check.ts';
import { parseFormula } from '../../src/rules/parse.ts';
import { valueType } from '../../src/rules/sql-type.ts';
import { readType } from '../../src/rules/types.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { dialectOf } from '../../src/sql/dialect.ts';

export const place = { file: 'test.xlsx', sheet: 'Ark1', row: 2, column: 4 };
export const cell = (text) => ({ text, place });
export const typeOf = (text) => readType(cell(text));

export const dialects = {
  sqlserver: dialectOf('sqlserver', resolveSettings()),
  postgres: dialectOf('postgres', resolveSettings()),
};

/** Each column's type and value. A name that starts with `any` has no type as far as formulas know. */
export const row = {
  word: ['nvarchar(20)', 'Blåbærgrød'],
  spaced: ['nvarchar(20)', '  Ab  '],
  narrow: ['varchar(20)', 'Ab  '],
  padded: ['char(5)', 'Ab'],
  blank: ['nvarchar(20)', ''],
  noText: ['nvarchar(20)', null],
  long: ['nvarchar(max)', 'Lang tekst'],
  memo: ['ntext', '20240229'],
  digits: ['varchar(10)', '0042'],
  seven: ['int', '7'],
  minus: ['int', '-7'],
  zero: ['int', '0'],
  noInt: ['int', null],
  tiny: ['tinyint', '200'],
  small: ['smallint', '-300'],
  big: ['bigint', '5000000000'],
  price: ['decimal(9,2)', '12.50'],
  debt: ['decimal(9,3)', '-2.675'],
  cash: ['money', '10.6496'],
  ratio: ['float', '2.5'],
  single: ['real', '0.1'],
  yes: ['bit', '1'],
  nay: ['bit', '0'],
  noBit: ['bit', null],
  leap: ['date', '2024-02-29'],
  ultimo: ['date', '2024-01-31'],
  noDate: ['date', null],
  stamp: ['datetime2(6)', '2023-12-31 23:59:58.765432'],
  old: ['datetime', '2024-01-02 03:04:05.007'],
  clock: ['time(3)', '08:30:15.25'],
  zoned: ['datetimeoffset(0)', '2024-01-01 00:30:00+01:00'],
  id: ['uniqueidentifier', '6F9619FF-8B86-D011-B42D-00C04FC964FF'],
  bytes: ['varbinary(4)', '0x0A0B'],
  anyText: ['nvarchar(20)', 'Ab '],
  anyDigits: ['varchar(10)', '12'],
  anyDanish: ['varchar(10)', '01-02-2024'],
  anyIso: ['varchar(10)', '2024-02-01'],
  anyOld: ['datetime', '2024-01-02 03:04:05.007'],
  anyInt: ['int', '12'],
  anyDecimal: ['decimal(5,2)', '12.75'],
  anyBit: ['bit', '1'],
  anyDate: ['date', '2024-02-29'],
};

const functions = declareFunctions({ 'dbo.Twice': { parameters: ['int'], returns: 'int' } }, place, () => {});

function scopeOf(columns) {
  const nodes = Object.entries(columns).map(([name, [type]]) => {
    const known = name.startsWith('any') ? undefined : typeOf(type);
    return [name, { kind: 'column', source: '', name, type: valueType(known) }];
  });
  const byName = new Map(nodes);
  return { functions, resolve: (parts) => byName.get(parts.join('.')) };
}

const rowScope = scopeOf(row);

/** The checked formula, or what is wrong with it. */
export function check(text, { want = 'value', columns } = {}) {
  const parsed = parseFormula(cell(text));
  if (parsed.problem) return { problems: [parsed.problem] };
  const problems = [];
  const scope = columns ? scopeOf(columns) : rowScope;
  return { expr: checkFormula(parsed.formula, cell(text), scope, want, (found) => problems.push(found)), problems };
}

export function exprOf(text, options) {
  const { expr, problems } = check(text, options);
  if (expr) return expr;
  throw new Error(`${text}: ${problems.map((found) => explain(found, 'en').message).join(' ') || 'unknown column'}`);
}
