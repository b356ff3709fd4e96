import { atom, binding, operand, type Printed, test } from '../../rules/print.ts';
import type { Expr } from '../../rules/tree.ts';
import { integerOf } from '../../rules/walk.ts';
import { refuse, type Spelling, type Spellings } from '../printer.ts';
import { average, count, extreme, joined, sum, windowed } from './aggregates.ts';
import { converted } from './casts.ts';
import { choice, comparing } from './comparisons.ts';
import { dateAdd, dateDiff, datePart, endOfMonth, namedPart } from './dates.ts';
import type { PostgresPrinter } from './expressions.ts';
import { isNeverNegative, power, round, whole, widened } from './numbers.ts';
import type { SupportFunction } from './support.ts';

type Postgres = Spelling<PostgresPrinter>;

/** Only a parameter for text can still hold a bare NULL. */
const argumentsOf = (sql: PostgresPrinter, args: readonly Expr[]): Printed[] => args.map((arg) => sql.textual(arg));

const builtIn =
  (name: string): Postgres =>
  (sql, args) =>
    sql.call(name, ...argumentsOf(sql, args));

const supported =
  (name: SupportFunction): Postgres =>
  (sql, args) =>
    sql.support(name, ...argumentsOf(sql, args));

/** Such text is found alike with and without regard to case. */
const isCaseless = (expr: Expr): boolean => expr.kind === 'text' && /^[^\p{Cased}]+$/u.test(expr.value);

const coalesce: Postgres = (sql, args, { type }) =>
  sql.call('coalesce', ...args.map((arg) => converted(sql, arg, type)));

const nullIf: Postgres = (sql, [value, unwanted]) => {
  if (value.type.kind === 'text' && unwanted.type.kind === 'text') return sql.support('null_if', value, unwanted);
  const compared = comparing(sql, [value, unwanted], false);
  const [a, b, kept] = [compared(value), compared(unwanted), sql.print(value)];
  // nullif would give back the value as it was compared, in the other's type.
  const keepsType = value.type.kind === unwanted.type.kind || unwanted.type.kind === 'integer';
  if (a.text === kept.text && keepsType) return sql.call('nullif', a, b);
  return `CASE WHEN ${test(a, `= ${operand(b, binding.sum)}`).text} THEN NULL ELSE ${kept.text} END`;
};

const character =
  (page: string): Postgres =>
  (sql, [code]) => {
    const known = integerOf(code);
    if (known === 0 || (page === 'unicode' && known !== undefined && known >= 0xd800 && known <= 0xdfff)) {
      refuse('sql-character', { code: known });
    }
    return known !== undefined && known > 0 && known < 128
      ? `chr(${known})`
      : sql.support('code_to_text', code, `'${page}'`);
  };

const utcNow = (): string => "timezone('UTC', statement_timestamp())";

export const spellings: Spellings<PostgresPrinter> = {
  IIF: (sql, [when, result, otherwise], { type }) =>
    choice(sql, { kind: 'case', branches: [{ when, result }], otherwise, type }),
  COALESCE: coalesce,
  ISNULL: coalesce,
  NULLIF: nullIf,

  TRIM: builtIn('btrim'),
  LTRIM: builtIn('ltrim'),
  RTRIM: builtIn('rtrim'),
  UPPER: supported('upper_case'),
  LOWER: supported('lower_case'),
  REVERSE: builtIn('reverse'),
  // Unlike left and right, substr refuses a negative count.
  LEFT: (sql, [text, length]) =>
    isNeverNegative(length) ? sql.call('left', text, length) : sql.call('substr', sql.textual(text), '1', length),
  RIGHT: (sql, [text, length]) =>
    isNeverNegative(length)
      ? sql.call('right', text, length)
      : `reverse(${sql.call('substr', sql.call('reverse', sql.textual(text)), '1', length)})`,
  SUBSTRING: builtIn('substr'),
  LEN: (sql, [text]) => `length(rtrim(${sql.textual(text).text}))`,
  REPLACE: (sql, args, call) => (isCaseless(args[1]) ? builtIn('replace') : supported('replace_text'))(sql, args, call),
  CHARINDEX: (sql, args, call) =>
    call.args.length === 2 && isCaseless(args[0])
      ? sql.call('strpos', args[1], args[0])
      : supported('charindex')(sql, args, call),
  CONCAT: builtIn('concat'),
  CONCAT_WS: (sql, [separator, ...values]) =>
    sql.call('concat_ws', separator.kind === 'text' ? separator : sql.call('coalesce', separator, "''"), ...values),
  REPLICATE: (sql, args, call) =>
    (isNeverNegative(args[1]) ? builtIn('repeat') : supported('replicate'))(sql, args, call),
  STUFF: supported('stuff'),
  CHAR: character('windows-1252'),
  NCHAR: character('unicode'),
  EXACT: (sql, [left, right]) => test(sql.textual(left), `= ${operand(sql.textual(right), binding.sum)}`),
  EXACT_KEY: (sql, [text]) => `convert_to(left(${sql.text(text)}, 4000), 'UTF8')`,

  ROUND: round,
  ABS: (sql, [value], { type }) => sql.call('abs', widened(sql, value, type)),
  FLOOR: whole('floor'),
  CEILING: whole('ceiling'),
  SIGN: whole('sign'),
  POWER: power,
  SQRT: builtIn('sqrt'),
  EXP: builtIn('exp'),
  LOG: builtIn('ln'),

  YEAR: (sql, [moment]) => datePart(sql, 'year', moment),
  MONTH: (sql, [moment]) => datePart(sql, 'month', moment),
  DAY: (sql, [moment]) => datePart(sql, 'day', moment),
  DATEPART: namedPart,
  DATEADD: dateAdd,
  DATEDIFF: dateDiff,
  DATEDIFF_BIG: dateDiff,
  DATEFROMPARTS: (sql, [year, month, day]) => {
    const range = year.type.range;
    const isValid = range !== undefined && range[0] >= 1 && range[1] <= 9999;
    return sql.call(
      'make_date',
      isValid ? year : `${sql.support('in_range', year, '1', '9999').text}::integer`,
      month,
      day,
    );
  },
  EOMONTH: endOfMonth,

  SUM: sum,
  COUNT: count,
  MIN: extreme,
  MAX: extreme,
  AVG: average,
  STRING_AGG: joined,

  ROW_NUMBER: windowed,
  RANK: windowed,
  DENSE_RANK: windowed,
  LAG: windowed,
  LEAD: windowed,
  FIRST_VALUE: windowed,
  LAST_VALUE: windowed,

  LOAD_TIME: (sql) => sql.context.loadTime ?? 'load_time',
  LOAD_ID: (sql) => sql.context.loadId ?? 'load_id',
  GETDATE: (sql) => sql.support('round_moment', sql.support('server_time'), "'datetime'"),
  SYSDATETIME: (sql) => sql.support('server_time'),
  GETUTCDATE: (sql) => sql.support('round_moment', atom(utcNow()), "'datetime'"),
  SYSUTCDATETIME: utcNow,
};
