import type { Movement } from './guards.ts';
import type { Effect, LoadNode, Scope, Steps } from './nodes.ts';
import { isInScope } from './scope.ts';
import { delivered, type Target } from './target.ts';
import {
  and,
  binary,
  call,
  column,
  columnsOf,
  constant,
  countOf,
  exists,
  not,
  type Query,
  type Rows,
  type StoredRelation,
  type Term,
  union,
  variable,
  work,
} from './terms.ts';
import { advanceClock, opened, retire } from './versions.ts';

const unchanged: Rows<StoredRelation> = { of: work('Unchanged'), as: 'u' };

/** A slice is unchanged when each distinct row stands as many times in the delivery as in the destination. */
function findUnchanged(target: Target, inScope: Term): LoadNode {
  const { slice } = target.load;
  const weight = target.spare('Weight');
  const names = [...new Set([...slice, ...target.compared])];
  const weighed = (from: Rows, where: Term, value: number): Query => ({
    columns: [...columnsOf(from, names), [weight, constant(value)]],
    from,
    where,
  });
  const both: Rows = { of: union(weighed(delivered, and(), 1), weighed(target.stored, inScope, -1)), as: 'r' };
  const balances: Rows = {
    of: union({
      columns: [...target.groups(both, slice), [weight, call('sum', column(both, weight))]],
      from: both,
      groupBy: [...target.groupBy(both, slice), ...target.exact(both, target.compared)],
    }),
    as: 'b',
  };
  const query: Query = {
    columns: [...target.groups(balances, slice), [weight, call('count')]],
    from: balances,
    groupBy: target.groupBy(balances, slice),
    having: binary(call('max', call('abs', column(balances, weight))), '=', 0),
  };
  const note = `Find ${slice.length > 0 ? 'the slices that are' : 'whether the rows are'} just as last time.`;
  return { kind: 'derive', note, table: unchanged.of, query };
}

/** A load without a key: the rows in scope give way to the delivery. */
export function planReplace(target: Target, scope: Scope, held: Term): Steps & Movement {
  const { history, slice } = target.load;
  const inScope = and(held, isInScope(target, scope));
  const comparing = history && scope.kind !== 'none';
  const isChanged = (rows: Rows): Term =>
    comparing ? not(exists(unchanged, target.match(unchanged, rows, slice))) : and();
  const leaving = { from: target.stored, where: and(inScope, isChanged(target.stored)) };
  const arriving = { from: delivered, where: isChanged(delivered) };

  const prepare: LoadNode[] = comparing ? [findUnchanged(target, inScope)] : [];
  const arrivals = comparing ? countOf(delivered, arriving.where) : variable('rowsRead');
  prepare.push({ kind: 'assign', note: 'Count what will change.', variable: 'rowsInserted', value: arrivals });
  const write = advanceClock(target, and());
  if (scope.kind !== 'none') {
    prepare.push({ kind: 'assign', variable: 'rowsRemoved', value: countOf(target.stored, leaving.where) });
    const effect: Effect = history ? { kind: 'closeDiffering', scope, columns: slice } : { kind: 'removeScope', scope };
    write.push(
      retire(target, leaving.where, [effect], `${history ? 'Close' : 'Remove'} the rows that the delivery replaces.`),
    );
  }
  const additions: Effect[] =
    scope.kind === 'none' ? [{ kind: 'addRows' }, { kind: 'keepAll' }] : [{ kind: 'addRows' }];
  write.push({
    kind: 'insert',
    note: 'Add the delivered rows.',
    table: target.stored.of,
    query: { ...arriving, columns: [...columnsOf(delivered, target.filled), ...opened(target)] },
    effects: [...(comparing ? [] : additions), ...target.newRowEffects],
  });
  return { prepare, write, leaving, arriving };
}
