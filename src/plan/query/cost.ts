import type { Expr } from '../../rules/tree.ts';
import { references } from '../../rules/walk.ts';
import type { ColumnNode } from './nodes.ts';

/** A value that costs more is stored in a temporary table, where it costs nothing. */
export const costLimit = 250;

/**
 * Engines paste a computed column's formula into each use, so a chain of them can grow exponentially while they plan.
 * Each use counts twice, since COALESCE, NULLIF and their kin repeat an argument.
 */
export function costOf(expr: Expr, costOfColumn: (column: ColumnNode) => number): number {
  if (expr.kind === 'column') return costOfColumn(expr);
  return references(expr).reduce((sum, used) => sum + (used.kind === 'column' ? 2 * costOfColumn(used) : 0), 1);
}
