import { functionSpec } from './functions.ts';
import type { Expr, Formula, Reference, SortKey, Stage } from './tree.ts';

type Node = Formula | Expr;

function mapKeys(keys: readonly SortKey<Node>[], f: (child: Node) => Node): SortKey<Node>[] {
  return keys.map((key) => ({ ...key, value: f(key.value) }));
}

function mappedFields(node: Node, f: (child: Node) => Node): object | undefined {
  const all = (nodes: readonly Node[]): Node[] => nodes.map((child) => f(child));
  switch (node.kind) {
    case 'negate':
    case 'not':
    case 'isNull':
    case 'cast':
      return { operand: f(node.operand) };
    case 'arithmetic':
    case 'compare':
      return { left: f(node.left), right: f(node.right) };
    case 'logical':
      return { operands: all(node.operands) };
    case 'in':
      return { operand: f(node.operand), list: all(node.list) };
    case 'between':
      return { operand: f(node.operand), low: f(node.low), high: f(node.high) };
    case 'like':
      return { operand: f(node.operand), pattern: f(node.pattern) };
    case 'case':
      return {
        subject: node.subject && f(node.subject),
        branches: node.branches.map(({ when, result }) => ({ when: f(when), result: f(result) })),
        otherwise: node.otherwise && f(node.otherwise),
      };
    case 'call':
      return {
        args: all(node.args),
        withinGroup: node.withinGroup && mapKeys(node.withinGroup, f),
        over: node.over && {
          ...node.over,
          partitionBy: all(node.over.partitionBy),
          orderBy: mapKeys(node.over.orderBy, f),
        },
      };
    case 'declaredCall':
      return { args: all(node.args) };
    default:
      return undefined;
  }
}

/** A copy of the node with `f` applied to each child, in the order that they are written. */
export function mapChildren(node: Expr, f: (child: Expr) => Expr): Expr;
export function mapChildren(node: Formula, f: (child: Formula) => Formula): Formula;
export function mapChildren(node: Node, f: (child: never) => Node): Node {
  const fields = mappedFields(node, f as (child: Node) => Node);
  return fields === undefined ? node : { ...node, ...fields };
}

export function children(node: Expr): Expr[];
export function children(node: Formula): Formula[];
export function children(node: Node): Node[] {
  const found: Node[] = [];
  mappedFields(node, (child) => {
    found.push(child);
    return child;
  });
  return found;
}

export function someNode(expr: Expr, test: (node: Expr) => boolean): boolean {
  return test(expr) || children(expr).some((child) => someNode(child, test));
}

export function isReference(node: Expr): node is Expr & Reference {
  return node.kind === 'column' || node.kind === 'virtual';
}

/** Every use of a column or virtual column, repeats included. */
export function references(expr: Expr): (Expr & Reference)[] {
  const found: (Expr & Reference)[] = [];
  someNode(expr, (node) => {
    if (isReference(node)) found.push(node);
    return false;
  });
  return found;
}

/** A call that groups rows. With OVER it is a window instead. */
export function isAggregate(node: Node): boolean {
  return node.kind === 'call' && node.over === undefined && functionSpec(node.name)?.group === 'aggregate';
}

export function isWindow(node: Node): boolean {
  return node.kind === 'call' && (node.over !== undefined || node.name === 'ANCESTORS');
}

export function stageOf(expr: Expr): Stage {
  const reaches = (stage: Stage, test: (node: Expr) => boolean): boolean =>
    someNode(expr, (node) => test(node) || (node.kind === 'virtual' && node.stage === stage));
  if (reaches('window', isWindow)) return 'window';
  return reaches('aggregate', isAggregate) ? 'aggregate' : 'row';
}

/** The value differs from run to run. Virtual columns are not followed. */
export function readsClock(expr: Expr): boolean {
  return someNode(expr, (node) => node.kind === 'call' && functionSpec(node.name)?.group === 'load');
}

/** The node under the conversions that the checker put in. */
export function asWritten(expr: Expr): Expr {
  return expr.kind === 'cast' && expr.implicit ? asWritten(expr.operand) : expr;
}

/** The value of a whole number written in the formula. */
export function integerOf(expr: Expr | undefined): number | undefined {
  const node = expr && asWritten(expr);
  if (node?.kind === 'number') return /^\d+$/.test(node.digits) ? Number(node.digits) : undefined;
  const magnitude = node?.kind === 'negate' ? integerOf(node.operand) : undefined;
  return magnitude === undefined ? undefined : -magnitude;
}

/** The conditions that AND joins. */
export function termsOf(expr: Expr): Expr[] {
  return expr.kind === 'logical' && expr.operator === 'AND' ? expr.operands.flatMap(termsOf) : [expr];
}
