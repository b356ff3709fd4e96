import { columnOf } from '../../model/model.ts';
import { references } from '../../rules/walk.ts';
import type { LoadNode } from './nodes.ts';
import type { Target } from './target.ts';
import { and, binary, call, choose, column, constant, isNull, or, type Query, type Rows, type Term } from './terms.ts';

function listing(target: Target, rows: Rows, columns: readonly string[], where: Term): Query {
  const names = [...target.load.key, ...columns];
  return { columns: target.shown(rows, names.length > 0 ? names : target.filled.slice(0, 1)), from: rows, where };
}

export function refuseNulls(target: Target, rows: Rows, columns: readonly string[], among?: Term): LoadNode[] {
  if (columns.length === 0) return [];
  const where = and(or(...columns.map((name) => isNull(column(rows, name)))), among);
  return [{ kind: 'assert', reason: { kind: 'nullValue', columns }, offenders: listing(target, rows, columns, where) }];
}

export function refuseDuplicates(target: Target, rows: Rows): LoadNode[] {
  const { key } = target.load;
  if (key.length === 0) return [];
  const offenders: Query = {
    columns: [...target.shown(rows, key, true), [target.spare('Rows'), call('count')]],
    from: rows,
    groupBy: target.groupBy(rows, key),
    having: binary(call('count'), '>', 1),
  };
  return [{ kind: 'assert', reason: { kind: 'duplicateKey', columns: key }, offenders }];
}

/** Each role gets a check of its own, so that the message names the columns at fault. */
export function refuseMissingValues(target: Target, rows: Rows): LoadNode[] {
  const { key, period, slice, validFrom } = target.load;
  const roles = [period === undefined ? [] : [period], slice, validFrom === undefined ? [] : [validFrom]];
  const covered = new Set([key, ...roles].flat());
  const required = target.filled.filter((name) => columnOf(target.table, name).required && !covered.has(name));
  const unkeyed = [...roles, required].map((names) => names.filter((name) => !key.includes(name)));
  return unkeyed.flatMap((names) => refuseNulls(target, rows, names, target.isKept(rows)));
}

/** A condition that is neither true nor false is not met. */
export function runChecks(target: Target, rows: Rows): LoadNode[] {
  return target.mapping.checks.flatMap(({ name, level, condition: { expr } }): LoadNode[] => {
    if (expr === undefined) return [];
    const met = choose([[{ kind: 'rule', expr, row: rows.as }, constant(1)]], constant(0));
    const used = references(expr).map((reference) => columnOf(target.table, reference.name).name);
    const offenders = listing(target, rows, used, and(binary(met, '=', 0), target.isKept(rows)));
    return [{ kind: 'assert', reason: { kind: 'check', name, level }, offenders }];
  });
}
