import type { Expr } from '../../rules/tree.ts';
import { arithmeticPhrase } from './arithmetic.ts';
import { callPhrase, declaredCallPhrase } from './calls.ts';
import { decisionTable, isCase } from './cases.ts';
import { conditionAsValue } from './conditions.ts';
import { conversionPhrase, visible } from './conversions.ts';
import type { Text } from './description.ts';
import { isAboutMissing, missingPhrase } from './missing.ts';
import { atom, chain, type Form, type Phrase, run, words } from './phrase.ts';
import { numberText, quoted, referenceText } from './values.ts';
import { grammar } from './words/grammar.ts';
import type { Writer } from './writer.ts';

/** `alone` is for a value that ends its sentence, so that further sentences may follow. */
export function valuePhrase(expr: Expr, writer: Writer, alone = false): Phrase {
  const node = visible(expr);
  if (isCase(node)) {
    const step = writer.caseSteps.get(node) ?? writer.step(decisionTable(node, writer));
    writer.caseSteps.set(node, step);
    return atom(writer.say(grammar.stepResult, step));
  }
  if (node.type.kind === 'condition') return conditionAsValue(node, writer);
  switch (node.kind) {
    case 'column':
    case 'virtual':
      return atom(referenceText(node, writer.context));
    case 'number':
      return atom(numberText(node.digits, writer.context));
    case 'text':
      return atom(quoted(node.value, writer));
    case 'negate': {
      const operand = visible(node.operand);
      if (operand.kind === 'number') return atom(numberText(`-${operand.digits}`, writer.context));
      return modified(operand, writer, () => writer.say(grammar.negated));
    }
    case 'arithmetic':
      return arithmeticPhrase(node, writer);
    case 'cast':
      return conversionPhrase(node, writer);
    case 'call':
      return isAboutMissing(node) ? missingPhrase(node, writer, alone) : callPhrase(node, writer);
    case 'declaredCall':
      return declaredCallPhrase(node, writer);
    default:
      return atom(writer.say(grammar.noValue));
  }
}

/** A value inside a phrase, in brackets or a step of its own unless it is a name, a literal or of a `bare` form. */
export function operand(expr: Expr, writer: Writer, bare?: readonly Form[]): Text {
  return writer.operand(() => valuePhrase(expr, writer), bare).text;
}

export function subjectOf(expr: Expr, writer: Writer): Phrase {
  return writer.operand(() => valuePhrase(expr, writer), ['run', 'chain']);
}

/** The modifier applies to all that stands before it; a comma shows that where there is more than a name. */
export function followedBy(subject: Phrase, modifier: Text): Phrase {
  const isName = subject.form === 'atom';
  const text = [...subject.text, ...words(isName ? ' ' : ', '), ...modifier];
  return isName ? run(text) : chain(text);
}

export function modified(expr: Expr, writer: Writer, modifier: () => Text): Phrase {
  return followedBy(subjectOf(expr, writer), modifier());
}
