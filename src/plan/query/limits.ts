import { type Diagnostic, problem } from '../../diagnostics/diagnostic.ts';
import type { Mapping } from '../../model/mapping.ts';
import type { Model } from '../../model/model.ts';
import type { Expr } from '../../rules/tree.ts';
import { children } from '../../rules/walk.ts';
import { Formulas, keyOf } from './formulas.ts';

const mostParts = 5000;

/** Counts without spelling out, since virtual columns that use one another twice grow exponentially. */
function spelledOutSize(expr: Expr, formulas: Formulas, joining: string | undefined): number {
  const sizes = new Map<string, number>();
  const sizeOf = (node: Expr): number => {
    if (node.kind !== 'virtual') return children(node).reduce((sum, child) => sum + sizeOf(child), 1);
    const size =
      sizes.get(keyOf(node)) ?? (formulas.isSpelledOut(node, joining) ? sizeOf(formulas.definition(node.name)) : 1);
    sizes.set(keyOf(node), size);
    return size;
  };
  return sizeOf(expr);
}

/** The conditions that would be too large with their virtual columns written in. A mapping with one cannot be planned. */
export function oversizedConditions(model: Model, mapping: Mapping): Diagnostic[] {
  if (mapping.virtuals.length === 0) return [];
  const formulas = new Formulas(model, mapping);
  const conditions = [
    ...mapping.joins.flatMap(({ conditions, source }) =>
      conditions.map((rule) => ({ ...rule, joining: source.alias })),
    ),
    ...(mapping.filter === undefined ? [] : [{ ...mapping.filter, joining: undefined }]),
  ];
  return conditions
    .filter(({ expr, joining }) => expr !== undefined && spelledOutSize(expr, formulas, joining) > mostParts)
    .map(({ place }) => problem('condition-too-large', place, { limit: mostParts }));
}
