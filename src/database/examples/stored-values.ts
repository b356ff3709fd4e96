import { column } from '../../plan/query/nodes.ts';
import { asText } from '../../rules/convert.ts';
import { decimalType, digitsOf, isPadded, type SqlType, typeKinds, valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { implicitCast, readValue } from '../../rules/values.ts';
import type { DialectName } from '../../settings/settings.ts';

/** How to select a column of `stored`. SQL Server's driver would round long numbers and fractions of a second. */
export function losslessly(name: string, type: SqlType, dialect: DialectName): Expr {
  const stored = column('stored', name, valueType(type));
  if (dialect === 'postgres') return stored;
  switch (typeKinds[type.name]) {
    case 'decimal': {
      // As text, money keeps only two decimals.
      const { whole, scale } = digitsOf(type);
      return asText(implicitCast(stored, decimalType(whole + scale, scale)));
    }
    case 'date':
    case 'time':
    case 'datetime':
      return asText(stored);
    default:
      return stored;
  }
}

/** What a driver gave, as a cell would hold it. */
export function cellText(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (value instanceof Uint8Array) return `0x${Buffer.from(value).toString('hex')}`;
  return String(typeof value === 'boolean' ? Number(value) : value);
}

function inUtc(moment: string): string {
  const [, clock = '', fraction = '', offset = ''] = /^(.{19})(\.\d+)?(.{6})$/.exec(moment) ?? [];
  return `${new Date(clock.replace(' ', 'T') + offset).toISOString().slice(0, 19).replace('T', ' ')}${fraction}+00:00`;
}

/** One text for each value of the type. Letter case and spaces count, except the padding of char. */
export function canonical(text: string | null, type: SqlType): string | null {
  if (text === null) return null;
  // PostgreSQL leaves out the minutes of a whole-hour offset.
  const value = readValue(type.name === 'datetimeoffset' ? text.replace(/(:.*[+-]\d\d)$/, '$1:00') : text, type);
  if (value === undefined) return text;
  if (isPadded(type)) return value.replace(/ +$/, '');
  if (type.name === 'datetimeoffset') return inUtc(value);
  // Excel shows 15 digits, and the last ones of a float are noise.
  return typeKinds[type.name] === 'float'
    ? String(Number(Number(value).toPrecision(type.name === 'real' ? 7 : 15)))
    : value;
}
