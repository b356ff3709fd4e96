import { type ValueType, valueType } from '../../rules/sql-type.ts';
import type { CompareOperator, Expr, SortKey } from '../../rules/tree.ts';

export type ColumnNode = Extract<Expr, { kind: 'column' }>;
export type CallNode = Extract<Expr, { kind: 'call' }>;

/** Functions that only a plan uses. No formula can name them. */
export type PlanFunction =
  /** The form of its argument under which equal values fall in one group. */
  | 'plan:groupKey'
  /** One spelling of a group's value, the same on every run: 'ab' and 'AB' are one group. */
  | 'plan:groupValue'
  /** ROW_NUMBER, where the exact values of the arguments break the ties that the window's order leaves. */
  | 'plan:rank'
  /** Text under the collation of the procedures' database, which settles a comparison with text of any other. */
  | 'plan:collated'
  /** The lowest watermark value to read; NULL for all. */
  | 'plan:readFrom';

const condition: ValueType = { kind: 'condition' };
const bigint = valueType({ name: 'bigint' });

export const one: Expr = { kind: 'number', digits: '1', type: valueType({ name: 'int' }) };
export const countRows: Expr = { kind: 'call', name: 'COUNT', args: [], type: one.type };
/** A number of its own for each row. */
export const rowNumber = rank([], [], []);
export const never = compare(one, '<>', one);
export const several = compare(countRows, '>', one);

export function column(source: string, name: string, type: ValueType): ColumnNode {
  return { kind: 'column', source, name, type };
}

export function compare(left: Expr, operator: CompareOperator, right: Expr): Expr {
  return { kind: 'compare', operator, left, right, type: condition };
}

export function isNull(operand: Expr): Expr {
  return { kind: 'isNull', negated: false, operand, type: condition };
}

export function isNotNull(operand: Expr): Expr {
  return { kind: 'isNull', negated: true, operand, type: condition };
}

export function logical(operator: 'AND' | 'OR', operands: readonly Expr[]): Expr {
  return { kind: 'logical', operator, operands, type: condition };
}

export function planCall(name: PlanFunction, args: readonly Expr[], type: ValueType): CallNode {
  return { kind: 'call', name, args, type };
}

/** Only declared text can be given a collation. */
export function collated(value: Expr): Expr {
  return value.type.kind === 'text' && !value.type.assumed ? planCall('plan:collated', [value], value.type) : value;
}

export function rank(partitionBy: readonly Expr[], orderBy: readonly SortKey<Expr>[], ties: readonly Expr[]): Expr {
  return { ...planCall('plan:rank', ties, bigint), over: { partitionBy, orderBy } };
}
