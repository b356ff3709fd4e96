import { noCounterpart } from '../obstacle.ts';
import { numberLiteral, type Term, textLiteral } from '../term.ts';
import { equals, hasLetterCase, likeIgnoringCase, singleValued, withoutWildcards } from './compare.ts';
import { dateFromParts, type Period, relativePeriod, shifted, within } from './dates.ts';
import { hasEdge } from './saql-functions.ts';
import type { DateBound } from './syntax.ts';
import { asDate } from './values.ts';

const unit = '(day|month|quarter|year)s?';
const relativeDate = new RegExp(
  String.raw`^(?:current ${unit}|(\d{1,6}) ${unit} (ago|ahead))(?: ?([+-]) ?(\d{1,6}) ${unit})?$`,
);

/** "current month", "2 years ago" or "current day - 1 year". */
function relativeBound(words: string): Period {
  const match = relativeDate.exec(words.trim().toLowerCase().replace(/\s+/g, ' '));
  const [, currentUnit, digits, countedUnit, direction, sign, shiftDigits, shiftUnit = 'day'] = match ?? [];
  const offset = Number(digits ?? 0) * (direction === 'ago' ? -1 : 1);
  const period = relativePeriod(currentUnit ?? countedUnit ?? '', offset, offset) ?? noCounterpart(`"${words}"`);
  const shift = (date: Term): Term => shifted(date, shiftUnit, Number(`${sign ?? ''}${shiftDigits ?? 0}`));
  return { from: shift(period.from), until: shift(period.until) };
}

function periodOf(bound: DateBound): Period | undefined {
  if (bound === null) return undefined;
  if (typeof bound === 'string') return relativeBound(bound);
  const from = dateFromParts(bound.map(numberLiteral));
  return { from, until: shifted(from, 'day', 1) };
}

/** From the start of the first period to the end of the last. */
export function inDateRange(date: Term, from: DateBound, to: DateBound): Term {
  return within(asDate(date), periodOf(from)?.from, periodOf(to)?.until);
}

export function contains(value: Term, search: string): Term {
  return likeIgnoringCase(singleValued(value), `%${withoutWildcards(search)}%`);
}

/** SAQL's `like` tells letter case apart, which the rule language can do only at the ends of a text. */
export function like(value: Term, pattern: string): Term {
  const [, before, escaped, after] = /^(%?)((?:\\.|[^%_\\])+)(%?)$/s.exec(pattern) ?? [];
  if (escaped !== undefined && !(before && after)) {
    const fixed = textLiteral(escaped.replace(/\\(.)/gs, '$1'));
    return before || after ? hasEdge(before ? 'RIGHT' : 'LEFT', value, fixed) : equals(value, fixed);
  }
  return hasLetterCase(pattern) ? noCounterpart(`like "${pattern}"`) : likeIgnoringCase(singleValued(value), pattern);
}
