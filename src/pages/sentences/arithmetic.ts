import type { Expr } from '../../rules/tree.ts';
import { references } from '../../rules/walk.ts';
import { visible } from './conversions.ts';
import { operand } from './expression.ts';
import { chain, type Phrase, run } from './phrase.ts';
import { isLiteral, mayBeMissing, type Node } from './values.ts';
import { arithmetic, grammar, notes } from './words/grammar.ts';
import type { Writer } from './writer.ts';

type Arithmetic = Node<'arithmetic'>;

const joinsText = (node: Expr): node is Arithmetic => node.kind === 'arithmetic' && node.type.kind === 'text';

function textParts(expr: Expr): Expr[] {
  const node = visible(expr);
  return joinsText(node) ? [...textParts(node.left), ...textParts(node.right)] : [node];
}

function joinedText(node: Arithmetic, writer: Writer): Phrase {
  const parts = textParts(node);
  const texts = parts.map((part) => operand(part, writer));
  if (mayBeMissing(node, writer.context)) writer.note(notes.missingPart);
  return parts.length === 2
    ? run(writer.say(grammar.followedBy, ...texts))
    : chain(writer.say(grammar.inARow, writer.list(texts)));
}

const isSum = (node: Expr): boolean => node.kind === 'arithmetic' && (node.operator === '+' || node.operator === '-');
const isProduct = (node: Expr): boolean => node.kind === 'arithmetic' && node.operator === '*';

/** Sums and products read from the left, as on paper. Any other mix gets brackets, so that no one needs precedence. */
function continuesLeft(node: Arithmetic): boolean {
  const left = visible(node.left);
  return isSum(node) ? isSum(left) && !joinsText(left) : isProduct(node) && isProduct(left);
}

function noteDivisor(node: Arithmetic, writer: Writer): void {
  const divisor = visible(node.right);
  const isTested = references(divisor).every(({ name }) => writer.tested.includes(name));
  if (!isTested && !(divisor.kind === 'call' && divisor.name === 'NULLIF')) writer.note(notes.divisionByZero);
}

export function arithmeticPhrase(node: Arithmetic, writer: Writer): Phrase {
  if (node.type.kind === 'text') return joinedText(node, writer);
  const { operator, left, right, type } = node;
  const texts = [operand(left, writer, continuesLeft(node) ? ['run'] : []), operand(right, writer)];
  // With one column in it, nobody expects a result where that is missing; in a sum of several, Excel gives one.
  if (isSum(node) && !isLiteral(left) && !isLiteral(right) && mayBeMissing(node, writer.context)) {
    writer.note(notes.missingTerm);
  }
  if (operator === '/' || operator === '%') noteDivisor(node, writer);
  if (operator === '/' && type.kind === 'integer') return chain(writer.say(grammar.wholeDivision, ...texts));
  if (operator === '/' && (type.kind === 'number' || type.kind === 'unknown')) writer.note(notes.perhapsWhole);
  return run(writer.say(arithmetic[operator], ...texts));
}
