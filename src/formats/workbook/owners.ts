import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { nameKey, nearest } from '../../language/text.ts';
import type { DataBlock, ExampleSpec, Field, Row } from '../spec.ts';

/** A mapping while its sections are gathered. */
export interface Owner {
  readonly overview: Row<'overview'>;
  primary: Row<'primary'> | undefined;
  fixedRows: DataBlock | undefined;
  readonly joins: Row<'joins'>[];
  readonly aggregations: Row<'aggregations'>[];
  readonly rules: Row<'rules'>[];
  readonly checks: Row<'checks'>[];
  readonly examples: ExampleSpec[];
}

// Each suggestion is compared with every name in the file.
const mostSuggestions = 100;

/** The mappings of one file, and the ways in which a row can say which of them it belongs to. */
export class Owners {
  readonly all: Owner[] = [];
  readonly #byName = new Map<string, Owner>();
  readonly #unknown = new Set<string>();
  readonly #report: Report;
  #byDestination: Map<string, Owner | undefined> | undefined;

  constructor(report: Report) {
    this.#report = report;
  }

  add(overview: Row<'overview'>): Owner {
    const lists = { joins: [], aggregations: [], rules: [], checks: [], examples: [] };
    const owner: Owner = { overview, primary: undefined, fixedRows: undefined, ...lists };
    this.all.push(owner);
    if (!this.has(overview.name.text)) this.#byName.set(nameKey(overview.name.text), owner);
    return owner;
  }

  has(name: string): boolean {
    return this.#byName.has(nameKey(name));
  }

  named({ text, place }: Field): Owner | undefined {
    const owner = this.#byName.get(nameKey(text));
    if (owner === undefined && !this.#unknown.has(text)) {
      this.#unknown.add(text);
      const names = this.#unknown.size > mostSuggestions ? [] : this.all.map(({ overview }) => overview.name.text);
      this.#report(problem('workbook-unknown-mapping', place, { name: text }, { suggestion: nearest(text, names) }));
    }
    return owner;
  }

  /** The one mapping of the Hovedflow above, or of the whole file. */
  implied(above: readonly Owner[]): Owner | undefined {
    const candidates = above.length > 0 ? above : this.all;
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  /** The one mapping that loads a table. Ask only after all sections are read. */
  loading(table: string): Owner | undefined {
    if (this.#byDestination === undefined) {
      this.#byDestination = new Map();
      for (const owner of this.all) {
        const key = tableKey(owner.primary?.destinationTable.text ?? '');
        this.#byDestination.set(key, this.#byDestination.has(key) ? undefined : owner);
      }
    }
    return table === '' ? undefined : this.#byDestination.get(tableKey(table));
  }
}

function tableKey(name: string): string {
  return nameKey(name).replace(/[[\]]/g, '');
}
