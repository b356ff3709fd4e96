import type { Model } from '../../model/model.ts';
import { Changes, changed } from './changes.ts';
import type { Movement } from './guards.ts';
import type { Effect, LoadNode, Scope, Steps } from './nodes.ts';
import type { Target } from './target.ts';
import { and, binary, type Counter, columnsOf, countOf, exists, type Term, variable } from './terms.ts';
import { advanceClock, opened, overwrite } from './versions.ts';

function count(counter: Counter, which: Term): LoadNode {
  return { kind: 'assign', variable: counter, value: countOf(changed, which) };
}

function removalEffects({ load: { history, deleted } }: Target, scope: Scope): Effect[] {
  const effects: Effect[] = [];
  if (scope.kind !== 'none') effects.push({ kind: history ? 'closeMissing' : 'removeMissing', scope });
  if (deleted !== undefined) effects.push({ kind: history ? 'closeFlagged' : 'removeFlagged', columns: [deleted] });
  return effects;
}

function volatileEffects({ volatile }: Target): Effect[] {
  return volatile.length > 0 ? [{ kind: 'ignoreVolatile', columns: volatile }] : [];
}

function writeInPlace(target: Target, changes: Changes, removals: readonly Effect[]): LoadNode[] {
  const { stored } = target;
  const on = target.match(stored, changed);
  const nodes: LoadNode[] = [];
  if (removals.length > 0) {
    const where = exists(changed, on, changes.is('remove'));
    nodes.push({ kind: 'delete', note: 'Remove the keys that are gone.', rows: stored, where, effects: removals });
  }
  if (changes.compared.length > 0) {
    const kind = changes.uncompared.length > 0 ? 'updateMatched' : 'updateChanged';
    nodes.push({
      kind: 'update',
      note: 'Update the rows that changed.',
      when: binary(variable('rowsUpdated'), '>', 0),
      rows: stored,
      set: columnsOf(changed, changes.updated),
      join: { ...changed, on },
      where: changes.is('update'),
      effects: [{ kind, columns: changes.uncompared }, ...volatileEffects(target)],
    });
  }
  return nodes;
}

function writeVersions(target: Target, changes: Changes, removals: readonly Effect[]): LoadNode[] {
  const { stored, load } = target;
  const join = { ...changed, on: target.match(stored, changed) };
  const nodes = load.type === 'append' ? [] : overwrite(target, changed, changes.isNot('remove'));
  const versioned: Effect[] =
    changes.compared.length > 0 ? [{ kind: 'versionChanged', columns: [] }, ...volatileEffects(target)] : [];
  if (versioned.length + removals.length > 0) {
    nodes.push({
      kind: 'update',
      note: 'Close the versions that end.',
      when: binary(binary(variable('rowsUpdated'), '+', variable('rowsRemoved')), '>', 0),
      rows: stored,
      set: [[target.settings.history.validTo, changes.time]],
      join,
      where: and(target.isCurrent(), changes.is('update', 'remove')),
      effects: [...versioned, ...removals],
    });
  }
  return nodes;
}

/** A load with a key: only the keys that differ are written. */
export function planMerge(model: Model, target: Target, scope: Scope, held: Term): Steps & Movement {
  const { stored, load } = target;
  const changes = new Changes(model, target);
  const removals = removalEffects(target, scope);
  const prepare = [
    ...changes.find(scope, held),
    { ...count('rowsInserted', changes.is('insert')), note: 'Count what will change.' },
  ];
  const updates = load.overwrite.length > 0 ? changes.is('update', 'overwrite') : changes.is('update');
  if (changes.compared.length > 0) prepare.push(count('rowsUpdated', updates));
  if (removals.length > 0) prepare.push(count('rowsRemoved', changes.is('remove')));

  // A small delta must not have to read a large destination.
  const touched = scope.kind === 'none' ? exists(changed, target.match(stored, changed)) : and();
  const kept: Effect[] = load.type === 'append' ? [{ kind: 'keepExisting', columns: load.key }] : [];
  if (scope.kind === 'none') kept.push({ kind: 'keepMissing' });
  const write: LoadNode[] = [
    ...(load.validFrom === undefined ? advanceClock(target, touched) : []),
    ...(load.history ? writeVersions : writeInPlace)(target, changes, removals),
    {
      kind: 'insert',
      note: load.history ? 'Open the new versions.' : 'Add the new keys.',
      table: stored.of,
      query: {
        columns: [...columnsOf(changed, [...target.filled, ...changes.carried]), ...opened(target, changes.time)],
        from: changed,
        where: load.history ? changes.is('insert', 'update') : changes.is('insert'),
        // So that the same delivery gets the same surrogate keys on every engine.
        orderBy: load.surrogateKey === undefined ? [] : target.groupBy(changed, load.key),
      },
      effects: [{ kind: 'insertNew', columns: load.key }, ...kept, ...target.newRowEffects],
    },
  ];
  const leaving = { from: stored, where: and(held, exists(changed, target.match(changed, stored))) };
  return { prepare, write, leaving, arriving: { from: changed, where: changes.isNot('remove') } };
}
