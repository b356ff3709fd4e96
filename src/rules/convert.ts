import {
  digitsOf,
  isNumeric,
  isTemporal,
  isUnicode,
  lengthOf,
  type SqlType,
  type TypeName,
  textType,
  typeKinds,
} from './sql-type.ts';
import type { Expr } from './tree.ts';
import { fit } from './type-fit.ts';
import { implicitCast, readValue } from './values.ts';

export const anyText: SqlType = { name: 'nvarchar', length: 'max' };
const intWidth = 11;

// biome-ignore format: a table of sizes
const printedWidths: Readonly<Partial<Record<TypeName, number>>> = {
  bit: 1, tinyint: 3, smallint: 6, int: intWidth, bigint: 20, float: 23, real: 23, date: 10, time: 16, smalldatetime: 23,
  datetime: 23, datetime2: 27, datetimeoffset: 34, uniqueidentifier: 36,
};

/** A text type that holds any value of this expression. */
export function printedType({ type: { sql, range } }: Expr): SqlType {
  if (sql === undefined) return textType(50, false);
  if (range !== undefined) return textType(Math.max(...range.map((bound) => String(bound).length)), false);
  if (typeKinds[sql.name] !== 'decimal')
    return textType(printedWidths[sql.name] ?? lengthOf(sql), sql.name === 'xml' || isUnicode(sql));
  return textType(digitsOf(sql).whole + digitsOf(sql).scale + 3, false);
}

/** datetime prints with the month's name in the connection's language unless it is given a style. */
export function needsStyle({ type }: Expr): boolean {
  return type.sql?.name === 'datetime' || type.sql?.name === 'smalldatetime';
}

export function asText(expr: Expr, to: SqlType = printedType(expr)): Expr {
  const cast = implicitCast(expr, to);
  return cast.kind === 'cast' && needsStyle(expr) ? { ...cast, style: 121 } : cast;
}

/** A date or time that every language setting reads alike. */
export function isIsoText(text: string): boolean {
  const type: SqlType = /^\s*\d\d?:/.test(text) ? { name: 'time', scale: 7 } : { name: 'datetimeoffset', scale: 7 };
  return /^\s*(\d{4}|\d\d?:)[^,]*$/.test(text) && readValue(text, type) !== undefined;
}

/** Whether SQL Server converts this text literal to the type, and to the same value on every connection. */
export function readsAs(text: string, to: SqlType): boolean {
  const kind = typeKinds[to.name];
  if (text.trim() === '') return to.name !== 'decimal' && kind !== 'guid';
  if (isTemporal(kind)) return isIsoText(text);
  if (kind === 'bit') return /^ *(true|false|[+-]?\d+) *$/i.test(text);
  if (kind === 'integer') return /^ *[+-]?\d+ *$/.test(text);
  if (kind === 'decimal' && /e/i.test(text)) return false;
  if (isNumeric(kind)) return !text.includes(',') && readValue(text, { name: 'float' }) !== undefined;
  return readValue(text, to) !== undefined;
}

/**
 * The value as a column of this type stores it. Text and binary values keep their length,
 * so that the engine refuses one that is too long instead of cutting it short.
 */
export function convertTo(expr: Expr, type: SqlType): Expr {
  const value = expr.type.kind === 'condition' ? implicitCast(expr, { name: 'bit' }) : expr;
  const [from, kind] = [value.type.kind, typeKinds[type.name]];
  if (from === 'null') return implicitCast(value, type);
  if (kind === 'text' && from === 'unknown') {
    // It may be an int, which SQL Server stores as * in a varchar that is too short.
    const mayBecomeStar = !isUnicode(type) && lengthOf(type) < intWidth;
    return mayBecomeStar ? asText(value, anyText) : { ...value, type: { kind: 'text', assumed: true } };
  }
  if (kind === 'text') return from === 'text' ? value : asText(value);
  if (kind === 'binary') return value;
  const isWidening = from === kind || (from === 'integer' && kind === 'decimal');
  return isWidening && value.type.sql && fit(value.type, type) === 'fits' ? value : implicitCast(value, type);
}
