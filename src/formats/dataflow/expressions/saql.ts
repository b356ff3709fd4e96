import { refuse } from '../obstacle.ts';
import {
  atLeast,
  cast,
  concatenate,
  decimal,
  formula,
  logical,
  not,
  nothing,
  numberLiteral,
  predicate,
  ranks,
  separated,
  type Term,
  text,
  textLiteral,
} from '../term.ts';
import { differs, equals, orders, singleValued } from './compare.ts';
import { lowerFunction } from './saql-functions.ts';
import { contains, inDateRange, like } from './saql-tests.ts';
import type { Case, Chain, Saql } from './syntax.ts';
import { alike, asCondition, asNumber, asText, coalesce, commonKind, numberType, type ValueKind } from './values.ts';

export interface SaqlScope {
  field(name: string): Term;
  /** Answers first, for functions that only some nodes have. */
  call?(name: string, args: readonly Saql[]): Term | undefined;
}

function lowerSum({ first, rest }: Chain<'+' | '-'>, scope: SaqlScope, wanted: ValueKind | undefined): Term {
  const subtracts = rest.some(([operator]) => operator === '-');
  const trees = [first, ...rest.map(([, operand]) => operand)];
  const operands = trees.map((tree) => singleValued(lowerSaql(tree, scope, subtracts ? 'number' : undefined)));
  const hasText = operands.some(({ traits }) => traits.kind === 'text');
  const kind = subtracts ? 'number' : hasText ? 'text' : (commonKind(operands) ?? wanted);
  if (kind === undefined) refuse('dataflow-type-needed', {});
  if (kind === 'text') return formula(text, ranks.sum)`${separated(operands.map(asText), ' + ')}`;
  const numbers = operands.map(asNumber);
  const pieces = numbers.flatMap((number, index) =>
    index === 0 ? [number] : [` ${rest[index - 1]?.[0]} `, atLeast(ranks.product, number)],
  );
  return concatenate({ kind: 'number', whole: numbers.every(({ traits }) => traits.whole) }, ranks.sum, pieces);
}

function multiply(left: Term, operator: '*' | '/' | '%', right: Term): Term {
  const whole = (left.traits.whole && right.traits.whole) ?? false;
  const toDecimal = (term: Term): Term => cast(decimal, term, numberType);
  // SAQL has no integer arithmetic: 7 / 2 is 3.5, and a product does not overflow at two billion. % takes no float.
  const first = whole === (operator === '%') ? left : toDecimal(left);
  const second = operator === '%' && !right.traits.whole ? toDecimal(right) : right;
  const mayBeZero = operator !== '*' && !Number(right.literal);
  const operand = mayBeZero ? formula(decimal)`NULLIF(${second}, 0)` : atLeast(ranks.atom, second);
  const traits = { ...decimal, whole: whole && operator === '%' };
  return formula(traits, ranks.product)`${atLeast(ranks.product, first)} ${operator} ${operand}`;
}

function lowerCase({ subject, branches, otherwise }: Case, scope: SaqlScope, wanted: ValueKind | undefined): Term {
  const compared = subject && lowerSaql(subject, scope);
  const tests = branches.map(({ when }) =>
    compared ? equals(compared, lowerSaql(when, scope)) : asCondition(lowerSaql(when, scope)),
  );
  const outcomes = [...branches.map(({ result }) => result), ...(otherwise ? [otherwise] : [])];
  const { terms, traits } = alike(
    outcomes.map((outcome) => lowerSaql(outcome, scope, wanted)),
    wanted,
  );
  const clauses = terms.flatMap((term, index) => {
    const test = tests[index];
    return test === undefined ? [' ELSE ', term] : [' WHEN ', test, ' THEN ', term];
  });
  return concatenate(traits, ranks.atom, ['CASE', ...clauses, ' END']);
}

/** `wanted` is the kind of the field that gets the value; it decides where the operands' own kinds do not. */
export function lowerSaql(tree: Saql, scope: SaqlScope, wanted?: ValueKind): Term {
  const lower = (operand: Saql): Term => lowerSaql(operand, scope);
  const number = (operand: Saql): Term => asNumber(lowerSaql(operand, scope, 'number'));
  const unless = (negated: boolean, test: Term): Term => (negated ? not(test) : test);
  switch (tree.kind) {
    case 'null':
      return nothing;
    case 'text':
      return textLiteral(tree.value);
    case 'number':
      return numberLiteral(tree.digits.replace(/^(-?)\./, '$10.'));
    case 'field':
      return scope.field(tree.name);
    case 'call':
      if (tree.name.toLowerCase() === 'coalesce' && tree.args.length > 1) return coalesce(tree.args.map(lower), wanted);
      return scope.call?.(tree.name, tree.args) ?? lowerFunction(tree.name, tree.args.map(lower));
    case 'negate': {
      const operand = number(tree.operand);
      return formula(operand.traits, ranks.sum)`-${atLeast(ranks.atom, operand)}`;
    }
    case 'sum':
      return lowerSum(tree, scope, wanted);
    case 'product':
      return tree.rest.reduce((left, [operator, right]) => multiply(left, operator, number(right)), number(tree.first));
    case 'case':
      return lowerCase(tree, scope, wanted);
    case 'logical':
      return logical(tree.operator, tree.operands.map(lower).map(asCondition));
    case 'not':
      return not(asCondition(lower(tree.operand)));
    case 'isNull':
      return predicate`${atLeast(ranks.sum, lower(tree.left))} IS ${tree.negated ? 'NOT ' : ''}NULL`;
    case 'compare': {
      const [left, right] = [lower(tree.left), lower(tree.right)];
      if (tree.operator === '==') return equals(left, right);
      return tree.operator === '!=' ? differs(left, right) : orders(left, tree.operator, right);
    }
    case 'in': {
      const left = lower(tree.left);
      const tests = tree.items.map((item) =>
        'value' in item ? equals(left, lower(item.value)) : inDateRange(left, item.from, item.to),
      );
      return unless(tree.negated, logical('or', tests));
    }
    case 'like':
      return unless(tree.negated, like(lower(tree.left), tree.pattern));
    case 'matches':
      return unless(tree.negated, contains(lower(tree.left), tree.pattern));
  }
}
