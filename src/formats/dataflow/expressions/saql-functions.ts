import { noCounterpart } from '../obstacle.ts';
import {
  atLeast,
  call,
  cast,
  condition,
  decimal,
  formula,
  instant,
  integer,
  nothing,
  numberLiteral,
  ranks,
  type Term,
  text,
  textLiteral,
} from '../term.ts';
import { obstacleWords } from '../words.ts';
import { hasLetterCase, singleValued } from './compare.ts';
import { dateFromParts, formatDate, fromSecondEpoch, parseDate, secondEpoch } from './dates.ts';
import { asDate, asInteger, asNumber, asNumberOf, asText, instantType, numberType } from './values.ts';

/** Gives undefined for arguments with which the rule language cannot do the same. */
type Lowering = (first: Term, second?: Term, third?: Term) => Term | undefined;

const oneText = (term: Term): Term => asText(singleValued(term));

/** LEN leaves trailing spaces out, and SAQL counts them. */
function lengthOf(value: Term): Term {
  if (value.literal !== undefined) return numberLiteral(String(value.literal.length));
  return formula(integer, ranks.sum)`LEN(${oneText(value)} + '.') - 1`;
}

function substring(value: Term, position: Term, count: Term = lengthOf(value)): Term {
  const [whole, start, length] = [oneText(value), asInteger(position), asInteger(count)];
  const cut = (from: Term): Term => call(text, 'SUBSTRING', whole, from, length);
  const fromEnd = formula(integer)`${lengthOf(value)} + ${atLeast(ranks.atom, start)} + 1`;
  const anywhere = (): Term =>
    formula(
      text,
    )`CASE WHEN ${start} > 0 THEN ${cut(start)} WHEN ${start} < 0 AND ${fromEnd} > 0 THEN ${cut(fromEnd)} WHEN ${start} <= 0 THEN LEFT(${whole}, 0) END`;
  const result = Number(start.literal) > 0 ? cut(start) : anywhere();
  return Number(length.literal) >= 0 ? result : formula(text)`CASE WHEN ${length} >= 0 THEN ${result} END`;
}

export function hasEdge(side: 'LEFT' | 'RIGHT', value: Term, edge: Term): Term {
  const wanted = oneText(edge);
  const isFixed = edge.literal !== undefined && edge.literal !== '';
  const length = isFixed ? lengthOf(wanted) : formula(integer)`NULLIF(${lengthOf(wanted)}, 0)`;
  return call(condition, 'EXACT', call(text, side, oneText(value), length), wanted);
}

/** The rule language searches without letter case and SAQL with it; they agree on text that has none. */
function caseless(search: Term | undefined): Term | undefined {
  return search?.literal && !hasLetterCase(search.literal) ? asText(search) : undefined;
}

function trim(name: string): Lowering {
  return (value, characters) =>
    (characters?.literal ?? '') === (characters ? ' ' : '') ? call(text, name, oneText(value)) : undefined;
}

function ofNumber(name: string): Lowering {
  return (value) => call({ ...asNumber(value).traits }, name, asNumber(value));
}

function dateDifference(unit: Term, from?: Term, to?: Term): Term | undefined {
  const part = unit.literal?.toLowerCase() ?? '';
  if (from === undefined || to === undefined) return undefined;
  const [start, end] = [asDate(from), asDate(to)];
  if (part === 'second') return formula(integer, ranks.sum)`${secondEpoch(end)} - (${secondEpoch(start)})`;
  return /^(year|quarter|month|day|hour|minute)$/.test(part) ? call(integer, 'DATEDIFF', part, start, end) : undefined;
}

function toDate(value: Term, format?: Term): Term | undefined {
  if (format !== undefined) return format.literal === undefined ? undefined : parseDate(value, format.literal);
  return value.traits.kind === 'number' ? fromSecondEpoch(value) : parseDate(value, 'yyyy-MM-dd HH:mm:ss');
}

const dateToString: Lowering = (date, format = textLiteral('yyyy-MM-dd HH:mm:ss')) =>
  format.literal === undefined ? undefined : formatDate(asDate(date), format.literal);

const zero = numberLiteral('0');

/** By name in lower case: the least and the most arguments, and the lowering. */
const functions: Readonly<Record<string, readonly [number, number, Lowering]>> = {
  len: [1, 1, lengthOf],
  lower: [1, 1, (value) => call(text, 'LOWER', oneText(value))],
  upper: [1, 1, (value) => call(text, 'UPPER', oneText(value))],
  trim: [1, 2, trim('TRIM')],
  ltrim: [1, 2, trim('LTRIM')],
  rtrim: [1, 2, trim('RTRIM')],
  substr: [2, 3, (value, position, count) => position && substring(value, position, count)],
  starts_with: [2, 2, (value, prefix) => prefix && hasEdge('LEFT', value, prefix)],
  ends_with: [2, 2, (value, suffix) => suffix && hasEdge('RIGHT', value, suffix)],
  replace: [
    3,
    3,
    (value, search, replacement) => {
      const found = caseless(search);
      return found && replacement && call(text, 'REPLACE', oneText(value), found, oneText(replacement));
    },
  ],
  index_of: [
    2,
    3,
    (value, search, position = numberLiteral('1')) => {
      const found = caseless(search);
      const at = found && call(integer, 'CHARINDEX', found, oneText(value), asInteger(position));
      return at && formula(integer)`CASE WHEN ${lengthOf(value)} > 0 THEN ${at} END`;
    },
  ],
  mv_to_string: [
    2,
    2,
    (values, delimiter) => {
      const { separator } = values.traits;
      if (separator === undefined || delimiter === undefined) return undefined;
      return call(text, 'REPLACE', asText(values), textLiteral(separator), oneText(delimiter));
    },
  ],
  string_to_number: [1, 1, (value) => cast(decimal, oneText(value), numberType, 'TRY_CAST')],
  abs: [1, 1, ofNumber('ABS')],
  sign: [1, 1, ofNumber('SIGN')],
  floor: [1, 1, ofNumber('FLOOR')],
  ceil: [1, 1, ofNumber('CEILING')],
  round: [1, 2, (value, digits = zero) => call(decimal, 'ROUND', asNumberOf(numberType, value), asInteger(digits))],
  trunc: [1, 2, (value, digits = zero) => call(decimal, 'ROUND', asNumber(value), asInteger(digits), 1)],
  power: [2, 2, (base, exponent) => exponent && call(decimal, 'POWER', asNumberOf('float', base), asNumber(exponent))],
  sqrt: [
    1,
    1,
    (value) => formula(decimal)`CASE WHEN ${asNumber(value)} >= 0 THEN SQRT(${asNumberOf('float', value)}) END`,
  ],
  now: [0, 0, () => cast(instant, 'LOAD_TIME()', instantType)],
  date: [3, 3, (year, month, dayOfMonth) => month && dayOfMonth && dateFromParts([year, month, dayOfMonth])],
  todate: [1, 2, toDate],
  date_to_epoch: [1, 1, (date) => secondEpoch(asDate(date))],
  date_to_string: [1, 2, dateToString],
  tostring: [1, 2, dateToString],
  date_diff: [3, 3, dateDifference],
  daysbetween: [2, 2, (from, to) => dateDifference(textLiteral('day'), from, to)],
  day_in_month: [1, 1, (date) => call(integer, 'DAY', asDate(date))],
  day_in_year: [1, 1, (date) => call(integer, 'DATEPART', 'dayofyear', asDate(date))],
  month_days: [1, 1, (date) => formula(integer)`DAY(EOMONTH(${asDate(date)}))`],
};

export function lowerFunction(name: string, args: readonly Term[]): Term {
  const key = name.toLowerCase();
  const [least, most, lower] = (Object.hasOwn(functions, key) && functions[key]) || noCounterpart(`${name}()`);
  const [first = nothing, second, third] = args;
  const result = args.length >= least && args.length <= most ? lower(first, second, third) : undefined;
  return result ?? noCounterpart(obstacleWords.arguments(name));
}
