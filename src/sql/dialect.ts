import type { Printed } from '../rules/print.ts';
import type { SqlType, ValueType } from '../rules/sql-type.ts';
import type { Expr, Reference, SortKey } from '../rules/tree.ts';
import type { DialectName, Settings } from '../settings/settings.ts';
import { postgres } from './postgres/dialect.ts';
import type { Quoting } from './quoting.ts';
import type { Routine } from './routine.ts';
import { sqlserver } from './sqlserver/dialect.ts';

/** What an expression needs from the statement around it. */
export interface Context {
  /** By default `source.name`, quoted, or the bare name where there is no source. */
  readonly reference?: (node: Expr & Reference) => string;
  /** Spells a call that is not in the catalogue. The text must need no brackets around it. */
  readonly otherCall?: (node: Expr & { readonly kind: 'call' }) => string;
  /** By default the procedures' variables: `@LoadTime` and `@LoadId`, or `load_time` and `load_id`. */
  readonly loadTime?: string;
  readonly loadId?: string;
}

/** An engine's spelling of types and formulas. Whatever the engine, the meaning is SQL Server's. */
export interface Dialect extends Quoting {
  readonly name: DialectName;
  /** The type of a column. */
  type(type: SqlType): string;
  /** A value or a condition, with how tightly it binds: see `operand` in rules/print.ts. */
  print(expr: Expr, context?: Context): Printed;
  /** A value. A condition becomes a bit. */
  expression(expr: Expr, context?: Context): string;
  /** A condition that can stand beside AND. */
  condition(expr: Expr, context?: Context): string;
  /** A term of ORDER BY. NULL is lowest. */
  sortKey(key: SortKey<Expr>, context?: Context): string;
  /** A canonical value, as `readValue` gives it. */
  literal(text: string | null, type: SqlType | undefined): string;
  /** The form under which values are equal for `=`, GROUP BY and a unique index: without case or trailing spaces. */
  matchable(sql: string, type: ValueType): string;
  /** Terms for GROUP BY or ORDER BY that tell apart any two values that differ at all. */
  exact(sql: string, type: ValueType): string[];
  /** The functions that this dialect's SQL calls. They must exist before any key index, probe or load. */
  readonly support: readonly Routine[];
}

export function dialectOf(name: DialectName, settings: Settings): Dialect {
  return name === 'postgres' ? postgres(settings.procedures.schema) : sqlserver;
}
