import { answers } from '../language/keywords.ts';
import {
  decimalType,
  digitsOf,
  lengthOf,
  ranges,
  type SqlType,
  secondDigits,
  textType,
  typeKinds,
  valueType,
} from './sql-type.ts';
import type { Expr } from './tree.ts';

// 1,234 is a thousand to some readers and one to others.
const withPoint = (text: string): string => (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text) ? text : text.replace(',', '.'));

function readExact(text: string, type: SqlType): string | undefined {
  const match = /^([+-]?)(?=\.?\d)0*(?!0)(\d*)(?:\.(\d*))?$/.exec(withPoint(text));
  if (match === null) return undefined;
  const [, sign, whole = '', written = ''] = match;
  const digits = digitsOf(type);
  // Where a whole number is due, 1.000 is more likely a Danish thousand than one.
  if (digits.scale === 0 && written.length === 3) return undefined;
  if (whole.length > digits.whole || /[1-9]/.test(written.slice(digits.scale))) return undefined;
  const fraction = written.slice(0, digits.scale).padEnd(digits.scale, '0');
  const units = BigInt(`${sign}0${whole}${fraction}`);
  const range = ranges[type.name];
  if (range !== undefined && (units < range[0] || units > range[1])) return undefined;
  return `${units < 0n ? '-' : ''}${whole || '0'}${fraction && `.${fraction}`}`;
}

function readFloat(text: string, type: SqlType): string | undefined {
  const plain = withPoint(text);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return undefined;
  const value = Number(plain);
  return Number.isFinite(type.name === 'real' ? Math.fround(value) : value) ? String(value) : undefined;
}

function readDay(text: string, type: SqlType): string | undefined {
  const iso = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  // Danish Excel writes the day first, with hyphens or points. Slashes could be either order.
  const danish = /^(\d\d?)[-.](\d\d?)[-.](\d{4})$/.exec(text);
  const [year, month = '', day = ''] = iso?.slice(1) ?? danish?.slice(1).reverse() ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (new Date(`${date}T00:00:00Z`).toJSON()?.slice(0, 10) !== date || date < '0001') return undefined;
  if (type.name === 'datetime' && date < '1753') return undefined;
  return type.name === 'smalldatetime' && (date < '1900' || date > '2079-06-06') ? undefined : date;
}

function readClock(text: string, type: SqlType): string | undefined {
  const match = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?$/.exec(text);
  if (match === null) return undefined;
  const [, hour = '', minute, second = '00', written = ''] = match;
  const fraction = written.replace(/0+$/, '');
  if (fraction.length > secondDigits(type) || (type.name === 'smalldatetime' && second !== '00')) return undefined;
  return `${hour.padStart(2, '0')}:${minute}:${second}${fraction && `.${fraction}`}`;
}

function readMoment(text: string, type: SqlType): string | undefined {
  const [, dayText = '', clockText = '0:00', zone] =
    /^([\d.-]+)(?:[T ]([\d:.,]+) ?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?)?$/.exec(text) ?? [];
  const [day, clock] = [readDay(dayText, type), readClock(clockText, type)];
  if (day === undefined || clock === undefined) return undefined;
  const offset = zone === undefined || zone === 'Z' ? '+00:00' : zone;
  if (type.name === 'datetimeoffset') return `${day} ${clock}${offset}`;
  if (offset !== '+00:00') return undefined;
  if (type.name === 'date') return clock === '00:00:00' ? day : undefined;
  return `${day} ${clock}`;
}

function readBytes(text: string, type: SqlType): string | undefined {
  const counted = type.name === 'rowversion' && /^\d{1,18}$/.test(text);
  const hex = counted ? BigInt(text).toString(16).padStart(16, '0') : /^0x((?:[0-9a-f]{2})*)$/i.exec(text)?.[1];
  if (hex === undefined || hex.length > 2 * lengthOf(type)) return undefined;
  const width = type.name === 'binary' || type.name === 'rowversion' ? 2 * lengthOf(type) : 0;
  return `0x${hex.toUpperCase().padEnd(width, '0')}`;
}

/**
 * The canonical text of a literal cell, or undefined where it does not fit the type or could mean two things:
 * `1`, `12.50`, `2024-01-31`, `2024-01-31 08:00:00.5`, `08:00:00`, `0x0A`, a GUID in upper case.
 */
export function readValue(text: string, type: SqlType): string | undefined {
  const trimmed = text.trim();
  switch (typeKinds[type.name]) {
    case 'text':
    case 'xml':
      return text.length <= lengthOf(type) ? text : undefined;
    case 'bit': {
      const answer = answers.read(trimmed);
      return answer && (answer === 'yes' ? '1' : '0');
    }
    case 'integer':
    case 'decimal':
      return readExact(trimmed, type);
    case 'float':
      return readFloat(trimmed, type);
    case 'date':
    case 'datetime':
      return readMoment(trimmed, type);
    case 'time':
      return readClock(trimmed, type);
    case 'binary':
      return readBytes(trimmed, type);
    case 'guid':
      return /^\{?([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\}?$/i.exec(trimmed)?.[1]?.toUpperCase();
  }
}

/** Text that a Western code page holds is varchar, so that 'Århus' can go into a varchar column unremarked. */
export function textLiteral(value: string): Expr {
  return { kind: 'text', value, type: valueType(textType(value.length, /[^\0-\x7f\xa0-\xff]/.test(value))) };
}

function numberType(digits: string): SqlType {
  if (/e/i.test(digits)) return { name: 'float' };
  const [whole = '', fraction] = digits.replace(/^0+/, '').split('.');
  if (fraction === undefined && Number(whole) <= 2 ** 31 - 1) return { name: 'int' };
  const scale = fraction?.length ?? 0;
  return decimalType(Math.max(1, whole.length + scale), scale);
}

export function negation(operand: Expr): Expr {
  const { kind, sql, range } = operand.type;
  const signed: SqlType | undefined = sql?.name === 'tinyint' ? { name: 'smallint' } : sql;
  return { kind: 'negate', operand, type: { kind, sql: signed, range: range && [0 - range[1], 0 - range[0]] } };
}

export function numberLiteral(digits: string): Expr {
  if (digits.startsWith('-')) return negation(numberLiteral(digits.slice(1)));
  const sql = numberType(digits);
  const value = Number(digits);
  return {
    kind: 'number',
    digits,
    type: sql.name === 'int' ? { kind: 'integer', sql, range: [value, value] } : valueType(sql),
  };
}

export function implicitCast(operand: Expr, to: SqlType): Expr {
  return { kind: 'cast', operand, to, lenient: false, implicit: true, type: valueType(to) };
}

/** A canonical value as an expression of its type. Without a type it is text, which the engine converts. */
export function literal(text: string | null, type: SqlType | undefined): Expr {
  const nothing: Expr = { kind: 'null', type: { kind: 'null' } };
  if (type === undefined) return text === null ? nothing : textLiteral(text);
  if (text === null) return implicitCast(nothing, type);
  const kind = typeKinds[type.name];
  if (kind === 'text') return textLiteral(text);
  const isNumber = kind === 'integer' || kind === 'decimal' || kind === 'bit';
  const value = isNumber ? numberLiteral(text) : textLiteral(text);
  return type.name === 'int' && value.type.kind === 'integer' ? value : implicitCast(value, type);
}
