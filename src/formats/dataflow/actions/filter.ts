import type { Place } from '../../../diagnostics/place.ts';
import { lowerSaql } from '../expressions/saql.ts';
import { lowerStructuredFilter } from '../expressions/structured-filter.ts';
import { parseSaql } from '../expressions/syntax.ts';
import { asCondition } from '../expressions/values.ts';
import type { ParametersOf } from '../nodes.ts';
import { attempt } from '../obstacle.ts';
import { fieldOf, type Stream } from '../stream.ts';
import { computedTerm, predicate, ranks, type Term } from '../term.ts';
import { type Context, fused } from './context.ts';

/** A condition that cannot be carried over stays in the filter, as a virtual column that awaits its formula. */
export function conditionOf(original: string, place: Place, lower: () => Term): Term {
  return attempt(
    place,
    lower,
    (reason) => predicate`${computedTerm({ name: 'Condition', term: undefined, reason, original, place })} = 1`,
  );
}

function keep(
  input: Stream,
  context: Context,
  original: string,
  lower: (field: (name: string) => Term) => Term,
): Stream {
  // After a window, a term that does not use one would be applied before it.
  const fits = (term: Term): boolean => input.stage === 'rows' || (term.windowed && term.rank !== ranks.and);
  const test = (rows: Stream): Term => conditionOf(original, context.place, () => lower((name) => fieldOf(rows, name)));
  const [stream, term] = fused(input, context, test, fits);
  return { ...stream, filters: [...stream.filters, term], stage: term.windowed ? 'filteredWindows' : stream.stage };
}

export function filter(input: Stream, { filter, saqlFilter }: ParametersOf<'filter'>, context: Context): Stream {
  const stream = filter ? keep(input, context, filter, (field) => lowerStructuredFilter(filter, field)) : input;
  if (!saqlFilter) return stream;
  return keep(stream, context, saqlFilter, (field) => asCondition(lowerSaql(parseSaql(saqlFilter), { field })));
}
