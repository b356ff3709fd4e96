import { nameKey } from '../../language/text.ts';
import { joinName } from '../../rules/names.ts';
import { printName } from '../../rules/print.ts';
import { nameGiver } from '../formula-text.ts';
import type { Output } from './outputs.ts';
import { layers } from './tables.ts';
import { bareReference, type Computed, type Source, type SourceColumn, type Term } from './term.ts';

/** Finds what one mapping refers to, and gives its sources and virtual columns their names. */
export class Naming {
  /** Every column of a source that the mapping reads. */
  readonly used: SourceColumn[] = [];
  /** Every computed value that the mapping needs, each after those that it is made from. */
  readonly computed = new Set<Computed>();
  readonly virtuals = new Map<Computed, string>();
  readonly #aliases = new Map<Source, string>();
  /** The joined sources that the table's name does not tell apart, or that are better known by their relationship. */
  readonly #aliased = new Set<Source>();

  constructor({ stream, columns }: Output) {
    const { primary, joins, filters, groupBy = [] } = stream;
    const giveAlias = nameGiver();
    this.#aliases.set(primary, giveAlias(primary.table.name));
    const names = [primary, ...joins.map(({ source }) => source)].map(({ table }) => nameKey(table.name));
    for (const { source, relationship } of joins) {
      const { name, layer } = source.table;
      const isOnly = names.indexOf(nameKey(name)) === names.lastIndexOf(nameKey(name));
      const alias = giveAlias(isOnly && layer !== layers.step ? name : relationship);
      this.#aliases.set(source, alias);
      if (!isOnly || alias !== name) this.#aliased.add(source);
    }

    // A value that only one column holds is that column's rule; any other becomes a virtual column.
    const shared = new Set<Computed>();
    const visit = (term: Term, isRule: boolean): void => {
      for (const part of term.parts) {
        if (typeof part === 'string') continue;
        if ('source' in part) this.used.push(part);
        else {
          if (!isRule || part.aggregate || this.computed.has(part)) shared.add(part);
          if (part.term !== undefined && !this.computed.has(part)) visit(part.term, false);
          this.computed.add(part);
        }
      }
    };
    for (const term of [...joins.flatMap(({ keys }) => keys.flat()), ...filters, ...groupBy]) visit(term, false);
    for (const term of columns.values()) visit(term, bareReference(term) !== undefined);

    const real = [...this.#aliases.keys()].flatMap(({ table }) => [...table.columns.keys()]);
    const giveName = nameGiver(real);
    for (const value of this.computed) if (shared.has(value)) this.virtuals.set(value, giveName(value.name));
  }

  #alias(source: Source): string {
    return this.#aliases.get(source) ?? source.table.name;
  }

  aliasCell(source: Source): string {
    return this.#aliased.has(source) ? joinName([this.#alias(source)]) : '';
  }

  tableCell(source: Source): string {
    return this.aliasCell(source) || source.table.text;
  }

  print({ parts }: Term): string {
    const printed = parts.map((part) => {
      if (typeof part === 'string') return part;
      if (!('source' in part)) return printName([this.virtuals.get(part) ?? part.name]);
      return printName(this.#aliases.size === 1 ? [part.column] : [this.#alias(part.source), part.column]);
    });
    return printed.join('');
  }
}
