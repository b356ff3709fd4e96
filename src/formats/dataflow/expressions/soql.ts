import type { DigestCondition } from '../nodes.ts';
import { noCounterpart } from '../obstacle.ts';
import {
  cast,
  decimal,
  formula,
  isNumeral,
  logical,
  not,
  numberLiteral,
  predicate,
  ranks,
  type Term,
  text,
  textLiteral,
} from '../term.ts';
import { isChecked, likeIgnoringCase, withoutWildcards } from './compare.ts';
import { type Period, relativePeriod, shifted, within } from './dates.ts';
import { parseSoqlValues, type Soql, type SoqlComparison, type SoqlValue } from './syntax.ts';
import { asDate, asNumber, asText, dateLiteral, numberType } from './values.ts';

const dayWords: Readonly<Record<string, number>> = { YESTERDAY: -1, TODAY: 0, TOMORROW: 1 };
const periodWord =
  /^(?:YESTERDAY|TODAY|TOMORROW|(?:THIS|LAST|NEXT|N)_\w*(?:DAY|WEEK|MONTH|QUARTER|YEAR)\w*(?::\s*\d+)?)$/i;

function periodOf(word: string): Period | undefined {
  const days = dayWords[word];
  if (days !== undefined) return relativePeriod('day', days, days);
  const [, direction, unit = '', ago, digits] =
    /^(THIS|LAST|NEXT|N)_(?:N_)?([A-Z]+?)S?(_AGO)?(?::\s*(\d{1,6}))?$/.exec(word.replace(/_90_DAYS$/, '_DAYS:90')) ??
    [];
  const count = Number(digits ?? 1);
  const period = (first: number, last: number): Period | undefined => relativePeriod(unit.toLowerCase(), first, last);
  if (ago !== undefined) return period(-count, -count);
  // The last n days include today, but the last n months end with the month before this one.
  if (direction === 'LAST') return period(-count, unit === 'DAY' ? 0 : -1);
  if (direction === 'NEXT') return period(1, count);
  return direction === 'THIS' ? period(0, 0) : undefined;
}

function compareToPeriod(date: Term, operator: string, { from, until }: Period): Term {
  if (operator === '=') return within(date, from, until);
  const edge = operator === '<' || operator === '>=' ? from : until;
  return operator.startsWith('<') ? within(date, undefined, edge) : within(date, edge, undefined);
}

/** `operator` is = or an ordering. SOQL, like the rule language, compares text without letter case. */
function compare(field: Term, operator: string, { kind, value }: SoqlValue): Term {
  if (kind === 'date') {
    const date = dateLiteral(value) ?? noCounterpart(value);
    if (!date.traits.whole) return predicate`${asDate(field)} ${operator} ${date}`;
    return compareToPeriod(asDate(field), operator, { from: date, until: shifted(date, 'day', 1) });
  }
  if (kind === 'text' || (kind === 'number' && field.traits.kind === 'text')) {
    const isNumber = field.traits.kind === 'number';
    return predicate`${isNumber ? field : asText(field)} ${operator} ${(isNumber ? asNumber : asText)(textLiteral(value))}`;
  }
  if (kind === 'number') {
    if (field.traits.kind !== 'unknown' || operator !== '=') {
      return predicate`${asNumber(field)} ${operator} ${numberLiteral(value)}`;
    }
    // The column may be text, where a value that is no number is unequal and no error.
    const number = cast(decimal, field, numberType, 'TRY_CAST');
    return logical('and', [predicate`${number} IS NOT NULL`, predicate`${number} = ${numberLiteral(value)}`]);
  }
  const word = value.toUpperCase();
  if (operator === '=' && word === 'NULL') return predicate`${field} IS NULL`;
  if (operator === '=' && (word === 'TRUE' || word === 'FALSE')) return isChecked(field, word === 'TRUE');
  return compareToPeriod(asDate(field), operator, periodOf(word) ?? noCounterpart(value));
}

/** A multi-select picklist holds its choices between semicolons, and 'a;b' asks for both. */
function includes(field: Term, { value }: SoqlValue): Term {
  const choices = formula(text, ranks.sum)`';' + ${asText(field)} + ';'`;
  const tests = value.split(';').map((choice) => likeIgnoringCase(choices, `%;${withoutWildcards(choice)};%`));
  return logical('and', tests);
}

const opposites: Readonly<Record<string, string>> = { '!=': '=', '<>': '=', NOTIN: 'IN', EXCLUDES: 'INCLUDES' };

function lowerComparison(comparison: SoqlComparison, field: Term, negated: boolean): Term {
  const written = comparison.operator.toUpperCase().replace(/\s+/g, '');
  const operator = opposites[written] ?? written;
  const { values } = comparison;
  const test = (value: SoqlValue): Term => {
    if (operator === 'LIKE') return likeIgnoringCase(field, value.value);
    if (operator === 'INCLUDES') return includes(field, value);
    if (operator === 'IN') return compare(field, '=', value);
    return /^(=|[<>]=?)$/.test(operator) ? compare(field, operator, value) : noCounterpart(comparison.operator);
  };
  if (values.length === 0) noCounterpart(`${comparison.field} ${comparison.operator} ()`);
  const holds = logical('or', values.map(test));
  if (negated === (operator !== written)) return holds;
  // SOQL has no unknown: an empty field differs from every value but null.
  const asksForNull = values.some(({ kind, value }) => kind === 'word' && /^null$/i.test(value));
  return asksForNull ? not(holds) : logical('or', [predicate`${field} IS NULL`, not(holds)]);
}

export function lowerSoql(tree: Soql, fieldOf: (name: string) => Term, negated = false): Term {
  if (tree.kind === 'not') return lowerSoql(tree.operand, fieldOf, !negated);
  if (tree.kind === 'compare') {
    if (tree.field.includes('.')) noCounterpart(tree.field);
    return lowerComparison(tree, fieldOf(tree.field), negated);
  }
  const operands = tree.operands.map((operand) => lowerSoql(operand, fieldOf, negated));
  return logical((tree.operator === 'and') === negated ? 'or' : 'and', operands);
}

/** Salesforce quotes a value by its field's type, which only the value's form can tell here. */
function guessValue(given: string | number | boolean | null): SoqlValue {
  const value = String(given);
  if (/^(null|true|false)$/i.test(value) || periodWord.test(value)) return { kind: 'word', value };
  if (isNumeral(value) && !/^0\d/.test(value)) return { kind: 'number', value };
  return { kind: dateLiteral(value) === undefined ? 'text' : 'date', value };
}

/** A digest's `filterConditions`, which must all hold. */
export function conditionsAsSoql(conditions: readonly DigestCondition[], operator: 'and' | 'or' = 'and'): Soql {
  const operands = conditions.map((condition): Soql => {
    if ('conditions' in condition) {
      const inner = conditionsAsSoql(condition.conditions, condition.operator === 'OR' ? 'or' : 'and');
      return condition.operator === 'NOT' ? { kind: 'not', operand: inner } : inner;
    }
    const given = [condition.value].flat();
    const values = condition.isQuoted
      ? given.flatMap((value) => parseSoqlValues(String(value)))
      : given.map(guessValue);
    return { kind: 'compare', field: condition.field, operator: condition.operator, values };
  });
  return { kind: 'logical', operator, operands };
}
