import type { Localized } from '../../language/language.ts';
import { type SqlType, type ValueType, valueType } from '../sql-type.ts';
import type { Expr } from '../tree.ts';

export type FunctionGroup = 'null' | 'text' | 'number' | 'date' | 'aggregate' | 'window' | 'load';

/**
 * What an argument is converted to. The `alike` arguments of a call are brought to one type.
 * A bit is an int as a `number` and a float as a `measure`. Text is a datetime2 as a `moment` and a datetime as a `start`.
 */
export type Parameter =
  | 'any'
  | 'alike'
  | 'ordered'
  | 'condition'
  | 'text'
  | 'constantText'
  | 'integer'
  | 'number'
  | 'measure'
  | 'float'
  | 'moment'
  | 'start'
  | 'datePart';

export interface FunctionSpec {
  readonly group: FunctionGroup;
  /** The arguments as the manual shows them. */
  readonly usage: string;
  readonly parameters: readonly Parameter[];
  /** How many arguments must be given; by default all. */
  readonly required?: number;
  /** The last parameter may be given many times. */
  readonly repeats?: boolean;
  /** From the converted arguments, and the type that the `alike` ones share. */
  readonly result: (args: readonly Expr[], shared: ValueType) => ValueType;
  readonly summary: Localized;
}

export type FunctionSpecs = Readonly<Record<string, FunctionSpec>>;

export const returns = (type: SqlType) => (): ValueType => valueType(type);

export const between = (low: number, high: number) => (): ValueType => ({
  ...valueType({ name: 'int' }),
  range: [low, high],
});

/** The type of a value, as the type of something computed from it. */
export function typeOf(expr: Expr | undefined): ValueType {
  return expr === undefined ? { kind: 'unknown' } : { kind: expr.type.kind, sql: expr.type.sql };
}

export const likeFirst = (args: readonly Expr[]): ValueType => typeOf(args[0]);

export const likeAll = (_: readonly Expr[], shared: ValueType): ValueType => shared;
