import type { Language, Localized } from '../../language/language.ts';
import { isNumeric, isPadded, isTemporal, typeKinds } from '../../rules/sql-type.ts';
import { dateStyles } from '../../rules/styles.ts';
import type { Expr } from '../../rules/tree.ts';
import { fit, printType } from '../../rules/types.ts';
import type { Text } from './description.ts';
import { modified } from './expression.ts';
import { literal, type Phrase, words } from './phrase.ts';
import { isLiteral, type Node } from './values.ts';
import { conversionNotes, conversionWords, typeWords } from './words/conversions.ts';
import type { Writer } from './writer.ts';

type Cast = Node<'cast'>;

function changesValue({ operand, to }: Cast): boolean {
  const [from, kind] = [operand.type.kind, typeKinds[to.name]];
  if (from === 'text') return kind !== 'text' && !isLiteral(operand);
  return kind === 'integer' && (from === 'decimal' || from === 'float');
}

/** The value under those of the checker's own conversions that make no difference to a reader. */
export function visible(expr: Expr): Expr {
  return expr.kind === 'cast' && expr.implicit && !changesValue(expr) ? visible(expr.operand) : expr;
}

function formatText(style: number, language: Language): Text {
  const format = (dateStyles[style] ?? '').replace('mi', 'mm').replace('.mmm', '.000');
  return literal(language === 'da' ? format.replaceAll('y', 'å').replace('hh', 'tt') : format);
}

function target({ to, lenient, style, implicit, operand }: Cast, writer: Writer): Text {
  const kind = typeKinds[to.name];
  if (implicit && operand.type.kind === 'text') {
    if (isNumeric(kind))
      return writer.say(kind === 'integer' ? conversionWords.readAsWhole : conversionWords.readAsNumber);
    if (isTemporal(kind)) return writer.say(conversionWords.readAsMoment);
  }
  const bySpelling: Readonly<Partial<Record<string, Localized>>> = typeWords;
  const sizes = [to.length ?? to.precision, to.scale].map((size) => words(String(size)));
  const type = writer.say(bySpelling[printType(to)] ?? typeWords[to.name], ...sizes);
  const conversion = writer.say(lenient ? conversionWords.lenient : conversionWords.strict, type);
  if (style === undefined) return conversion;
  const format = formatText(style, writer.context.language);
  return writer.say(kind === 'text' ? conversionWords.inFormat : conversionWords.fromFormat, conversion, format);
}

function surprises({ operand, to, lenient, style }: Cast): (Localized | false)[] {
  const [from, kind] = [operand.type.kind, typeKinds[to.name]];
  const isOpen = from === 'unknown' || from === 'number';
  const isFormatted = operand.kind === 'cast' && isTemporal(operand.operand.type.kind);
  const isRead = from === 'text' && kind !== 'text' && !isLiteral(operand) && !isFormatted;
  const isMoney = operand.type.sql?.name.endsWith('money') === true;
  const hasDecimals = from === 'decimal' || from === 'float' || isOpen;
  const mayNotFit = operand.type.sql === undefined || fit(operand.type, to) !== 'fits';
  return [
    kind === 'integer' && hasDecimals && (isMoney ? conversionNotes.roundedMoney : conversionNotes.cutDecimals),
    kind === 'decimal' && (hasDecimals || isRead) && mayNotFit && conversionNotes.roundedDecimals,
    isPadded(to) && style === undefined && conversionNotes.padded,
    kind === 'bit' && from !== 'bit' && from !== 'condition' && conversionNotes.nonZeroIsOne,
    kind === 'text' &&
      typeof to.length === 'number' &&
      mayNotFit &&
      (from === 'text' || from === 'unknown') &&
      conversionNotes.cutText,
    isRead &&
      (kind === 'integer' || kind === 'float' || kind === 'bit' || to.name.endsWith('money')) &&
      conversionNotes.emptyIsZero,
    isRead && (kind === 'date' || kind === 'datetime') && conversionNotes.emptyIs1900,
    lenient
      ? conversionNotes.impossible
      : (isRead || (from === 'unknown' && kind !== 'text')) && conversionNotes.invalid,
  ];
}

export function conversionPhrase(cast: Cast, writer: Writer): Phrase {
  const phrase = modified(cast.operand, writer, () => target(cast, writer));
  for (const note of surprises(cast)) if (note) writer.note(note);
  return phrase;
}
