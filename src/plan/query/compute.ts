import type { Expr } from '../../rules/tree.ts';
import { children, isAggregate, isWindow } from '../../rules/walk.ts';
import { joinAncestors } from './ancestors.ts';
import type { Formulas } from './formulas.ts';
import type { Rows } from './rows.ts';

/**
 * Adds to the rows what the formulas need, so that each can then be lowered: virtual columns, paths and,
 * unless `windows` lets them stay in the formulas, the values of windows.
 */
export function compute(rows: Rows, formulas: Formulas, exprs: readonly Expr[], windows: 'stay' | 'lift'): void {
  const isValue = (node: Expr): boolean => node.kind === 'virtual' || isAggregate(node) || isWindow(node);
  const readsPending = (node: Expr): boolean =>
    isValue(node) && rows.has(node) ? rows.isPending(node) : children(node).some(readsPending);

  const ready = (nodes: readonly Expr[], lift: boolean): void => {
    for (const node of nodes) add(node, lift);
    if (nodes.some(readsPending)) rows.nest('Windows', `The rows of ${rows.title} with the values of their windows`);
  };

  const addWindow = (target: Expr, name: string, call: Expr & { kind: 'call' }): void => {
    ready(children(call), true);
    if (call.name === 'ANCESTORS') joinAncestors(rows, formulas, call);
    rows.define(target, name, rows.lower(call));
  };

  const add = (node: Expr, lift: boolean): void => {
    if (isValue(node) && rows.has(node)) return;
    if (node.kind === 'virtual') {
      const definition = formulas.definition(node.name);
      if (definition.kind === 'call' && isWindow(definition) && !rows.has(definition)) {
        addWindow(node, node.name, definition);
      } else {
        ready([definition], true);
        rows.bind(node, node.name, definition);
      }
    } else if (node.kind === 'call' && isWindow(node) && (lift || node.name === 'ANCESTORS')) {
      addWindow(node, node.name, node);
    } else {
      for (const child of children(node)) add(child, lift);
    }
  };

  ready(exprs, windows === 'lift');
}
