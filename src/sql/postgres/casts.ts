import { printedType } from '../../rules/convert.ts';
import { atom, type Printed } from '../../rules/print.ts';
import {
  digitsOf,
  isNumeric,
  isPadded,
  isTemporal,
  isUnicode,
  lengthOf,
  type SqlType,
  typeKinds,
  type ValueType,
} from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { printType } from '../../rules/types.ts';
import { implicitCast } from '../../rules/values.ts';
import { integerOf } from '../../rules/walk.ts';
import { constantOf } from '../constants.ts';
import type { NodeOf } from '../printer.ts';
import { momentOf, momentToText, toMoment } from './dates.ts';
import type { PostgresPrinter } from './expressions.ts';
import { leniency, numberForm, toNumber } from './numbers.ts';
import { quoting } from './quoting.ts';
import { as } from './types.ts';

type Cast = NodeOf<'cast'>;

/** A value beside others that share `type`. PostgreSQL makes most such conversions by itself. */
export function converted(sql: PostgresPrinter, expr: Expr, type: ValueType): Printed {
  const from = expr.type;
  if (from.kind === 'unknown' || from.assumed) {
    if (isNumeric(type.kind) || type.kind === 'bit') {
      const number = sql.support('to_number', expr, numberForm(type.sql));
      return type.kind === 'bit' ? { text: `(${number.text} <> 0)`, binding: number.binding } : number;
    }
    if (type.kind === 'date' || type.kind === 'datetime') return momentOf(sql, expr);
    if (type.sql && type.kind !== 'text') return sql.print(implicitCast(expr, type.sql));
  }
  if (from.kind === 'bit' && type.kind !== 'bit') return as(sql.print(expr), 'integer');
  if (type.sql && from.sql && isPadded(type.sql) && lengthOf(from.sql) < lengthOf(type.sql)) {
    return sql.print(implicitCast(expr, type.sql));
  }
  const name = type.sql?.name;
  const needsCast = (name === 'real' || name === 'datetimeoffset') && from.sql?.name !== name;
  return sql.print(needsCast && type.sql ? implicitCast(expr, type.sql) : expr);
}

function constant(value: string, to: SqlType): Printed | undefined {
  const kind = typeKinds[to.name];
  if (kind === 'bit') return atom(String(value === '1'));
  if (kind === 'binary') return atom(`decode('${value.slice(2)}', 'hex')`);
  if (to.name === 'int' && /^\d+$/.test(value)) return atom(value);
  // A fraction must first be rounded to datetime's steps.
  if (to.name === 'datetime' && value.includes('.')) return undefined;
  // The seventh digit of a second is cut, since rounding it could reach the next day.
  const held = isTemporal(kind) ? value.replace(/(?<=\.\d{6})\d/, '') : value;
  return as(quoting.text(held.replace(/ 00:00:00$/, '')), to);
}

function printed(sql: PostgresPrinter, { operand: value, style }: Cast): Printed {
  const { kind, sql: type } = value.type;
  if (isTemporal(kind) || style !== undefined) return momentToText(sql, value, style);
  if (kind === 'text') return sql.print(value);
  if (kind === 'float') return sql.support('float_to_text', value);
  if (kind === 'guid') return atom(`upper(${as(sql.print(value), 'text').text})`);
  if (type === undefined) return sql.support('as_text', value);
  if (kind === 'bit') return as(as(sql.print(value), 'integer'), 'text');
  if (kind !== 'decimal') return as(sql.print(value), 'text');
  return as(
    `round(${as(sql.print(value), 'numeric').text}, ${type.name === 'decimal' ? digitsOf(type).scale : 2})`,
    'text',
  );
}

/** Text and dates are cut to the length. A number that is too long is an error, or for the small integers a star. */
function toText(sql: PostgresPrinter, node: Cast): Printed {
  const { operand: value, to, lenient } = node;
  const { kind, sql: from } = value.type;
  const length = lengthOf(to);
  let text = printed(sql, node);
  if (length < (from === undefined ? Number.POSITIVE_INFINITY : lengthOf(printedType(value)))) {
    if (isNumeric(kind) || kind === 'guid' || kind === 'xml') {
      const star = kind === 'integer' && from?.name !== 'bigint' && !isUnicode(to);
      text = sql.support('fit_text', text, String(length), ...(star ? ['star => true'] : leniency(lenient)));
    } else if (!isPadded(to)) text = atom(`left(${text.text}, ${length})`);
  }
  return isPadded(to) ? atom(`rpad(${text.text}, ${length})`) : text;
}

function toBytes(sql: PostgresPrinter, { operand: value, to }: Cast): Printed {
  const length = lengthOf(to);
  const bytes = sql.text(value);
  if (to.name === 'binary') return atom(`substr(${bytes} || decode(repeat('00', ${length}), 'hex'), 1, ${length})`);
  return Number.isFinite(length) ? atom(`substr(${bytes}, 1, ${length})`) : sql.print(value);
}

export function cast(sql: PostgresPrinter, node: Cast): Printed {
  const { operand: value, to, lenient } = node;
  const [from, kind] = [value.type.kind, typeKinds[to.name]];
  if (from === 'null') return as('NULL', kind === 'text' ? 'text' : to);
  if (from === 'condition') return atom(`coalesce(${sql.text(value)}, false)`);
  if (kind === 'bit' && integerOf(value) !== undefined && value.kind === 'number')
    return atom(String(integerOf(value) !== 0));
  const known = constantOf(node);
  const fixed = known === undefined ? undefined : constant(known, to);
  if (fixed !== undefined) return fixed;
  if (kind === 'text') return toText(sql, node);
  if (value.type.sql && printType(value.type.sql) === printType(to)) return sql.print(value);
  if (isTemporal(kind)) return toMoment(sql, node);
  if (kind === 'binary') return toBytes(sql, node);
  if (kind !== 'guid' && kind !== 'xml') return toNumber(sql, sql.print(value), value.type, to, lenient);
  const text = from === 'text' ? value : sql.support('as_text', value);
  return sql.support(kind === 'guid' ? 'to_guid' : 'to_xml', text, ...leniency(lenient));
}
