import { isReference } from '../../rules/walk.ts';
import { noteLooseText } from './conditions.ts';
import { visible } from './conversions.ts';
import { operand, valuePhrase } from './expression.ts';
import { atom, type Phrase } from './phrase.ts';
import { isLiteral, type Node } from './values.ts';
import { fallbacks } from './words/grammar.ts';
import { closed, type Writer } from './writer.ts';

export function isAboutMissing({ name }: Node<'call'>): boolean {
  return name === 'ISNULL' || name === 'COALESCE' || name === 'NULLIF';
}

/** ISNULL, COALESCE and NULLIF: a sentence after the value, or inside another phrase a bracket after a column. */
export function missingPhrase(node: Node<'call'>, writer: Writer, alone: boolean): Phrase {
  const [value, ...others] = node.args.map(visible);
  const isNullIf = node.name === 'NULLIF';
  if (value === undefined) throw new Error(`${node.name} has no arguments`);
  if (!alone && isReference(value) && others.length === 1 && others.every(isLiteral)) {
    if (isNullIf) noteLooseText(node.args, writer);
    const texts = node.args.map((arg) => operand(arg, writer));
    return atom(writer.say(isNullIf ? fallbacks.unlessInline : fallbacks.inline, ...texts));
  }
  let text = closed(valuePhrase(value, writer, true));
  others.forEach((other, index) => {
    const template = index === 0 ? fallbacks.first : fallbacks.next;
    text = writer.say(isNullIf ? fallbacks.unless : template, text, operand(other, writer, ['run']));
  });
  if (isNullIf) noteLooseText(node.args, writer);
  return { text, form: 'sentences' };
}
