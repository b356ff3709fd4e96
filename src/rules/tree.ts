import type { Span } from '../diagnostics/place.ts';
import type { SqlType, ValueType } from './sql-type.ts';

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%';
export type CompareOperator = '=' | '<>' | '<' | '<=' | '>' | '>=';

export interface SortKey<T> {
  readonly value: T;
  readonly descending: boolean;
}

export interface Window<T> {
  readonly partitionBy: readonly T[];
  readonly orderBy: readonly SortKey<T>[];
  /** ROWS BETWEEN, as offsets from the current row; null is unbounded. */
  readonly rows?: { readonly from: number | null; readonly to: number | null } | undefined;
}

/** A formula before or after checking. Every node carries `X`, and `R` is how it refers to a column. */
export type Tree<X, R> = X &
  (
    | R
    | { readonly kind: 'null' }
    | { readonly kind: 'number'; readonly digits: string }
    | { readonly kind: 'text'; readonly value: string }
    | { readonly kind: 'datePart'; readonly part: string }
    | { readonly kind: 'negate'; readonly operand: Tree<X, R> }
    | {
        readonly kind: 'arithmetic';
        readonly operator: ArithmeticOperator;
        readonly left: Tree<X, R>;
        readonly right: Tree<X, R>;
      }
    | {
        readonly kind: 'compare';
        readonly operator: CompareOperator;
        readonly left: Tree<X, R>;
        readonly right: Tree<X, R>;
      }
    | { readonly kind: 'logical'; readonly operator: 'AND' | 'OR'; readonly operands: readonly Tree<X, R>[] }
    | { readonly kind: 'not'; readonly operand: Tree<X, R> }
    | { readonly kind: 'isNull'; readonly negated: boolean; readonly operand: Tree<X, R> }
    | {
        readonly kind: 'in';
        readonly negated: boolean;
        readonly operand: Tree<X, R>;
        readonly list: readonly Tree<X, R>[];
      }
    | {
        readonly kind: 'between';
        readonly negated: boolean;
        readonly operand: Tree<X, R>;
        readonly low: Tree<X, R>;
        readonly high: Tree<X, R>;
      }
    | {
        readonly kind: 'like';
        readonly negated: boolean;
        readonly operand: Tree<X, R>;
        readonly pattern: Tree<X, R>;
        readonly escape?: string | undefined;
      }
    | {
        readonly kind: 'case';
        /** Present in `CASE x WHEN 1 …`, where each `when` is a value and not a condition. */
        readonly subject?: Tree<X, R> | undefined;
        readonly branches: readonly { readonly when: Tree<X, R>; readonly result: Tree<X, R> }[];
        readonly otherwise?: Tree<X, R> | undefined;
      }
    | {
        /** CAST and CONVERT, and with `lenient` their TRY_ twins. */
        readonly kind: 'cast';
        readonly operand: Tree<X, R>;
        readonly to: SqlType;
        readonly lenient: boolean;
        readonly style?: number | undefined;
        /** Put in by the checker where SQL Server would convert by itself; the author did not write it. */
        readonly implicit?: boolean | undefined;
      }
    | {
        /** A function of the catalogue, in upper case. COUNT(*) has no arguments. */
        readonly kind: 'call';
        readonly name: string;
        readonly args: readonly Tree<X, R>[];
        readonly distinct?: boolean | undefined;
        readonly withinGroup?: readonly SortKey<Tree<X, R>>[] | undefined;
        readonly over?: Window<Tree<X, R>> | undefined;
      }
    | {
        /** A scalar function that the configuration declares. */
        readonly kind: 'declaredCall';
        readonly schema: string;
        readonly name: string;
        readonly args: readonly Tree<X, R>[];
      }
  );

/** A formula as parsed: its names are not resolved. */
export type Formula = Tree<{ readonly span: Span }, { readonly kind: 'name'; readonly parts: readonly string[] }>;

/** When a value can be computed: for each joined row, for each group, or over the finished rows. */
export type Stage = 'row' | 'aggregate' | 'window';

export type Reference =
  /** `source` is the alias of one of the mapping's sources, or '' for a destination column in a check. */
  | { readonly kind: 'column'; readonly source: string; readonly name: string }
  | { readonly kind: 'virtual'; readonly name: string; readonly stage: Stage };

/** A formula as checked: its names are resolved, and every node has a type. */
export type Expr = Tree<{ readonly type: ValueType }, Reference>;
