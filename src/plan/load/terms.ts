import type { TableName } from '../../model/table.ts';
import type { SqlType } from '../../rules/sql-type.ts';
import type { CompareOperator, Expr } from '../../rules/tree.ts';

/** A parameter of the procedure. */
export type Flag = 'force' | 'reload' | 'preview';

export type Counter = 'rowsRead' | 'rowsInserted' | 'rowsUpdated' | 'rowsRemoved';
export type Variable = Counter | 'keysRepeat' | 'loadTime' | 'readFrom' | 'lastMark' | 'newMark';

/** What loads compute beyond rules. Each dialect spells them all. */
export type LoadFunction =
  | 'count'
  | 'sum'
  | 'min'
  | 'max'
  | 'abs'
  | 'floor'
  | 'coalesce'
  | 'cast'
  /** The form under which keys are equal, as the destination's collation has it. */
  | 'matchable'
  /** For GROUP BY and `differs` alone: the terms that tell apart any two values that differ at all. */
  | 'exact'
  /** Of a bit; false for NULL. */
  | 'isTrue'
  /** 202401 for any day of January 2024. */
  | 'month'
  | 'toUtc'
  | 'nextTick'
  | 'addMinutes'
  | 'bytesToNumber'
  | 'numberToBytes';

/** A value or a condition over the destination, the work tables and the variables. */
export type Term =
  /** `row` is an alias, or '' where there is only one table. */
  | { readonly kind: 'column'; readonly row: string; readonly name: string }
  | { readonly kind: 'variable'; readonly name: Variable }
  | { readonly kind: 'without'; readonly flag: Flag }
  | { readonly kind: 'constant'; readonly value: string | number | null }
  /** A literal, or a check whose columns are those of `row`. */
  | { readonly kind: 'rule'; readonly expr: Expr; readonly row: string }
  | {
      readonly kind: 'binary';
      readonly operator: CompareOperator | '+' | '-' | '*';
      readonly left: Term;
      readonly right: Term;
    }
  /** With no operands, AND is true and OR is false. */
  | { readonly kind: 'logical'; readonly operator: 'AND' | 'OR'; readonly operands: readonly Term[] }
  | { readonly kind: 'not' | 'isNull'; readonly operand: Term }
  | { readonly kind: 'in'; readonly operand: Term; readonly list: readonly Term[] }
  /** Never unknown: NULL differs from every value, and not from NULL. */
  | { readonly kind: 'differs'; readonly left: readonly Term[]; readonly right: readonly Term[] }
  | { readonly kind: 'case'; readonly branches: readonly Branch[]; readonly otherwise: Term }
  | { readonly kind: 'exists' | 'scalar'; readonly query: Query }
  | {
      readonly kind: 'call';
      readonly name: LoadFunction;
      readonly args: readonly Term[];
      /** Of the first argument; for `cast`, of the result. */
      readonly type?: SqlType | undefined;
    };

export type Branch = readonly [when: Term, result: Term];
export type Named = readonly [name: string, value: Term];

export type StoredRelation =
  | { readonly kind: 'table'; readonly name: TableName }
  /** A temporary table of this run. */
  | { readonly kind: 'work'; readonly name: string };
export type Relation = StoredRelation | { readonly kind: 'union'; readonly queries: readonly Query[] };

export interface Rows<R extends Relation = Relation> {
  readonly of: R;
  readonly as: string;
}

export interface Query {
  /** None where only the existence of rows matters. */
  readonly columns: readonly Named[];
  readonly from: Rows;
  readonly join?: Rows & { readonly outer: boolean; readonly on: Term };
  readonly where?: Term;
  readonly groupBy?: readonly Term[];
  readonly having?: Term;
  readonly orderBy?: readonly Term[];
}

export const work = (name: string): StoredRelation => ({ kind: 'work', name });
export const union = (...queries: Query[]): Relation => ({ kind: 'union', queries });
export const column = (rows: Rows, name: string): Term => ({ kind: 'column', row: rows.as, name });
export const variable = (name: Variable): Term => ({ kind: 'variable', name });
export const without = (flag: Flag): Term => ({ kind: 'without', flag });
export const constant = (value: string | number | null): Term => ({ kind: 'constant', value });
export const isNull = (operand: Term): Term => ({ kind: 'isNull', operand });
export const not = (operand: Term): Term => (operand.kind === 'not' ? operand.operand : { kind: 'not', operand });
export const call = (name: LoadFunction, ...args: Term[]): Term => ({ kind: 'call', name, args });
export const choose = (branches: readonly Branch[], otherwise: Term): Term =>
  branches.length === 0 ? otherwise : { kind: 'case', branches, otherwise };

export function typed(name: LoadFunction, value: Term, type: SqlType | undefined): Term {
  return { kind: 'call', name, args: [value], type };
}

export function binary(left: Term, operator: (Term & { kind: 'binary' })['operator'], right: Term | number): Term {
  return { kind: 'binary', operator, left, right: typeof right === 'number' ? constant(right) : right };
}

function logical(operator: 'AND' | 'OR', terms: readonly (Term | undefined)[]): Term {
  const operands = terms.flatMap((term) => {
    if (term === undefined) return [];
    return term.kind === 'logical' && term.operator === operator ? term.operands : [term];
  });
  const [only] = operands;
  return only !== undefined && operands.length === 1 ? only : { kind: 'logical', operator, operands };
}

export const and = (...terms: (Term | undefined)[]): Term => logical('AND', terms);
export const or = (...terms: (Term | undefined)[]): Term => logical('OR', terms);

export function isAlways(term: Term): boolean {
  return term.kind === 'logical' && term.operator === 'AND' && term.operands.length === 0;
}

export function exists(from: Rows, ...conditions: (Term | undefined)[]): Term {
  return { kind: 'exists', query: { columns: [], from, where: and(...conditions) } };
}

export function scalar(value: Term, from: Rows, ...conditions: (Term | undefined)[]): Term {
  return { kind: 'scalar', query: { columns: [['', value]], from, where: and(...conditions) } };
}

export function countOf(from: Rows, ...conditions: (Term | undefined)[]): Term {
  return scalar(call('count'), from, ...conditions);
}

export function columnsOf(rows: Rows, names: readonly string[]): Named[] {
  return names.map((name) => [name, column(rows, name)]);
}
