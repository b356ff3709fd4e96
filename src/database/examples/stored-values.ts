import { column } from '../../plan/query/nodes.ts';
import { asText } from '../../rules/convert.ts';
import { decimalType, digitsOf, isPadded, type SqlType, typeKinds, valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { implicitCast, readValue } from '../../rules/values.ts';

/** How to select a column so that no driver rounds it or moves it to another time zone. */
export function losslessly(name: string, type: SqlType): Expr {
  const stored = column('stored', name, valueType(type));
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
  const value = readValue(text, type);
  if (value === undefined) return text;
  if (isPadded(type)) return value.replace(/ +$/, '');
  if (type.name === 'datetimeoffset') return inUtc(value);
  // Excel shows 15 digits, and the last ones of a float are noise.
  return typeKinds[type.name] === 'float'
    ? String(Number(Number(value).toPrecision(type.name === 'real' ? 7 : 15)))
    : value;
}
