import { isIsoText, readsAs } from '../rules/convert.ts';
import { typeKinds } from '../rules/sql-type.ts';
import type { Expr } from '../rules/tree.ts';
import { readValue } from '../rules/values.ts';
import type { NodeOf } from './printer.ts';

/** A literal such as '08:30', which as a date is on 1900-01-01 in every language. */
export function isTimeOfDay(expr: Expr): boolean {
  return expr.kind === 'text' && /^\s*\d\d?:/.test(expr.value) && isIsoText(expr.value);
}

/** The canonical value of a text literal that is converted to another kind, where that is known beforehand. */
export function constantOf({ operand, to, style }: NodeOf<'cast'>): string | undefined {
  if (operand.kind !== 'text' || style !== undefined || typeKinds[to.name] === 'text') return undefined;
  return readsAs(operand.value, to) ? readValue(operand.value, to) : undefined;
}
