import { problem } from '../../../diagnostics/diagnostic.ts';
import { alike } from '../expressions/values.ts';
import type { ParametersOf } from '../nodes.ts';
import { attempt } from '../obstacle.ts';
import { type Stream, withObstacle } from '../stream.ts';
import { ensureColumn } from '../tables.ts';
import { computedTerm, nothing, type Term, type Traits, unknown } from '../term.ts';
import type { Context } from './context.ts';

export function append(inputs: readonly Stream[], parameters: ParametersOf<'append'>, context: Context): Stream {
  const { place } = context;
  const names = [...new Set(inputs.flatMap(({ fields }) => [...fields.keys()]))];
  const traits = new Map<string, Traits>();
  const branches = inputs.map((input) => ({ ...input, fields: new Map(input.fields) }));
  for (const name of names) {
    const having = branches.filter(({ fields }) => fields.has(name));
    const values = having.map(({ fields }) => fields.get(name) ?? nothing);
    const shared = attempt<{ terms: readonly Term[]; traits: Traits }>(
      place,
      () => alike(values),
      (reason) => ({ terms: [computedTerm({ name, term: undefined, reason, place })], traits: unknown }),
    );
    for (const [index, term] of shared.terms.entries()) having[index]?.fields.set(name, term);
    traits.set(name, shared.traits);
  }
  if (parameters.enableDisjointedSchemaMerge) return context.union(branches, traits);

  // The inputs must have the same fields, which tells what an open dataset holds.
  const checked = branches.map((branch) => {
    const missing = names.filter((name) => !branch.fields.has(name));
    for (const table of branch.open) for (const name of missing) ensureColumn(table, name, traits.get(name));
    if (missing.length === 0) return branch;
    return withObstacle(branch, problem('dataflow-append-differs', place, { fields: missing.join(', ') }));
  });
  const union = context.union(checked, traits);
  return inputs.every(({ open }) => open.length > 0) ? union : { ...union, open: [] };
}
