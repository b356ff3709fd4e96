import type { Localized } from '../../language/language.ts';
import type { CompareOperator, Expr } from '../../rules/tree.ts';
import { asWritten } from '../../rules/walk.ts';
import type { Text } from './description.ts';
import { operand } from './expression.ts';
import { patternTest } from './patterns.ts';
import { atom, chain, joined, type Phrase } from './phrase.ts';
import { isLiteral, mayBeMissing, type Node, scaleOf } from './values.ts';
import { comparisons, lists, tests } from './words/conditions.ts';
import { grammar, notes } from './words/grammar.ts';
import type { Writer } from './writer.ts';

const opposites: Readonly<Record<CompareOperator, CompareOperator>> = {
  '=': '<>',
  '<>': '=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

function exactlyOf(value: Expr): Expr | undefined {
  return value.kind === 'call' && value.name === 'EXACT_KEY' ? value.args[0] : undefined;
}

export function noteLooseText(values: readonly Expr[], writer: Writer): void {
  if (values.some(exactlyOf) || scaleOf(...values) !== 'text') return;
  const isBlank = (value: Expr): boolean => {
    const node = asWritten(value);
    return node.kind === 'text' && node.value.trim() === '';
  };
  writer.note(values.length === 2 && values.some(isBlank) ? notes.blankIsEmpty : notes.looseText);
}

function noteMissing(values: readonly Expr[], writer: Writer): void {
  if (values.some((value) => mayBeMissing(value, writer.context))) writer.note(notes.missingComparison);
}

const side = (value: Expr, writer: Writer): Text => operand(value, writer, ['run']);

function comparison({ operator, left, right }: Node<'compare'>, isNegated: boolean, writer: Writer): Text {
  const meant = isNegated ? opposites[operator] : operator;
  const [a, b] = [exactlyOf(left), exactlyOf(right)];
  if (a && b && meant === '=') return writer.say(tests.exact[0], side(a, writer), side(b, writer));
  const template = meant === '=' && isLiteral(right) ? tests.is[0] : comparisons[scaleOf(left, right)][meant];
  const text = writer.say(template, side(left, writer), side(right, writer));
  noteLooseText([left, right], writer);
  if (meant === '<>') noteMissing([left, right], writer);
  return text;
}

function membership({ operand: value, list }: Node<'in'>, isNegated: boolean, writer: Writer): Text {
  const subject = side(value, writer);
  const members = writer.list(
    list.map((member) => operand(member, writer)),
    isNegated ? lists.nor : grammar.or,
  );
  noteLooseText([value, ...list], writer);
  if (!isNegated) return writer.say(tests.is[0], subject, members);
  noteMissing([value, ...list], writer);
  return writer.say(list.length === 1 ? tests.is[1] : lists.noneOf, subject, members);
}

function test(node: Expr, isNegated: boolean, writer: Writer): Text {
  const isOpposite = isNegated !== ('negated' in node && node.negated);
  const say = (pair: readonly [Localized, Localized], ...texts: Text[]): Text =>
    writer.say(pair[isOpposite ? 1 : 0], ...texts);
  switch (node.kind) {
    case 'compare':
      return comparison(node, isNegated, writer);
    case 'in':
      return membership(node, isOpposite, writer);
    case 'isNull':
      return say(tests.missing, side(node.operand, writer));
    case 'between': {
      const values = [node.operand, node.low, node.high];
      const text = say(
        tests.between,
        side(node.operand, writer),
        operand(node.low, writer),
        operand(node.high, writer),
      );
      noteLooseText(values, writer);
      if (isOpposite) noteMissing(values, writer);
      return text;
    }
    case 'like': {
      const subject = side(node.operand, writer);
      const { wording, pattern } = patternTest(node, writer);
      if (isOpposite) noteMissing([node.operand, node.pattern], writer);
      return say(wording, subject, pattern);
    }
    case 'call':
      if (isOpposite) noteMissing(node.args, writer);
      return say(tests.exact, ...node.args.map((arg) => side(arg, writer)));
    default:
      throw new Error(`A ${node.kind} is no condition`);
  }
}

type Term = readonly [condition: Expr, isNegated: boolean];

function withoutNot([node, isNegated]: Term): Term {
  return node.kind === 'not' ? withoutNot([node.operand, !isNegated]) : [node, isNegated];
}

function connective([node, isNegated]: Term): 'everyOf' | 'anyOf' | undefined {
  if (node.kind !== 'logical') return undefined;
  return (node.operator === 'AND') !== isNegated ? 'everyOf' : 'anyOf';
}

function termsOf(term: Term, kind: 'everyOf' | 'anyOf'): Term[] {
  const [node, isNegated] = term;
  if (node.kind !== 'logical' || connective(term) !== kind) return [term];
  return node.operands.flatMap((part) => termsOf(withoutNot([part, isNegated]), kind));
}

function termPhrase(term: Term, writer: Writer): Phrase {
  const kind = connective(term);
  if (kind === undefined) return atom(test(term[0], term[1], writer));
  const parts = termsOf(term, kind).map(
    (part) => writer.operand(() => termPhrase(part, writer), [], grammar.stepHolds).text,
  );
  return chain(joined(parts, lists[kind][writer.context.language]));
}

/**
 * NOT is moved in to the single tests, which keeps the meaning in three-valued logic too.
 * So a reader never has to turn a bracket around, and "unknown" always means "not met".
 */
export function clause(condition: Expr, writer: Writer): Phrase {
  return termPhrase(withoutNot([condition, false]), writer);
}

export function conditionAsValue(condition: Expr, writer: Writer): Phrase {
  const text = writer.say(grammar.oneIf, clause(condition, writer).text);
  if (!mayBeMissing(condition, writer.context)) return { text, form: 'sentences' };
  return { text: joined([text, writer.say(grammar.undecided)], ' '), form: 'sentences' };
}
