import { noCounterpart, refuse } from '../obstacle.ts';
import { call, condition, logical, not, predicate, separated, type Term, textLiteral, unknown } from '../term.ts';
import { obstacleWords } from '../words.ts';
import { as, asDate, asText, commonKind, dateLiteral } from './values.ts';

export type Ordering = '<' | '<=' | '>' | '>=';

export function singleValued(term: Term): Term {
  return term.traits.separator === undefined ? term : refuse('dataflow-multi-value', {});
}

function comparable(term: Term): Term {
  return term.traits.kind === 'null' ? noCounterpart(obstacleWords.nullCompared) : singleValued(term);
}

export function hasLetterCase(value: string): boolean {
  return value.toLowerCase() !== value.toUpperCase();
}

/** A column of unknown type may hold a checkbox as a bit or as text. */
export function isChecked(term: Term, value: boolean): Term {
  return predicate`${asText(term)} IN (${value ? "'true', '1'" : "'false', '0'"})`;
}

function exact(left: Term, right: Term): Term {
  return call(condition, 'EXACT', asText(left), asText(right));
}

/** What to match or group a key by, so that letter case and trailing spaces count, as they do in a dataset. */
export function exactKey(term: Term): Term {
  return call(unknown, 'EXACT_KEY', singleValued(term).traits.kind === 'unknown' ? term : asText(term));
}

/** Equality as a dataset has it: letter case and trailing spaces count. */
export function equals(left: Term, right: Term): Term {
  const operands = [left, right].map(comparable);
  const kind = commonKind(operands);
  if (kind === undefined) return logical('and', [predicate`${left} = ${right}`, exact(left, right)]);
  if (kind !== 'text') return predicate`${separated(operands.map(as[kind]), ' = ')}`;
  const [field, value] = left.literal === undefined ? [left, right.literal] : [right, left.literal];
  if (field.traits.kind !== 'unknown' || value === undefined) return exact(left, right);
  if (value === 'true' || value === 'false') return isChecked(field, value === 'true');
  // No engine prints a time as Salesforce does.
  const date = dateLiteral(value);
  return date === undefined || date.traits.whole ? exact(left, right) : predicate`${asDate(field)} = ${date}`;
}

export function differs(left: Term, right: Term): Term {
  return not(equals(left, right));
}

export function orders(left: Term, operator: Ordering, right: Term): Term {
  const operands = [left, right].map(comparable);
  const literal = right.literal ?? left.literal ?? '';
  const shared = commonKind(operands);
  const kind = shared === 'text' && /^\d{4}-\d\d-\d\d/.test(literal) ? 'date' : shared;
  // Salesforce orders text by code point; only on digits does every collation agree.
  if (kind === 'text' && !/^\d+$/.test(literal)) noCounterpart(obstacleWords.textOrder);
  return predicate`${separated(kind === undefined ? operands : operands.map(as[kind]), ` ${operator} `)}`;
}

/** `pattern` has the wildcards % and _, and a backslash before one that is meant literally. */
export function likeIgnoringCase(value: Term, pattern: string): Term {
  const escaped = pattern.replace(/\\[%_\\]|[\\[]/g, (found) => (found.length === 2 ? found : `\\${found}`));
  const clause = escaped.includes('\\') ? " ESCAPE '\\'" : '';
  return predicate`${asText(value)} LIKE ${textLiteral(escaped)}${clause}`;
}

export function withoutWildcards(value: string): string {
  return value.replace(/[%_\\]/g, '\\$&');
}
