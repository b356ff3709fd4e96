import { arithmetic, atom, binding, operand, type Printed } from '../../rules/print.ts';
import { type SqlType, secondDigits, typeKinds } from '../../rules/sql-type.ts';
import { dateStyles } from '../../rules/styles.ts';
import { type DatePart, isTimePart } from '../../rules/syntax.ts';
import type { Expr } from '../../rules/tree.ts';
import { integerOf } from '../../rules/walk.ts';
import { isTimeOfDay } from '../constants.ts';
import { type NodeOf, refuse, type Spelling } from '../printer.ts';
import type { PostgresPrinter } from './expressions.ts';
import { leniency } from './numbers.ts';
import { as } from './types.ts';

const hasOffset = (expr: Expr): boolean => expr.type.sql?.name === 'datetimeoffset';
const inUtc = (value: Printed): Printed => atom(`timezone('UTC', ${value.text})`);
const onFirstDay = (time: Printed): Printed => arithmetic(as("'1900-01-01'", 'date'), '+', time);
const partOf = (expr: Expr): DatePart => (expr as NodeOf<'datePart'>).part as DatePart;

/** A date or time as the clock on the wall showed it, which a timestamptz has forgotten. */
export function momentOf(sql: PostgresPrinter, expr: Expr): Printed {
  if (hasOffset(expr)) refuse('sql-offset', {});
  return expr.type.kind === 'unknown' ? sql.support('to_moment', expr) : sql.print(expr);
}

/** PostgreSQL would take a date for a timestamptz, and so bring in the session's time zone. */
function timestampOf(sql: PostgresPrinter, expr: Expr): Printed {
  if (expr.type.kind === 'time') return onFirstDay(sql.print(expr));
  return expr.type.kind === 'datetime' ? momentOf(sql, expr) : as(momentOf(sql, expr), 'timestamp');
}

function rounded(sql: PostgresPrinter, value: Printed, to: SqlType, lenient: boolean): Printed {
  // PostgreSQL rounds up to 24:00, which any addition turns into 00:00.
  if (to.name === 'time' && secondDigits(to) < 6) return arithmetic(as(value, to), '+', atom("interval '0'"));
  const isOld = to.name === 'datetime' || to.name === 'smalldatetime';
  return isOld ? sql.support('round_moment', value, `'${to.name}'`, ...leniency(lenient)) : as(value, to);
}

/** The order of year, month and day in a style, with Y for a year of four digits. */
function fieldOrder(style: number): string {
  const form = (dateStyles[style] ?? '').replace(/[ T]?hh.*/, '');
  return form.replace('yyyy', 'Y').replace(/(.)\1/g, '$1').replace(/\W/g, '') || 'Ymd';
}

export function toMoment(sql: PostgresPrinter, { operand: value, to, style, lenient }: NodeOf<'cast'>): Printed {
  const from = value.type.kind;
  const isInstant = to.name === 'datetimeoffset';
  if (from === 'text' || from === 'unknown') {
    const mayLackDate = typeKinds[to.name] === 'time' || isTimeOfDay(value);
    const order = style === undefined ? (mayLackDate ? ["'Ymd'"] : []) : [`'${fieldOrder(style)}'`];
    const read = sql.support(isInstant ? 'to_instant' : 'to_moment', value, ...order, ...leniency(lenient));
    return rounded(sql, read, to, lenient);
  }
  if (isInstant && hasOffset(value)) return as(sql.print(value), to);
  if (isInstant) return as(inUtc(timestampOf(sql, value)), to);
  return rounded(
    sql,
    from === 'time' && to.name !== 'time' ? timestampOf(sql, value) : momentOf(sql, value),
    to,
    lenient,
  );
}

// biome-ignore format: a table of patterns
const patterns: Readonly<Record<string, string>> = {
  yyyy: 'YYYY', yy: 'YY', mm: 'MM', dd: 'DD', hh: 'HH24', mi: 'MI', ss: 'SS', T: '"T"', Z: '',
};

export function momentToText(sql: PostgresPrinter, value: Expr, style = 121): Printed {
  const { kind, sql: type } = value.type;
  let form = dateStyles[style] ?? '';
  if (kind === 'date') form = form.replace(/[ T]hh.*/, '');
  if (kind === 'time') form = form.replace(/.*(?=hh)/, '');
  const digits = type === undefined || type.name === 'smalldatetime' ? 3 : secondDigits(type);
  const fraction = digits === 0 ? '' : digits === 7 ? '.FF6"0"' : `.FF${digits}`;
  const pattern = form.replace(/\.mmm|yyyy|yy|mm|dd|hh|mi|ss|T|Z/g, (field) => patterns[field] ?? fraction);
  const moment = timestampOf(sql, value);
  const text = `to_char(${moment.text}, '${pattern}')`;
  // The ISO 8601 styles leave out a fraction that is zero.
  return atom(style >= 126 && pattern.includes('.FF') ? `regexp_replace(${text}, '[.]0+$', '')` : text);
}

// biome-ignore format: a table of words
const fields: Readonly<Partial<Record<DatePart, string>>> = { dayofyear: 'doy', iso_week: 'week', weekday: 'isodow' };

export function datePart(sql: PostgresPrinter, part: DatePart, expr: Expr): Printed {
  const moment = expr.type.kind === 'unknown' ? timestampOf(sql, expr) : momentOf(sql, expr);
  const extract = (field: string): string => `extract(${field} FROM ${moment.text})`;
  if (part === 'week') return as(`div(${extract('doy')} - ${extract('isodow')} + 13, 7)`, 'integer');
  if (part === 'second') return as(`floor(${extract('second')})`, 'integer');
  if (part === 'millisecond') return as(`mod(floor(${extract('milliseconds')}), 1000)`, 'integer');
  return as(extract(fields[part] ?? part), 'integer');
}

export const namedPart: Spelling<PostgresPrinter> = (sql, [part, moment]) => datePart(sql, partOf(part), moment);

// biome-ignore format: a table of words
const steps: Readonly<Partial<Record<DatePart, string>>> = { quarter: '3 months', dayofyear: '1 day', weekday: '1 day' };

function shifted(sql: PostgresPrinter, moment: Printed, count: Expr, step: string): Printed {
  const interval = atom(`interval '${step}'`);
  return arithmetic(moment, '+', integerOf(count) === 1 ? interval : arithmetic(sql.print(count), '*', interval));
}

export const dateAdd: Spelling<PostgresPrinter> = (sql, [partName, count, moment]) => {
  const part = partOf(partName);
  const step = steps[part] ?? `1 ${part}`;
  const type = moment.type.sql;
  if (hasOffset(moment) && !/year$|month/.test(step)) return inUtc(shifted(sql, inUtc(sql.print(moment)), count, step));
  if (type?.name === 'date' && step === '1 day') return arithmetic(sql.print(moment), '+', sql.print(count));
  const result = shifted(sql, momentOf(sql, moment), count, step);
  const needsRounding =
    type?.name === 'date' || part === 'millisecond' || (type?.name === 'smalldatetime' && isTimePart(part));
  return type !== undefined && needsRounding ? rounded(sql, result, type, false) : result;
};

export const dateDiff: Spelling<PostgresPrinter> = (sql, [partName, from, to], { name }) => {
  const part = partOf(partName);
  if (name === 'DATEDIFF' && part === 'day' && from.type.kind === 'date' && to.type.kind === 'date') {
    return arithmetic(sql.print(to), '-', sql.print(from));
  }
  const instant = (expr: Expr): Printed => (hasOffset(expr) ? inUtc(sql.print(expr)) : timestampOf(sql, expr));
  const count = sql.support('datediff', `'${part}'`, instant(from), instant(to));
  return name === 'DATEDIFF' ? as(count, 'integer') : count;
};

export const endOfMonth: Spelling<PostgresPrinter> = (sql, [moment], { args: [, months] }) => {
  const first = atom(`date_trunc('month', ${timestampOf(sql, moment).text})`);
  const start = months ? shifted(sql, first, months, '1 month') : first;
  return as(`(${operand(start, binding.sum)} + interval '1 month -1 day')`, 'date');
};
