import { validityType } from '../../model/table.ts';
import type { Effect, LoadNode } from './nodes.ts';
import type { Target } from './target.ts';
import {
  and,
  binary,
  call,
  choose,
  column,
  columnsOf,
  exists,
  type Named,
  type Query,
  type Rows,
  type StoredRelation,
  scalar,
  type Term,
  typed,
  variable,
} from './terms.ts';

const loadTime = variable('loadTime');

/** The earliest instant at which a stored version can be followed by another. */
function nextFree(target: Target): Term {
  const { validFrom, validTo } = target.settings.history;
  const afterStart = call('nextTick', column(target.stored, validFrom));
  return choose([[target.isCurrent(), afterStart]], column(target.stored, validTo));
}

/** Keeps intervals from being empty or overlapping when two runs share a tick, or the clock is set back. */
export function advanceClock(target: Target, among: Term): LoadNode[] {
  if (!target.load.history) return [];
  const { validFrom, validTo, openEnd } = target.settings.history;
  const { stored } = target;
  const [from, to] = [column(stored, validFrom), column(stored, validTo)];
  const end = openEnd === null ? call('coalesce', to, from) : choose([[target.isCurrent(), from]], to);
  // An Append closes nothing, and the index on the start spares it from reading a table that only grows.
  const last = target.load.type === 'append' && target.load.key.length === 0 ? from : end;
  const later = scalar(call('nextTick', call('max', last)), stored, binary(last, '>=', loadTime), among);
  const note = 'Time in the destination only moves forward, whatever the clock does.';
  return [{ kind: 'assign', note, variable: 'loadTime', value: call('coalesce', later, loadTime) }];
}

/** When a delivered row takes effect, where a column says so. */
export function statedTime(target: Target, rows: Rows, name: string): Term {
  const stated = typed('cast', typed('toUtc', column(rows, name), target.typeOf(name)), validityType);
  return target.load.deleted === undefined ? stated : call('coalesce', stated, loadTime);
}

export function orderStatedTimes(target: Target, changes: Rows<StoredRelation>, name: string, at: string): LoadNode[] {
  const { stored } = target;
  const sameKey = target.match(stored, changes);
  const offenders: Query = {
    columns: target.shown(changes, [...target.load.key, name]),
    from: changes,
    where: exists(stored, sameKey, binary(column(stored, name), '>', column(changes, name))),
  };
  return [
    { kind: 'assert', reason: { kind: 'backwards', columns: [name] }, offenders },
    {
      kind: 'update',
      note: 'A version never starts before the last one ended, nor at the very instant that it began.',
      rows: changes,
      set: [[at, scalar(call('max', nextFree(target)), stored, sameKey)]],
      where: exists(stored, sameKey, binary(nextFree(target), '>', column(changes, at))),
    },
  ];
}

/** The validity columns of a new row. */
export function opened(target: Target, at: Term = loadTime): Named[] {
  const { validFrom, validTo } = target.settings.history;
  return target.load.history
    ? [
        [validFrom, at],
        [validTo, target.openEnd],
      ]
    : [];
}

/** Writes the Overskriv columns of `rows` to all versions of their keys. */
export function overwrite(target: Target, rows: Rows, among?: Term): LoadNode[] {
  const { stored, load } = target;
  if (load.overwrite.length === 0) return [];
  return [
    {
      kind: 'update',
      note: 'Overwrite, in all versions of a key, the columns that keep no history.',
      rows: stored,
      set: columnsOf(rows, load.overwrite),
      join: { ...rows, on: target.match(stored, rows) },
      where: and(among, target.differs(rows, stored, load.overwrite)),
      effects: [{ kind: 'overwrite', columns: load.overwrite }],
    },
  ];
}

/** Removes stored rows, or under Historik closes them at the load's time. */
export function retire(target: Target, where: Term, effects: readonly Effect[], note: string): LoadNode {
  const common = { note, rows: target.stored, where: and(where), effects };
  if (!target.load.history) return { kind: 'delete', ...common };
  return { kind: 'update', set: [[target.settings.history.validTo, loadTime]], ...common };
}
