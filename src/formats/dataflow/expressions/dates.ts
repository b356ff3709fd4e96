import { noCounterpart } from '../obstacle.ts';
import {
  atLeast,
  call,
  cast,
  computedTerm,
  day,
  formula,
  instant,
  integer,
  logical,
  predicate,
  ranks,
  separated,
  type Term,
  text,
  textLiteral,
} from '../term.ts';
import { asDate, asInteger, asNumber, asText, instantType } from './values.ts';

const epoch = "CAST('1970-01-01' AS date)";

function dayEpoch(date: Term): Term {
  return formula(integer)`CAST(DATEDIFF(day, ${epoch}, ${date}) AS bigint)`;
}

/** Days and seconds are counted apart, since DATEDIFF in seconds overflows after 2038. */
export function secondEpoch(date: Term): Term {
  const midnights = formula(integer, ranks.product)`${dayEpoch(date)} * 86400`;
  if (date.traits.whole) return midnights;
  return formula(integer, ranks.sum)`${midnights} + DATEDIFF(second, CAST(${date} AS date), ${date})`;
}

export function fromSecondEpoch(value: Term): Term {
  const seconds = formula(integer)`CAST(FLOOR(${asNumber(value)}) AS bigint)`;
  const midnight = formula(
    instant,
  )`DATEADD(day, CAST(${seconds} / 86400 AS int), CAST('1970-01-01' AS ${instantType}))`;
  return formula(instant)`DATEADD(second, CAST(${seconds} % 86400 AS int), ${midnight})`;
}

function digitsOf(part: string, width: number): (date: Term) => Term {
  return (date) => {
    const value = date.traits.whole && /hour|minute|second/.test(part) ? cast(instant, date, instantType) : date;
    const digits = formula(text)`CAST(DATEPART(${part}, ${value}) AS nvarchar(4))`;
    return width === 1 ? digits : formula(text)`RIGHT('${'0'.repeat(width - 1)}' + ${digits}, ${width})`;
  };
}

/** The fields that a dataset derives from a date, by their suffix in lower case. */
const dateFields: Readonly<Record<string, (date: Term) => Term>> = {
  year: digitsOf('year', 1),
  quarter: digitsOf('quarter', 1),
  month: digitsOf('month', 2),
  day: digitsOf('day', 2),
  hour: digitsOf('hour', 2),
  minute: digitsOf('minute', 2),
  second: digitsOf('second', 2),
  day_epoch: dayEpoch,
  sec_epoch: secondEpoch,
};

const dateFieldName = new RegExp(
  `^(.+)_(${Object.keys(dateFields).join('|')}|week|(?:year|quarter|month|week)_fiscal)$`,
  'i',
);

export function splitDateField(name: string): { date: string; suffix: string } | undefined {
  const [, date, suffix] = dateFieldName.exec(name) ?? [];
  return date === undefined || suffix === undefined ? undefined : { date, suffix: suffix.toLowerCase() };
}

const derived = new WeakMap<Term, Map<string, Term>>();

/** The same term at each use, so that a mapping computes it once. */
export function dateField(date: Term, suffix: string, name: string): Term {
  const known = derived.get(date) ?? new Map<string, Term>();
  const derive = dateFields[suffix] ?? noCounterpart(name);
  const term = known.get(suffix) ?? computedTerm({ name, term: derive(asDate(date)) });
  derived.set(date, known.set(suffix, term));
  return term;
}

const isoFormat = /^yyyy-MM-dd(?:(?:'T'| )HH:mm:ss(?:\.SSS)?(?:'Z')?)?$/;
const conversionStyles: ReadonlyMap<string, number> = new Map([
  ['MM/dd/yyyy', 101],
  ['dd/MM/yyyy', 103],
  ['dd.MM.yyyy', 104],
  ['dd-MM-yyyy', 105],
  ['MM-dd-yyyy', 110],
  ['yyyy/MM/dd', 111],
  ['yyyyMMdd', 112],
]);

/** Text in a date format of Salesforce's as a date, and NULL where it is none. */
export function parseDate(value: Term, format: string): Term {
  const whole = !format.includes('H');
  const { kind } = value.traits;
  // SQL Server would read empty text as 1900-01-01.
  const written = kind === 'date' || kind === 'unknown' ? value : formula(text)`NULLIF(${asText(value)}, '')`;
  if (kind === 'date' || isoFormat.test(format)) {
    return whole ? cast(day, written, 'date', 'TRY_CAST') : cast(instant, written, instantType, 'TRY_CAST');
  }
  const style = conversionStyles.get(format) ?? noCounterpart(`toDate(…, "${format}")`);
  return formula(day)`TRY_CONVERT(date, NULLIF(${asText(value)}, ''), ${style})`;
}

const formatTokens: Readonly<Record<string, (date: Term) => Term>> = {
  yyyy: digitsOf('year', 4),
  yy: digitsOf('year', 2),
  MM: digitsOf('month', 2),
  M: digitsOf('month', 1),
  dd: digitsOf('day', 2),
  d: digitsOf('day', 1),
  HH: digitsOf('hour', 2),
  mm: digitsOf('minute', 2),
  ss: digitsOf('second', 2),
  SSS: digitsOf('millisecond', 3),
};

export function formatDate(date: Term, format: string): Term {
  const pieces = (format.match(/'[^']+'|([A-Za-z])\1*|[^A-Za-z']+|'/g) ?? ["'"]).map((token) => {
    if (/^[^A-Za-z']|^'./.test(token)) return textLiteral(token.replaceAll("'", ''));
    return (formatTokens[token] ?? noCounterpart(`date_to_string(…, "${format}")`))(date);
  });
  return formula(text, ranks.sum)`${separated(pieces, ' + ')}`;
}

export function dateFromParts(parts: readonly Term[]): Term {
  const numbers = parts.map((part) => (part.traits.kind === 'text' ? cast(integer, part, 'int') : asInteger(part)));
  return call(day, 'DATEFROMPARTS', ...numbers);
}

/** From a date up to, and without, another. */
export interface Period {
  readonly from: Term;
  readonly until: Term;
}

/** Weeks and fiscal periods are missing: they depend on settings of the Salesforce organisation. */
const currentPeriods: ReadonlyMap<string, Term> = new Map([
  ['day', formula(day)`CAST(LOAD_TIME() AS date)`],
  ['month', formula(day)`DATEFROMPARTS(YEAR(LOAD_TIME()), MONTH(LOAD_TIME()), 1)`],
  ['quarter', formula(day)`DATEFROMPARTS(YEAR(LOAD_TIME()), DATEPART(quarter, LOAD_TIME()) * 3 - 2, 1)`],
  ['year', formula(day)`DATEFROMPARTS(YEAR(LOAD_TIME()), 1, 1)`],
]);

export function shifted(date: Term, unit: string, count: number): Term {
  return count === 0 ? date : formula(day)`DATEADD(${unit}, ${count}, ${date})`;
}

/** The days, months, quarters or years from `first` to `last`, both included, where 0 is the current one. */
export function relativePeriod(unit: string, first: number, last: number): Period | undefined {
  const current = currentPeriods.get(unit);
  return current && { from: shifted(current, unit, first), until: shifted(current, unit, last + 1) };
}

export function within(date: Term, from: Term | undefined, until: Term | undefined): Term {
  const value = atLeast(ranks.sum, date);
  const bounds = [from && predicate`${value} >= ${from}`, until && predicate`${value} < ${until}`];
  return logical(
    'and',
    bounds.filter((bound) => bound !== undefined),
  );
}
