import { type Diagnostic, problem, type Report } from '../diagnostics/diagnostic.ts';
import type { Place } from '../diagnostics/place.ts';
import { nearest } from '../language/text.ts';
import { longest, type SqlType, type TypeName, typeKinds } from './sql-type.ts';

export { commonType, fit, keyBytes, storageType } from './type-fit.ts';

/** A cell's text and where it stands. */
export interface Written {
  readonly text: string;
  readonly place: Place;
}

const synonyms = new Map([
  ['numeric', 'decimal'],
  ['dec', 'decimal'],
  ['integer', 'int'],
  ['timestamp', 'rowversion'],
  ['double precision', 'float'],
  ['character', 'char'],
  ['character varying', 'varchar'],
]);

const typeText = /^\[?([a-z][a-z0-9]*(?: [a-z]+)?)\]? ?(?:\( ?(max|\d+) ?(?:, ?(\d+) ?)?\))?$/;

const within = (value: number, low: number, high: number): boolean => value >= low && value <= high;

/** The sized type, or else the sizes that are allowed. */
function sized(name: TypeName, first: string | undefined, second: string | undefined): SqlType | string {
  const size = Number(first);
  if (name === 'decimal') {
    const [precision, scale] = [Number(first ?? 18), Number(second ?? 0)];
    return within(precision, 1, 38) && scale <= precision ? { name, precision, scale } : 'decimal(1–38, 0–precision)';
  }
  const limit = longest[name];
  if (limit !== undefined) {
    const varies = name.includes('var');
    if (second === undefined && first === 'max' && varies) return { name, length: 'max' };
    if (second === undefined && within(size, 1, limit)) return { name, length: size };
    return `${name}(1–${limit})${varies ? `, ${name}(max)` : ''}`;
  }
  if (name === 'time' || name === 'datetime2' || name === 'datetimeoffset') {
    const scale = Number(first ?? 7);
    return second === undefined && within(scale, 0, 7) ? { name, scale } : `${name}(0–7)`;
  }
  if (first === undefined) return { name };
  if (name !== 'float') return name;
  return second === undefined && within(size, 1, 53) ? { name: size <= 24 ? 'real' : 'float' } : 'float(1–53)';
}

export function readType({ text, place }: Written): SqlType | Diagnostic {
  const plain = text.trim().toLowerCase().replace(/\s+/g, ' ');
  if (plain === 'sysname') return { name: 'nvarchar', length: 128 };
  const [, word = '', first, second] = typeText.exec(plain) ?? [];
  const name = (synonyms.get(word) ?? word) as TypeName;
  if (!Object.hasOwn(typeKinds, name)) {
    const suggestion = plain.includes(';')
      ? plain.replace(';', ',')
      : nearest(word, [...Object.keys(typeKinds), ...synonyms.keys()]);
    return problem('rule-unknown-type', place, { type: text }, { suggestion });
  }
  if (first === undefined && name in longest) return problem('rule-type-needs-length', place, { type: name });
  const type = sized(name, first, second);
  return typeof type === 'string' ? problem('rule-type-size', place, { type: text, allowed: type }) : type;
}

/** A warehouse writes a few types many times. */
const knownTypes = new Map<string, SqlType>();

export function parseType(field: Written, report: Report): SqlType | undefined {
  const result = knownTypes.get(field.text) ?? readType(field);
  if ('name' in result) {
    knownTypes.set(field.text, result);
    return result;
  }
  report(result);
  return undefined;
}

export function printType({ name, length, precision, scale }: SqlType): string {
  if (length !== undefined) return `${name}(${length})`;
  if (precision !== undefined) return `${name}(${precision},${scale ?? 0})`;
  return scale === undefined ? name : `${name}(${scale})`;
}
