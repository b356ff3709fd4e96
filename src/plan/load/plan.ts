import type { Mapping } from '../../model/mapping.ts';
import type { Model } from '../../model/model.ts';
import { deliveryFaults } from './delivery-faults.ts';
import { FixedRows } from './fixed-rows.ts';
import { refuseEmpty, refusePeriodGaps, refuseSliceLoss, refuseTableLoss } from './guards.ts';
import { planMerge } from './merge.ts';
import type { LoadNode, LoadPlan, Steps } from './nodes.ts';
import { planReplace } from './replace.ts';
import { refuseDuplicates, refuseMissingValues, refuseNulls, runChecks } from './row-checks.ts';
import { findScope, scopeOf } from './scope.ts';
import { delivered, Target } from './target.ts';
import { and, call, constant, countOf, not, type Term, variable } from './terms.ts';
import { advanceClock, retire } from './versions.ts';
import { Watermark } from './watermark.ts';

const keysRepeat = call('isTrue', variable('keysRepeat'));

/** Stages the delivery, and refuses what is wrong with it whatever the destination holds. */
function receive(
  target: Target,
  fixed: readonly FixedRows[],
  watermark: Watermark | undefined,
  held: Term,
): LoadNode[] {
  const { key } = target.load;
  const onRepeats = [...(watermark?.dropRepeated() ?? []), ...refuseDuplicates(target, delivered)];
  const note = "A work table with the destination's types and collation, so that no value is cut short unnoticed.";
  return [
    ...(watermark?.read(held) ?? []),
    { kind: 'shape', note, table: delivered.of, columns: target.filled, effects: target.sharingEffects },
    { kind: 'stage', table: delivered.of, key: target.groupBy({ ...delivered, as: '' }, key) },
    ...refuseNulls(target, delivered, key),
    ...(watermark?.findNewMark() ?? []),
    ...onRepeats.map((node) => ({ ...node, when: keysRepeat })),
    ...(watermark?.dropSuperseded() ?? []),
    ...refuseMissingValues(target, delivered),
    ...fixed.flatMap((group) => group.refuseClashes()),
    ...runChecks(target, delivered),
  ];
}

function planDelivered(model: Model, target: Target, held: Term): Steps {
  const { key, deleted } = target.load;
  const scope = scopeOf(target);
  const change = key.length > 0 ? planMerge(model, target, scope, held) : planReplace(target, scope, held);
  const prepare = [...findScope(target, scope), ...change.prepare];
  if (scope.kind !== 'none') prepare.push(refuseEmpty(target, held), ...refusePeriodGaps(target, held, scope));
  if (scope.kind !== 'none' || deleted !== undefined) {
    prepare.push(refuseTableLoss(target, held), ...refuseSliceLoss(target, held, change));
  }
  return { prepare, write: change.write };
}

/** Its rows come from the workbook, so nothing here can be a broken extract. */
function planCodeList(target: Target, fixed: readonly FixedRows[], held: Term): Steps {
  const count = fixed.reduce((sum, group) => sum + group.count, 0);
  const prepare: LoadNode[] = [
    { kind: 'assign', variable: 'rowsRead', value: constant(count) },
    ...fixed.flatMap(({ rows }) => [...refuseDuplicates(target, rows), ...runChecks(target, rows)]),
  ];
  if (scopeOf(target).kind !== 'all') return { prepare, write: [] };
  prepare.push({
    kind: 'assign',
    note: 'Count what will change.',
    variable: 'rowsRemoved',
    value: countOf(target.stored, held),
  });
  const { history } = target.load;
  const note = `${history ? 'Close' : 'Remove'} the rows that are no longer on the list.`;
  const removal = retire(target, held, [{ kind: history ? 'closeUnlisted' : 'removeUnlisted' }], note);
  return { prepare, write: [...advanceClock(target, held), removal] };
}

export function planLoad(model: Model, mapping: Mapping): LoadPlan {
  const target = new Target(model, mapping);
  const fixed = FixedRows.of(target);
  // The stored rows that a delivery can replace.
  const held = and(target.isCurrent(), target.isOwn, ...fixed.map((group) => not(group.isFixed)));
  const watermark = mapping.load.watermark === undefined ? undefined : new Watermark(target, mapping.load.watermark);
  const parts: Steps[] = [{ prepare: fixed.flatMap((group) => group.stage()), write: [] }];
  if (mapping.primary === undefined) parts.push(planCodeList(target, fixed, held));
  else {
    parts.push({ prepare: receive(target, fixed, watermark, held), write: [] }, planDelivered(model, target, held));
    parts.push({ prepare: [], write: watermark?.save() ?? [] });
  }
  parts.push(...fixed.map((group) => group.plan()));
  return {
    destination: target.table.name,
    deliveryFaults: deliveryFaults(model, mapping),
    prepare: parts.flatMap((part) => part.prepare),
    write: parts.flatMap((part) => part.write),
  };
}
