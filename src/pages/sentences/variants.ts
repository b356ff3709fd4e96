import type { DatePart } from '../../rules/syntax.ts';
import { asWritten, integerOf } from '../../rules/walk.ts';
import type { Text } from './description.ts';
import { operand } from './expression.ts';
import { literal, words } from './phrase.ts';
import type { Node } from './values.ts';
import { datePartWords, type Unit } from './words/dates.ts';
import type { functionWords } from './words/functions.ts';
import { rowUnit } from './words/windows.ts';
import type { Writer } from './writer.ts';

type Call = Node<'call'>;
type Key = keyof typeof functionWords;

function roundVariant({ args: [, places, mode] }: Call): Key {
  const decimals = integerOf(places);
  if (mode !== undefined && integerOf(mode) === undefined) return 'ROUND either';
  if (mode !== undefined && integerOf(mode) !== 0) return decimals === 0 ? 'ROUND cut whole' : 'ROUND cut';
  if (decimals === undefined || decimals > 1) return 'ROUND';
  if (decimals < 0) return 'ROUND tens';
  return decimals === 0 ? 'ROUND whole' : 'ROUND one';
}

export function datePartOf({ args: [first] }: Call): DatePart | undefined {
  return first?.kind === 'datePart' ? (first.part as DatePart) : undefined;
}

/** The entry of the wording table that suits the call's arguments. */
export function variantOf(call: Call): Key {
  const { name, args, distinct } = call;
  const count = integerOf(args[1]);
  switch (name) {
    case 'LEFT':
    case 'RIGHT':
      return count === 1 ? `${name} one` : name;
    case 'REPLACE': {
      const replacement = args[2] && asWritten(args[2]);
      return replacement?.kind === 'text' && replacement.value === '' ? 'REPLACE nothing' : name;
    }
    case 'CHARINDEX':
      return args.length > 2 ? 'CHARINDEX from' : name;
    case 'ROUND':
      return roundVariant(call);
    case 'DATEADD':
      return count !== undefined && count < 0 ? 'DATEADD back' : name;
    case 'DATEDIFF':
    case 'DATEDIFF_BIG':
      return datePartOf(call) === 'day' ? 'DATEDIFF days' : name;
    case 'EOMONTH':
      if (args.length === 1) return name;
      return count !== undefined && count < 0 ? 'EOMONTH back' : 'EOMONTH offset';
    case 'COUNT':
    case 'SUM':
      if (args.length === 0) return 'COUNT rows';
      return distinct ? `${name} distinct` : name;
    case 'AVG': {
      const average = call.type.kind === 'integer' ? 'AVG whole' : name;
      return distinct ? `${average} distinct` : average;
    }
    case 'LAG':
    case 'LEAD':
      if (args.length > 2) return `${name} default`;
      return args.length === 1 || count === 1 ? name : `${name} offset`;
    default:
      return name as Key;
  }
}

function unitOf(call: Call, writer: Writer): Unit {
  const { language } = writer.context;
  if (call.name === 'LAG' || call.name === 'LEAD') return rowUnit[language];
  return datePartWords[datePartOf(call) ?? 'month'][language];
}

/** The second argument with its unit. The wording of a variant carries the sign. */
export function amountOf(call: Call, writer: Writer): Text {
  const [, amount] = call.args;
  const count = integerOf(amount);
  if (call.name === 'ROUND') return literal('1'.padEnd(1 + Math.min(Math.abs(count ?? 0), 38), '0'));
  const { one, many } = unitOf(call, writer);
  const number = count === undefined && amount ? operand(amount, writer) : literal(Math.abs(count ?? 1));
  return [...number, ...words(` ${Math.abs(count ?? 0) === 1 ? one : many}`)];
}
