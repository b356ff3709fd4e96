import { type ArgumentsOf, type Code, type Details, type Diagnostic, problem } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import type { Localized } from '../../language/language.ts';

/** Something that cannot be carried over exactly. Whoever catches it knows the node, and makes a draft. */
class Obstacle extends Error {
  readonly at: (place: Place) => Diagnostic;

  constructor(at: (place: Place) => Diagnostic) {
    super('The dataflow cannot be carried over exactly');
    this.at = at;
  }
}

export function refuse<C extends Code>(code: C, args: ArgumentsOf<C>, details?: Details): never {
  throw new Obstacle((place) => problem(code, place, args, details));
}

export function noCounterpart(what: string | Localized): never {
  return refuse('dataflow-no-counterpart', { what });
}

/** The result of `lower`, or of `recover` where it meets an obstacle. */
export function attempt<T>(place: Place, lower: () => T, recover: (reason: Diagnostic) => T): T {
  try {
    return lower();
  } catch (error) {
    if (error instanceof Obstacle) return recover(error.at(place));
    throw error;
  }
}
