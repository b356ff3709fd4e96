import { atom, binding, operand, type Printed } from '../../rules/print.ts';
import { digitsOf, ranges, type SqlType, typeKinds, type ValueType, valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { fit } from '../../rules/types.ts';
import { integerOf } from '../../rules/walk.ts';
import type { Spelling } from '../printer.ts';
import type { PostgresPrinter } from './expressions.ts';
import { as } from './types.ts';

export const leniency = (lenient: boolean): string[] => (lenient ? ['lenient => true'] : []);

export const isNeverNegative = ({ type }: Expr): boolean => (type.range?.[0] ?? -1) >= 0;

/** Which texts the support function to_number accepts. */
export function numberForm(type: SqlType | undefined): string {
  return `'${type === undefined ? 'float' : type.name.endsWith('money') ? 'money' : typeKinds[type.name]}'`;
}

function bounds(type: SqlType): string[] {
  if (typeKinds[type.name] === 'float') {
    const most = type.name === 'real' ? '3.4028234e38' : '1.7976931348623157e308';
    return [`-${most}`, most];
  }
  const { whole, scale } = digitsOf(type);
  const most = 10n ** BigInt(whole + scale) - 1n;
  return (ranges[type.name] ?? [-most, most]).map((units) => (scale === 0 ? String(units) : `${units}e-${scale}`));
}

/** A number that is already rounded, as the type. PostgreSQL's own check serves where it has the same range. */
export function limited(sql: PostgresPrinter, value: Printed, type: SqlType, lenient: boolean): Printed {
  const isChecked = !lenient && type.name !== 'tinyint' && !type.name.endsWith('money');
  return as(isChecked ? value : sql.support('in_range', value, ...bounds(type), ...leniency(lenient)), type);
}

/** Every digit of a number of any type. */
function exactly(sql: PostgresPrinter, value: Printed, { kind }: ValueType): Printed {
  if (kind === 'float') return sql.support('float_to_numeric', value);
  return kind === 'decimal' ? value : as(value, 'numeric');
}

export function toNumber(
  sql: PostgresPrinter,
  given: Printed,
  from: ValueType,
  to: SqlType,
  lenient: boolean,
): Printed {
  const kind = typeKinds[to.name];
  const isRead = from.kind === 'text' || from.kind === 'unknown' || from.assumed;
  let value = from.kind === 'bit' ? as(given, 'integer') : given;
  if (isRead) value = sql.support('to_number', value, numberForm(to), ...leniency(lenient));
  if (kind === 'bit') return atom(`(${operand(value, binding.sum)} <> 0)`);
  if (from.sql !== undefined && fit(from, to) === 'fits') return as(value, to);
  if (kind === 'float')
    return limited(sql, lenient && from.kind !== 'text' ? as(value, 'numeric') : value, to, lenient);
  const digits = from.kind === 'text' || from.kind === 'integer' ? value : exactly(sql, value, from);
  if (kind === 'decimal') {
    const isPlain = !lenient && to.name === 'decimal';
    return limited(sql, isPlain ? digits : atom(`round(${digits.text}, ${digitsOf(to).scale})`), to, lenient);
  }
  if (from.kind === 'text' || from.kind === 'integer' || from.sql?.scale === 0) return limited(sql, value, to, lenient);
  // Money is the one type that SQL Server rounds to a whole number.
  return limited(sql, atom(`${from.sql?.name.endsWith('money') ? 'round' : 'trunc'}(${digits.text})`), to, lenient);
}

/** PostgreSQL's functions answer in numeric or double precision, where SQL Server's keep the type. */
function typed(result: string, { sql }: ValueType): Printed | string {
  return sql === undefined ? result : as(result, sql);
}

const numeric = (sql: PostgresPrinter, expr: Expr): Printed =>
  expr.type.kind === 'decimal' || expr.type.kind === 'float' ? sql.print(expr) : as(sql.print(expr), 'numeric');

export const whole =
  (name: string): Spelling<PostgresPrinter> =>
  (sql, [value], { type }) => {
    if (type.kind !== 'integer') return sql.call(name, numeric(sql, value));
    return name === 'sign' ? typed(sql.call(name, numeric(sql, value)), type) : widened(sql, value, type);
  };

/** The small types are computed as their larger kin. */
export function widened(sql: PostgresPrinter, value: Expr, type: ValueType): Printed {
  if (value.type.kind === 'null') return as('NULL', 'numeric');
  return type.sql && type.sql.name !== value.type.sql?.name ? as(sql.print(value), type.sql) : sql.print(value);
}

export const round: Spelling<PostgresPrinter> = (sql, [value, decimals], { args: [, , cuts], type }) => {
  const digits = exactly(sql, sql.print(value), value.type);
  const [rounded, cut] = ['round', 'trunc'].map((name) => sql.call(name, digits, decimals)) as [string, string];
  const mode = cuts === undefined ? 0 : integerOf(cuts);
  if (cuts === undefined || mode !== undefined) return typed(mode === 0 ? rounded : cut, type);
  return typed(`CASE ${operand(sql.print(cuts), binding.sum)} WHEN 0 THEN ${rounded} ELSE ${cut} END`, type);
};

export const power: Spelling<PostgresPrinter> = (sql, [base, exponent], { type }) => {
  const result = atom(sql.call('power', as(sql.print(base), 'double precision'), exponent));
  if (type.sql === undefined || type.kind === 'float') return result;
  return toNumber(sql, result, valueType({ name: 'float' }), type.sql, false);
};
