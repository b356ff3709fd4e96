import type { Mapping } from '../../model/mapping.ts';
import type { Expr } from '../../rules/tree.ts';
import { children, isAggregate, isWindow } from '../../rules/walk.ts';
import { compute } from './compute.ts';
import { exprOf, type Formulas } from './formulas.ts';
import type { Rows } from './rows.ts';

/** Groups the rows, with every aggregate that the later formulas use. */
export function aggregate(
  rows: Rows,
  formulas: Formulas,
  mapping: Mapping,
  keys: readonly Expr[],
  later: readonly Expr[],
): void {
  const named = new Set(mapping.virtuals.filter(({ rule }) => isAggregate(exprOf(rule))).map(({ name }) => name));
  const found = formulas.find(later, (node) => isAggregate(node) || (node.kind === 'virtual' && named.has(node.name)));
  const aggregates = found.map((node) => ({
    node,
    name: node.kind === 'virtual' ? node.name : 'Aggregate',
    value: node.kind === 'virtual' ? formulas.definition(node.name) : node,
  }));
  compute(rows, formulas, [...keys, ...aggregates.flatMap(({ value }) => children(value))], 'lift');
  rows.group(keys, aggregates, 'deliver');
}

/** Whether the formulas can stand in the SELECT that groups. */
export function fitsOneSelect(rows: Rows, later: readonly Expr[]): boolean {
  const fits = (node: Expr, whole: boolean): boolean => {
    if (isAggregate(node)) return true;
    if (node.kind !== 'column' && node.kind !== 'virtual') {
      return !isWindow(node) && children(node).every((child) => fits(child, false));
    }
    // A text key's settled spelling carries a collation, which a formula may not meet in the same SELECT.
    const isTextKey =
      ['text', 'unknown'].includes(node.type.kind) && !(node.kind === 'virtual' && node.stage !== 'row');
    return rows.has(node) && (whole || !isTextKey);
  };
  return later.every((expr) => fits(expr, true));
}
