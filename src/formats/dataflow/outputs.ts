import type { Place } from '../../diagnostics/place.ts';
import type { Localized } from '../../language/language.ts';
import { nameGiver } from '../formula-text.ts';
import { reading, type Stream } from './stream.ts';
import { ensureColumn, layers, newTable } from './tables.ts';
import { columnTerm, type Table, type Term, type Traits } from './term.ts';

/** A mapping before its names are chosen. */
export interface Output {
  readonly name: string;
  readonly destination: Table;
  readonly isStep: boolean;
  readonly stream: Stream;
  /** By destination column. */
  readonly columns: ReadonlyMap<string, Term>;
  readonly remarks: readonly Localized[];
  readonly place: Place;
}

/** Field names that differ only in letter case are one name to a database, so the later ones get a number. */
export function columnNames(fields: Iterable<string>): Map<string, string> {
  const give = nameGiver();
  return new Map([...fields].map((field) => [field, give(field)]));
}

export function columnsOf({ fields }: Stream, names: ReadonlyMap<string, string>): Map<string, Term> {
  return new Map([...fields].map(([field, term]) => [names.get(field) ?? field, term]));
}

/** The mappings so far, each after the steps that it reads. */
export class Outputs {
  readonly all: Output[] = [];
  readonly #giveName: (wish: string) => string;

  constructor(takenNames: readonly string[]) {
    this.#giveName = nameGiver(takenNames);
  }

  /** Ends the streams in one step, and gives the stream that reads it. `traits` are those of its fields. */
  step(wish: string, place: Place, branches: readonly Stream[], traits: ReadonlyMap<string, Traits>): Stream {
    const name = this.#giveName(wish.replace(/[^\p{L}\p{N}_]+/gu, '_').slice(0, 100));
    const destination = newTable('step', name, layers.step);
    const names = columnNames(traits.keys());
    for (const [index, stream] of branches.entries()) {
      const own = branches.length === 1 ? name : this.#giveName(`${name}_${index + 1}`);
      this.all.push({
        name: own,
        destination,
        isStep: true,
        stream,
        columns: columnsOf(stream, names),
        remarks: [],
        place,
      });
    }
    const read = reading(destination);
    const fields = [...traits].map(([field, ofField]) => {
      const column = ensureColumn(destination, names.get(field) ?? field, ofField);
      return [field, columnTerm(read.primary, column.name, ofField)] as const;
    });
    const gathered = <T>(pick: (branch: Stream) => readonly T[]): T[] => [...new Set(branches.flatMap(pick))];
    return {
      ...read,
      fields: new Map(fields),
      open: gathered(({ open }) => open),
      dropped: gathered(({ dropped }) => dropped),
      origins: gathered(({ origins }) => origins),
    };
  }
}
