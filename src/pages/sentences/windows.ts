import type { Expr, SortKey, Window } from '../../rules/tree.ts';
import { noteLooseText } from './conditions.ts';
import type { Text } from './description.ts';
import { operand } from './expression.ts';
import { literal, words } from './phrase.ts';
import { mayBeMissing, type Node, scaleOf } from './values.ts';
import { notes } from './words/grammar.ts';
import { directions, rowUnit, windowWords } from './words/windows.ts';
import type { Writer } from './writer.ts';

export function sortOrder(keys: readonly SortKey<Expr>[], writer: Writer): Text {
  const texts = keys.map(({ value, descending }) =>
    writer.say(directions[scaleOf(value)][descending ? 'descending' : 'ascending'], operand(value, writer)),
  );
  if (keys.some(({ value }) => mayBeMissing(value, writer.context))) writer.note(notes.missingLowest);
  return writer.list(texts, windowWords.andThen);
}

function frameEdge(offset: number | null, unbounded: 'first' | 'last', writer: Writer): Text {
  if (offset === null || offset === 0) return writer.say(windowWords[offset === 0 ? 'current' : unbounded]);
  const { one, many } = rowUnit[writer.context.language];
  const distance = [...literal(Math.abs(offset)), ...words(` ${Math.abs(offset) === 1 ? one : many}`)];
  return writer.say(offset < 0 ? windowWords.before : windowWords.after, distance);
}

const byPosition = new Set(['ROW_NUMBER', 'LAG', 'LEAD', 'FIRST_VALUE', 'LAST_VALUE']);
/** These see the whole partition, or at least its first row, when no frame is written. */
const withoutFrame = new Set(['ROW_NUMBER', 'RANK', 'DENSE_RANK', 'LAG', 'LEAD', 'FIRST_VALUE']);

export function overWindow(call: Text, { name }: Node<'call'>, window: Window<Expr>, writer: Writer): Text {
  const { partitionBy, orderBy, rows } = window;
  const peers = writer.list(partitionBy.map((value) => operand(value, writer)));
  for (const value of partitionBy) noteLooseText([value], writer);
  const within = writer.say(partitionBy.length === 0 ? windowWords.all : windowWords.same, call, peers);
  if (orderBy.length === 0) return within;
  const ordered = writer.say(windowWords.ordered, within, sortOrder(orderBy, writer));
  if (byPosition.has(name) || rows !== undefined) writer.note(notes.ties);
  if (rows === undefined) return withoutFrame.has(name) ? ordered : writer.say(windowWords.running, ordered);
  return writer.say(
    windowWords.frame,
    ordered,
    frameEdge(rows.from, 'first', writer),
    frameEdge(rows.to, 'last', writer),
  );
}
