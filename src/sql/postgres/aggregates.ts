import { atom, type Printed } from '../../rules/print.ts';
import { digitsOf } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { type NodeOf, refuse, type Spelling } from '../printer.ts';
import { converted } from './casts.ts';
import { alphabetical, matchable } from './comparisons.ts';
import type { PostgresPrinter } from './expressions.ts';
import { isNeverNegative, widened } from './numbers.ts';
import { as } from './types.ts';

function over(sql: PostgresPrinter, name: string, value: Printed | string, call: NodeOf<'call'>): string {
  return `${name}(${call.distinct ? 'DISTINCT ' : ''}${typeof value === 'string' ? value : value.text})${sql.over(call)}`;
}

export const count: Spelling<PostgresPrinter> = (sql, [value], call) => {
  const counted = call.args.length === 0 ? '*' : call.distinct ? matchable(sql, value) : sql.print(value);
  return as(over(sql, 'count', counted, call), 'integer');
};

export const sum: Spelling<PostgresPrinter> = (sql, [value], call) => {
  const { kind, sql: type } = call.type;
  const total = over(sql, 'sum', kind === 'float' ? widened(sql, value, call.type) : sql.print(value), call);
  return kind === 'integer' && type ? as(total, type) : total;
};

export const average: Spelling<PostgresPrinter> = (sql, [value], call) => {
  const { kind, sql: type } = call.type;
  const number = sql.print(value);
  if (kind === 'float') return over(sql, 'avg', number, call);
  // The sum of an untyped column keeps its kind, so whole numbers are still divided as such.
  const [total, rows] = [over(sql, 'sum', number, call), over(sql, 'count', number, call)];
  if (type === undefined) return `(${total} / ${rows})`;
  // SQL Server fails where the sum does not fit the type.
  const quotient = sql.support(
    'divide',
    kind === 'integer' ? as(total, type) : total,
    rows,
    String(digitsOf(type).scale),
  );
  return kind === 'integer' ? as(quotient, type) : quotient;
};

export const extreme: Spelling<PostgresPrinter> = (sql, [value], call) => {
  const [name, printed] = [call.name.toLowerCase(), sql.print(value)];
  switch (value.type.kind) {
    case 'text':
      return over(sql, name, alphabetical(printed), call);
    case 'bit':
      return over(sql, name === 'min' ? 'bool_and' : 'bool_or', printed, call);
    case 'binary':
      return `decode(${over(sql, name, `encode(${printed.text}, 'hex') COLLATE "C"`, call)}, 'hex')`;
    case 'guid':
      return refuse('sql-guid-extreme', { name: call.name });
    default:
      return over(sql, name, printed, call);
  }
};

export const joined: Spelling<PostgresPrinter> = (sql, [text, separator], { withinGroup }) =>
  `string_agg(${sql.text(text)}, ${sql.text(separator)}${withinGroup ? ` ${sql.orderBy(withinGroup)}` : ''})`;

/** PostgreSQL would look the other way for a negative distance, where SQL Server fails. */
function distance(sql: PostgresPrinter, rows: Expr): Printed {
  return isNeverNegative(rows) ? sql.print(rows) : as(sql.support('in_range', rows, '0', '2147483647'), 'integer');
}

export const windowed: Spelling<PostgresPrinter> = (sql, _, call) => {
  // The value and the fallback share a type; between them stands the distance.
  const args = call.args.map((arg, index) => {
    if (index === 1) return distance(sql, arg);
    const value = converted(sql, arg, call.type);
    // These functions take any type, so they cannot tell a literal's.
    return call.type.kind === 'text' && value.text.endsWith("'") ? as(value, 'text') : value;
  });
  return atom(sql.call(call.name.toLowerCase(), ...args) + sql.over(call));
};
