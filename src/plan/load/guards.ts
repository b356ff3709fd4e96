import type { LoadNode, Reason, Scope } from './nodes.ts';
import { isInScope } from './scope.ts';
import { delivered, type Target } from './target.ts';
import {
  and,
  binary,
  call,
  column,
  constant,
  type Named,
  type Query,
  type Rows,
  type Term,
  typed,
  union,
  variable,
  without,
} from './terms.ts';

/** Smaller tables and slices may lose any share of their rows. */
export const guardedRows = 100;

/** The stored rows that a load takes away or changes, and the rows that it brings. */
export interface Movement {
  readonly leaving: Omit<Query, 'columns'>;
  readonly arriving: Omit<Query, 'columns'>;
}

const unforced = without('force');

/** `held` picks the current rows that are not fixed. */
export function refuseEmpty(target: Target, held: Term): LoadNode {
  const count = call('count');
  return {
    kind: 'assert',
    when: and(unforced, binary(variable('rowsRead'), '=', 0)),
    reason: { kind: 'emptyDelivery' },
    offenders: { columns: [['Rows', count]], from: target.stored, where: held, having: binary(count, '>', 0) },
    measure: 'Rows',
  };
}

function refuseLoss(
  target: Target,
  columns: readonly string[],
  leaving: Term,
  lost: Term,
  query: Omit<Query, 'columns'>,
): LoadNode {
  const share = target.settings.loads.refusedLossShare;
  const count = call('count');
  const measure = target.spare('Lost');
  return {
    kind: 'assert',
    // Spares the usual run from counting the destination.
    when: and(unforced, binary(leaving, '>=', Math.max(1, Math.floor(share * guardedRows)))),
    reason: { kind: 'loss', columns, share, minimum: guardedRows },
    offenders: {
      ...query,
      columns: [...target.shown(target.stored, columns, true), [target.spare('Rows'), count], [measure, lost]],
      having: and(binary(count, '>=', guardedRows), binary(lost, '>=', binary(constant(share), '*', count))),
    },
    measure,
  };
}

export function refuseTableLoss(target: Target, held: Term): LoadNode {
  const lost = binary(variable('rowsRemoved'), '-', variable('rowsInserted'));
  return refuseLoss(target, [], lost, lost, { from: target.stored, where: held });
}

export function refuseSliceLoss(target: Target, held: Term, { leaving, arriving }: Movement): LoadNode[] {
  const { slice } = target.load;
  if (slice.length === 0) return [];
  const lost = target.spare('Lost');
  const weighed = (rows: Omit<Query, 'columns'>, weight: number): Query => ({
    ...rows,
    columns: [...target.groups(rows.from, slice), [lost, constant(weight)]],
  });
  const moves: Rows = { of: union(weighed(leaving, 1), weighed(arriving, -1)), as: 'm' };
  const net = call('sum', column(moves, lost));
  const losses: Rows = {
    of: union({
      columns: [...target.groups(moves, slice), [lost, net]],
      from: moves,
      groupBy: target.groupBy(moves, slice),
      having: binary(net, '>', 0),
    }),
    as: 'l',
  };
  const touched = binary(variable('rowsRemoved'), '+', variable('rowsUpdated'));
  const query = {
    from: target.stored,
    join: { ...losses, outer: false, on: target.match(losses, target.stored, slice) },
    where: held,
    groupBy: target.groupBy(target.stored, slice),
  };
  return [refuseLoss(target, slice, touched, call('max', column(losses, lost)), query)];
}

/** One stray old date would otherwise widen the scope and wipe all the periods since. */
export function refusePeriodGaps(target: Target, held: Term, scope: Scope): LoadNode[] {
  if (scope.kind !== 'onward') return [];
  const { period, slice } = scope;
  const months = ['date', 'datetime'].includes(target.kindOf(period));
  const [bucket, before, now] = [
    target.spare(months ? 'Month' : 'Period'),
    target.spare('Rows'),
    target.spare('Delivered'),
  ];
  const tally = (from: Rows, where: Term, counts: readonly [number, number]): Query => {
    const value = months ? typed('month', column(from, period), target.typeOf(period)) : target.matchable(from, period);
    const counted: Named[] = [
      [before, constant(counts[0])],
      [now, constant(counts[1])],
    ];
    return { columns: [...target.groups(from, slice), [bucket, value], ...counted], from, where };
  };
  const stored = tally(target.stored, and(held, isInScope(target, scope)), [1, 0]);
  const both: Rows = { of: union(stored, tally(delivered, and(), [0, 1])), as: 'p' };
  const shownPeriod = target.isSensitive(period) ? constant('***') : column(both, bucket);
  const offenders: Query = {
    columns: [...target.shown(both, slice, true), [bucket, shownPeriod], [before, call('sum', column(both, before))]],
    from: both,
    groupBy: [...target.groupBy(both, slice), column(both, bucket)],
    having: binary(call('sum', column(both, now)), '=', 0),
  };
  const reason: Reason = { kind: 'periodGap', columns: [period], months };
  return [{ kind: 'assert', when: unforced, reason, offenders }];
}
