import { readsAs } from '../rules/convert.ts';
import { typeKinds } from '../rules/sql-type.ts';
import { readValue } from '../rules/values.ts';
import type { NodeOf } from './printer.ts';

/** The canonical value of a text literal that is converted to another kind, where that is known beforehand. */
export function constantOf({ operand, to, style }: NodeOf<'cast'>): string | undefined {
  if (operand.kind !== 'text' || style !== undefined || typeKinds[to.name] === 'text') return undefined;
  return readsAs(operand.value, to) ? readValue(operand.value, to) : undefined;
}
