import type { FieldType } from '../nodes.ts';
import { refuse } from '../obstacle.ts';
import {
  bareReference,
  call,
  cast,
  day,
  decimal,
  formula,
  instant,
  integer,
  isNumeral,
  numberLiteral,
  ranks,
  type Term,
  type Traits,
  text,
  textLiteral,
} from '../term.ts';
import { kindWords } from '../words.ts';

export type ValueKind = 'text' | 'number' | 'date';

export const textType = 'nvarchar(max)';
/** Narrow enough that SQL Server keeps eight decimals in the product of two. */
export const numberType = 'decimal(22,8)';
export const instantType = 'datetime2(3)';

export function mismatch(found: Term, wanted: ValueKind | 'condition'): never {
  const value = found.literal === undefined ? kindWords[found.traits.kind] : `"${found.literal}"`;
  return refuse('dataflow-type-mismatch', { found: value, wanted: kindWords[wanted] });
}

export function isUntyped({ traits }: Term): boolean {
  return traits.kind === 'unknown' || traits.undeclared === true;
}

/** The text without the character at its end. It must hold no space. */
function withoutTrailing(character: string, written: Term): Term {
  return formula(text)`REPLACE(RTRIM(REPLACE(${written}, '${character}', ' ')), ' ', '${character}')`;
}

export function asText(term: Term): Term {
  const { kind, whole, undeclared, separator, printsRounded } = term.traits;
  if (kind === 'text') return term;
  if (printsRounded) return withoutTrailing('.', withoutTrailing('0', asText(cast(decimal, term, 'decimal(38,8)'))));
  if (kind === 'flag') return formula(text)`CASE WHEN ${term} = 1 THEN 'true' WHEN ${term} = 0 THEN 'false' END`;
  if (kind === 'condition') return formula(text)`CASE WHEN ${term} THEN 'true' WHEN NOT (${term}) THEN 'false' END`;
  if (kind !== 'date') return cast({ ...text, separator }, term, textType);
  if (undeclared) return formula(text)`CONVERT(${textType}, ${term}, 126)`;
  if (whole) return formula(text)`CONVERT(nvarchar(10), ${term}, 23)`;
  const written = formula(text)`CONVERT(nvarchar(23), ${cast(instant, term, instantType)}, 121)`;
  return formula(text, ranks.sum)`REPLACE(${written}, ' ', 'T') + 'Z'`;
}

export function asNumber(term: Term): Term {
  const { kind } = term.traits;
  if (kind === 'number') return term;
  if (term.literal !== undefined && isNumeral(term.literal)) return numberLiteral(term.literal);
  return kind === 'unknown' || kind === 'null' ? cast(decimal, term, numberType) : mismatch(term, 'number');
}

export function asNumberOf(type: string, term: Term): Term {
  return cast(decimal, term.traits.kind === 'unknown' ? term : asNumber(term), type);
}

export function asInteger(term: Term): Term {
  const number = asNumber(term);
  return number.literal !== undefined && number.traits.whole ? number : cast(integer, number, 'int');
}

export function asCondition(term: Term): Term {
  return term.traits.kind === 'condition' ? term : mismatch(term, 'condition');
}

const isoDate = /^\d{4}-\d\d-\d\d(?:[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:?\d\d)?)?$/;

/** A date in ISO form as a literal in UTC. */
export function dateLiteral(value: string): Term | undefined {
  const match = isoDate.exec(value);
  if (match === null) return undefined;
  const [, time, zone] = match;
  const date = value.slice(0, 10);
  const moment = new Date(`${date}T${time ?? '00:00:00'}${zone ?? 'Z'}`);
  if (Number.isNaN(moment.getTime()) || !new Date(date).toISOString().startsWith(date)) return undefined;
  if (time === undefined) return cast(day, textLiteral(date), 'date');
  return cast(instant, textLiteral(moment.toISOString().slice(0, -1)), instantType);
}

export function asDate(term: Term): Term {
  const { kind } = term.traits;
  if (term.literal !== undefined) return dateLiteral(term.literal) ?? mismatch(term, 'date');
  if (isUntyped(term) || kind === 'null' || kind === 'text') return cast(instant, term, instantType);
  return kind === 'date' ? term : mismatch(term, 'date');
}

export const as: Readonly<Record<ValueKind, (term: Term) => Term>> = { text: asText, number: asNumber, date: asDate };

/** A column whose kind we know and the model does not. */
export function withStatedType(term: Term): Term {
  const { kind, whole, undeclared } = term.traits;
  if (kind === 'flag') return cast(term.traits, term, 'bit');
  if (kind === 'number') return cast(term.traits, term, whole ? 'bigint' : numberType);
  if (kind === 'date' && !undeclared) return cast(term.traits, term, whole ? 'date' : instantType);
  return kind === 'text' ? cast(term.traits, term, textType) : term;
}

/** The kind that values meet in. Dates come first, since SAQL writes them as text. */
export function commonKind(terms: readonly Term[]): ValueKind | undefined {
  const kinds = new Set(terms.map(({ traits }) => traits.kind));
  if (kinds.has('date')) return 'date';
  if (kinds.has('number')) return 'number';
  return kinds.has('text') || kinds.has('flag') || kinds.has('condition') ? 'text' : undefined;
}

/** Values that may stand in each other's place, and what is known of any of them. */
export function alike(terms: readonly Term[], wanted?: ValueKind): { terms: readonly Term[]; traits: Traits } {
  const values = terms.filter(({ traits }) => traits.kind !== 'null');
  const kind = wanted ?? commonKind(values);
  const separator = values.find(({ traits }) => traits.separator !== undefined)?.traits.separator;
  if (values.length === 0) return { terms: terms.map(as[kind ?? 'text']), traits: { kind: kind ?? 'text' } };
  if (kind === undefined) return { terms, traits: { kind: 'unknown', separator } };
  if (wanted === undefined && values.every(isUntyped)) return { terms, traits: { kind, undeclared: true } };
  if (wanted === undefined && values.every(({ traits }) => traits.kind === 'flag')) {
    return { terms, traits: { kind: 'flag' } };
  }
  const converted = terms.map((term) => (term.traits.kind === 'null' ? term : as[kind](term)));
  const whole = converted.every(({ traits }) => traits.whole || traits.kind === 'null');
  const printsRounded = converted.some(({ traits }) => traits.printsRounded);
  return { terms: converted, traits: { kind, whole, separator, printsRounded } };
}

export function coalesce(values: readonly Term[], wanted?: ValueKind): Term {
  const { terms, traits } = alike(values, wanted);
  return call(traits, 'COALESCE', ...terms);
}

/** A default value, which the dataflow gives as text whatever its kind. Beside no `kind`, its form decides. */
export function defaultLiteral(given: string | null | undefined, kind: ValueKind | undefined): Term | undefined {
  if (!given) return undefined;
  const value = /^"(.*)"$/s.exec(given)?.[1] ?? given;
  if (kind !== undefined) return as[kind](textLiteral(value));
  return isNumeral(value) && !/^0\d/.test(value) ? numberLiteral(value) : (dateLiteral(value) ?? textLiteral(value));
}

const kindsOfTypes = { Text: 'text', Numeric: 'number', Date: 'date' } as const;

export function kindOfType({ type }: FieldType): ValueKind | undefined {
  return type && kindsOfTypes[type];
}

export function withDefault(term: Term, given: string | null | undefined): Term {
  const fallback = defaultLiteral(given, commonKind([term]));
  return fallback === undefined ? term : coalesce([term, fallback]);
}

/** The value as a field of the stated type holds it, default included. */
export function asField(term: Term, field: FieldType): Term {
  const { type, precision, scale, format, defaultValue } = field;
  const { kind } = term.traits;
  const isCalculation = kind === 'number' && bareReference(term) === undefined;
  if (type === undefined && !isCalculation) {
    return withDefault(kind === 'condition' || kind === 'null' ? asText(term) : term, defaultValue);
  }
  if (type === 'Text') return withDefault(asText(term), defaultValue);
  if (type === 'Date') {
    const value = withDefault(isUntyped(term) && !defaultValue ? term : asDate(term), defaultValue);
    const whole = !!format && !/[Hh]/.test(format.replace(/'[^']*'/g, ''));
    if (!isUntyped(value) && whole === (value.traits.whole ?? false)) return value;
    return whole ? cast(day, value, 'date') : cast(instant, value, instantType);
  }
  const value = withDefault(kind === 'unknown' && !defaultValue ? term : asNumber(term), defaultValue);
  const stated = typeof scale === 'number' ? `decimal(${Math.max(precision || 18, scale)},${scale})` : numberType;
  return cast(decimal, value, stated);
}
