import type { LoadNode, Scope } from './nodes.ts';
import { delivered, type Target } from './target.ts';
import {
  and,
  binary,
  call,
  column,
  exists,
  type Named,
  type Rows,
  type StoredRelation,
  type Term,
  work,
} from './terms.ts';

const scopeRows: Rows<StoredRelation> = { of: work('Scope'), as: 's' };

export function scopeOf({ load }: Target): Scope {
  const { type, slice, period } = load;
  if (type === 'delta' || type === 'append') return { kind: 'none' };
  if (type === 'semiFull' && period !== undefined) return { kind: 'onward', period, slice };
  return type === 'dynamicFull' ? { kind: 'slices', slice } : { kind: 'all' };
}

export function findScope(target: Target, scope: Scope): LoadNode[] {
  if (scope.kind !== 'slices' && scope.kind !== 'onward') return [];
  const earliest: Named[] =
    scope.kind === 'onward' ? [[target.spare('Earliest'), call('min', target.matchable(delivered, scope.period))]] : [];
  const query = {
    columns: [...target.groups(delivered, scope.slice), ...earliest],
    from: delivered,
    groupBy: target.groupBy(delivered, scope.slice),
  };
  return [
    {
      kind: 'derive',
      note: 'Find what part of the destination the delivery speaks for.',
      table: scopeRows.of,
      query,
    },
  ];
}

/** Of a stored row. */
export function isInScope(target: Target, scope: Scope): Term {
  if (scope.kind !== 'slices' && scope.kind !== 'onward') return and();
  const earliest = column(scopeRows, target.spare('Earliest'));
  const onward =
    scope.kind === 'onward' ? binary(target.matchable(target.stored, scope.period), '>=', earliest) : undefined;
  return exists(scopeRows, target.match(scopeRows, target.stored, scope.slice), onward);
}
