import type { Place } from '../../../diagnostics/place.ts';
import type { Stream } from '../stream.ts';
import type { Term, Traits } from '../term.ts';

/** What an action may do beside changing its stream. */
export interface Context {
  readonly place: Place;
  /** Ends the stream in a step, and gives the stream that reads it. */
  step(stream: Stream): Stream;
  union(branches: readonly Stream[], traits: ReadonlyMap<string, Traits>): Stream;
}

/** Half of what the model allows a run of virtual columns. */
const deepestRun = 50;

/** Lowers a value in the stream's own mapping or, where it would not fit that mapping's order, after a step. */
export function fused(
  stream: Stream,
  context: Context,
  lower: (stream: Stream) => Term,
  fits: (term: Term) => boolean = () => true,
): [Stream, Term] {
  const term = lower(stream);
  if (fits(term) && term.depth <= deepestRun) return [stream, term];
  const stepped = context.step(stream);
  return [stepped, lower(stepped)];
}
