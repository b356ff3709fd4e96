import { binding, type Printed } from '../../rules/print.ts';
import { lengthOf } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { printType } from '../../rules/types.ts';
import type { Printer, Spelling, Spellings } from '../printer.ts';
import { exactlyEqual, matchable, roomy } from './text.ts';

const same: Spelling<Printer> = (sql, args, call) => sql.call(call.name, ...args) + sql.over(call);

const growing: Spelling<Printer> = (sql, [first, ...rest], { name, type }) =>
  sql.call(name, roomy(sql, first, type), ...rest);

/** A position in a max type is a bigint, and `roomy` makes one of any long text. */
const position = (call: string, { type }: Expr): string =>
  type.sql !== undefined && lengthOf(type.sql) > 4000 ? `CAST(${call} AS int)` : call;

const aggregate: Spelling<Printer> = (sql, [value], call) => {
  const subject = call.args.length === 0 ? '*' : matchable(sql.text(value), value.type);
  return `${call.name}(${call.distinct ? 'DISTINCT ' : ''}${subject})${sql.over(call)}`;
};

/** The fallback is converted to the value's type, so that must be the wider one. */
const neighbour: Spelling<Printer> = (sql, [value, ...rest], call) => {
  const shared = call.type.sql ? printType(call.type.sql) : call.type.kind === 'text' ? 'nvarchar(max)' : undefined;
  const isWide =
    call.args.length < 3 || shared === undefined || (value.type.sql && printType(value.type.sql) === shared);
  return sql.call(call.name, isWide ? value : `CAST(${sql.text(value)} AS ${shared})`, ...rest) + sql.over(call);
};

/** Monday is 0, whatever the session's first weekday. */
const daysFromMonday = (date: string): string => `(DATEPART(weekday, ${date}) + @@DATEFIRST + 5) % 7`;

function datePart(sql: Printer, part: Expr, moment: Expr): Printed | string {
  const [name, date] = [sql.text(part), sql.text(moment)];
  if (name === 'weekday') return { text: `${daysFromMonday(date)} + 1`, binding: binding.sum };
  if (name !== 'week') return `DATEPART(${name}, ${date})`;
  return { text: `(DATEPART(dayofyear, ${date}) - ${daysFromMonday(date)} + 12) / 7`, binding: binding.product };
}

/** weekday counts days, and DATEDIFF_BIG is not documented to take it. */
const difference: Spelling<Printer> = (sql, [part, ...rest], { name }) =>
  sql.call(name, sql.text(part) === 'weekday' ? 'day' : part, ...rest);

export const spellings: Spellings<Printer> = {
  IIF: (sql, [when, result, otherwise], { type }) =>
    sql.print({ kind: 'case', branches: [{ when, result }], otherwise, type }),
  COALESCE: same,
  // SQL Server's own ISNULL cuts the fallback to the length of the value.
  ISNULL: (sql, args) => sql.call('COALESCE', ...args),
  NULLIF: same,

  // LTRIM and RTRIM convert an untyped number, which TRIM refuses.
  TRIM: (sql, [text]) => (text.type.assumed ? `LTRIM(RTRIM(${sql.text(text)}))` : sql.call('TRIM', text)),
  LTRIM: same,
  RTRIM: same,
  UPPER: same,
  LOWER: same,
  REVERSE: same,
  LEFT: same,
  RIGHT: same,
  // Unlike its kin, SUBSTRING takes no number for a text.
  SUBSTRING: (sql, [text, ...rest]) =>
    sql.call('SUBSTRING', text.type.sql === undefined ? roomy(sql, text, text.type) : text, ...rest),
  LEN: (sql, [text]) => position(sql.call('LEN', text), text),
  REPLACE: growing,
  CHARINDEX: (sql, args) => position(sql.call('CHARINDEX', ...args), args[1]),
  CONCAT: growing,
  CONCAT_WS: (sql, [separator, first, ...rest], { type }) =>
    sql.call('CONCAT_WS', separator, roomy(sql, first, type), ...rest),
  REPLICATE: growing,
  STUFF: growing,
  CHAR: same,
  NCHAR: same,
  EXACT: (sql, [left, right]) => exactlyEqual(sql, left, right),
  EXACT_KEY: (sql, [text]) => `CAST(CAST(${sql.text(text)} AS nvarchar(4000)) AS varbinary(8000))`,

  ROUND: same,
  // SQL Server's own ABS has 38 digits, which costs a later product or quotient its decimals.
  ABS: (sql, args, { type }) =>
    type.sql?.name === 'decimal'
      ? `CAST(${sql.call('ABS', ...args)} AS ${printType(type.sql)})`
      : sql.call('ABS', ...args),
  FLOOR: same,
  CEILING: same,
  SIGN: same,
  POWER: same,
  SQRT: same,
  EXP: same,
  LOG: same,

  YEAR: same,
  MONTH: same,
  DAY: same,
  DATEPART: (sql, [part, moment]) => datePart(sql, part, moment),
  DATEADD: same,
  DATEDIFF: difference,
  DATEDIFF_BIG: difference,
  DATEFROMPARTS: same,
  EOMONTH: same,

  SUM: aggregate,
  COUNT: aggregate,
  MIN: aggregate,
  MAX: aggregate,
  AVG: aggregate,
  STRING_AGG: (sql, [text, separator], { type, withinGroup }) => {
    // The separator must be a literal, and no wider in kind than the text.
    const mark = sql.text(separator);
    const joined = sql.call('STRING_AGG', roomy(sql, text, mark.startsWith("'") ? type : { kind: 'text' }), mark);
    return withinGroup ? `${joined} WITHIN GROUP (${sql.orderBy(withinGroup)})` : joined;
  },

  ROW_NUMBER: same,
  RANK: same,
  DENSE_RANK: same,
  LAG: neighbour,
  LEAD: neighbour,
  // The default frame gives the same value, but refuses to sort by more than 900 bytes.
  FIRST_VALUE: (sql, args, call) =>
    same(sql, args, { ...call, over: call.over && { ...call.over, rows: call.over.rows ?? { from: null, to: 0 } } }),
  LAST_VALUE: same,

  LOAD_TIME: (sql) => sql.context.loadTime ?? '@LoadTime',
  LOAD_ID: (sql) => sql.context.loadId ?? '@LoadId',
  GETDATE: same,
  SYSDATETIME: same,
  GETUTCDATE: same,
  SYSUTCDATETIME: same,
};
