import { nameKey } from '../../language/text.ts';
import { functionSpec } from '../../rules/functions.ts';
import type { Expr } from '../../rules/tree.ts';
import { isAggregate } from '../../rules/walk.ts';
import { noteLooseText } from './conditions.ts';
import type { Text } from './description.ts';
import { followedBy, operand, subjectOf } from './expression.ts';
import { atom, chain, fill, hasBrackets, literal, type Phrase, run, words } from './phrase.ts';
import { mayHoldLetters, type Node } from './values.ts';
import { amountOf, datePartOf, variantOf } from './variants.ts';
import { overWindow, sortOrder } from './windows.ts';
import { datePartWords } from './words/dates.ts';
import { type FunctionWords, functionWords } from './words/functions.ts';
import { grammar, notes } from './words/grammar.ts';
import { windowWords } from './words/windows.ts';
import type { Writer } from './writer.ts';

type Call = Node<'call'>;

function argumentText(call: Call, placeholder: string, writer: Writer): Text {
  const listOf = (args: readonly Expr[]): Text => writer.list(args.map((arg) => operand(arg, writer)));
  switch (placeholder) {
    case 'all':
      return listOf(call.args);
    case 'rest':
      return listOf(call.args.slice(1));
    case 'amount':
      return amountOf(call, writer);
    case 'part':
    case 'boundaries':
      return words(datePartWords[datePartOf(call) ?? 'day'][writer.context.language][placeholder]);
    default: {
      const arg = call.args[Number(placeholder)];
      return arg === undefined ? [] : operand(arg, writer);
    }
  }
}

/** No one takes "the year of Start times 100" for the year of a product, so these need no brackets. */
function isSelfContained({ name }: Call): boolean {
  return ['YEAR', 'MONTH', 'DAY', 'DATEPART'].includes(name) || functionSpec(name)?.group === 'load';
}

function worded(call: Call, wording: FunctionWords, writer: Writer): Phrase {
  const { language } = writer.context;
  const [first] = call.args;
  const subject = wording.after && first && subjectOf(first, writer);
  const say = (template: string): Text =>
    fill(template, (name) => (name === '0' && subject ? subject.text : argumentText(call, name, writer)));
  if (wording.after && subject && (wording.noun === undefined || subject.form !== 'atom')) {
    return followedBy(subject, say(wording.after[language]));
  }
  const template = wording.noun?.[language] ?? '';
  const text = say(template);
  if (template.includes(',')) return chain(text);
  return isSelfContained(call) && !hasBrackets(text) ? atom(text) : run(text);
}

function noteGroups(writer: Writer): void {
  const groups = (writer.context.mapping.groupBy ?? []).flatMap(({ expr }) => expr ?? []);
  const several = groups.length === 1 ? notes.perGroup : notes.perCombination;
  writer.note(
    groups.length === 0 ? notes.overAllRows : several,
    writer.list(groups.map((group) => operand(group, writer))),
  );
  for (const group of groups) noteLooseText([group], writer);
}

function noteSurprises(call: Call, writer: Writer): void {
  const part = datePartOf(call);
  if (isAggregate(call)) noteGroups(writer);
  if (call.distinct) noteLooseText(call.args, writer);
  if (call.name === 'AVG' && call.type.kind === 'number') writer.note(notes.perhapsWholeAverage);
  if (call.name === 'DATEADD' && (part === 'month' || part === 'quarter' || part === 'year'))
    writer.note(notes.monthEnd);
}

export function callPhrase(call: Call, writer: Writer): Phrase {
  const wording = functionWords[variantOf(call)];
  const phrase = worded(call, wording, writer);
  const sought = call.args[call.name === 'REPLACE' ? 1 : 0];
  if (wording.note && (wording.note !== notes.looseSearch || mayHoldLetters(sought))) writer.note(wording.note);
  const { over } = call;
  const byValue =
    call.name === 'STRING_AGG' ? call.args.slice(0, 1).map((value) => ({ value, descending: false })) : undefined;
  const withinGroup = call.withinGroup ?? byValue;
  const order = withinGroup && writer.say(windowWords.ordered, phrase.text, sortOrder(withinGroup, writer));
  const text = over ? overWindow(phrase.text, call, over, writer) : order;
  noteSurprises(call, writer);
  return text === undefined ? phrase : chain(text);
}

export function declaredCallPhrase({ schema, name, args }: Node<'declaredCall'>, writer: Writer): Phrase {
  const fullName = `${schema}.${name}`;
  const list = writer.list(args.map((arg) => operand(arg, writer)));
  const declarations = Object.entries(writer.context.model.settings.functions);
  const meaning = declarations.find(([declared]) => nameKey(declared) === nameKey(fullName))?.[1].description;
  if (meaning) writer.note(grammar.declaredMeaning, literal(fullName), words(meaning.replace(/\.?$/, '.')));
  const text = writer.say(args.length === 0 ? grammar.declaredConstant : grammar.declaredCall, literal(fullName), list);
  return args.length > 1 ? chain(text) : run(text);
}
