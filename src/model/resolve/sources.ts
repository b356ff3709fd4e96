import { type Details, problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import type { Field } from '../../formats/spec.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { joinName, splitName } from '../../rules/names.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import type { TableName } from '../table.ts';
import { nameParts, printTableName } from '../table-name.ts';
import { isUsableName } from './cells.ts';
import type { SourceEntry } from './outline.ts';
import { addColumn, type ColumnEntry } from './registry.ts';

export function reference(source: SourceEntry, column: ColumnEntry): Expr {
  return { kind: 'column', source: source.alias, name: column.name, type: valueType(column.type) };
}

/** Whether `parts` is the table's name, with or without its schema and database. */
export function namesTable(parts: readonly string[], table: TableName): boolean {
  const full = nameParts(table);
  const skipped = full.length - parts.length;
  return skipped >= 0 && parts.every((part, index) => nameKey(part) === nameKey(full[skipped + index] ?? ''));
}

/** Those that pass the test, or all where none does. */
export function narrow<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  return items.some(test) ? items.filter(test) : items;
}

/** The tables that one mapping reads, and the columns of theirs that it may name. */
export class Sources {
  readonly all: readonly SourceEntry[];
  readonly #report: Report;
  readonly #listed = new Set<ColumnEntry>();
  readonly #byText = new Map<string, SourceEntry>();

  constructor(all: readonly SourceEntry[], report: Report) {
    this.all = all;
    this.#report = report;
  }

  withAlias(alias: string): SourceEntry | undefined {
    return this.all.find((source) => source.alias === alias);
  }

  /** The source that a table cell names, by its table or its alias. The layer tells tables of one name apart. */
  inCell(field: Field, layer: Field, report = this.#report): SourceEntry | undefined {
    const key = `${layer.text}\n${field.text}`;
    const source = this.#byText.get(key) ?? this.#findInCell(field, layer, report);
    if (source !== undefined) this.#byText.set(key, source);
    return source;
  }

  #findInCell(field: Field, layer: Field, report: Report): SourceEntry | undefined {
    const parts = splitName(field.text) ?? [field.text];
    const matches = this.all.filter((source) => namesTable(parts, source.table.name));
    const isOneTable = matches.every((source) => source.table === matches[0]?.table);
    if (isOneTable || this.#aliased(parts)?.hasOwnAlias) return this.named(parts, field.place, {}, report);
    const inLayer = narrow(matches, ({ table }) => nameKey(table.layer?.text ?? '') === nameKey(layer.text));
    const spelled = narrow(inLayer, (source) => nameKey(source.field.text) === nameKey(field.text));
    return this.#choose(spelled, parts, field.place, {}, report);
  }

  named(parts: readonly string[], place: Place, details: Details, report = this.#report): SourceEntry | undefined {
    const matches = (): SourceEntry[] => this.all.filter((source) => namesTable(parts, source.table.name));
    return this.#aliased(parts) ?? this.#choose(matches(), parts, place, details, report);
  }

  #aliased([name = '', ...more]: readonly string[]): SourceEntry | undefined {
    return more.length > 0 ? undefined : this.all.find((source) => nameKey(source.alias) === nameKey(name));
  }

  /** The primary source has no Alias cell, so its table's name means it, also where that table is joined. */
  #choose(
    matches: readonly SourceEntry[],
    parts: readonly string[],
    place: Place,
    details: Details,
    report: Report,
  ): SourceEntry | undefined {
    const name = joinName(parts);
    const [first] = matches;
    const isPrimary = first === this.all[0] && matches.every(({ table }) => table === first?.table);
    if (first !== undefined && (matches.length === 1 || isPrimary)) return first;
    if (first !== undefined) {
      report(problem('source-ambiguous', place, { name, aliases: aliasesOf(matches) }, details));
    } else {
      const known = this.all.flatMap((source) => [source.alias, printTableName(source.table.name)]);
      report(problem('source-unknown', place, { name }, { ...details, suggestion: nearest(name, known) }));
    }
    return undefined;
  }

  /** A source table's columns are known where Tabeller declares them or this mapping lists them. */
  known(source: SourceEntry, name: string): ColumnEntry | undefined {
    const column = source.table.columns.get(nameKey(name));
    return column !== undefined && this.#isKnown(source, column) ? column : undefined;
  }

  knownColumns(source: SourceEntry): ColumnEntry[] {
    return [...source.table.columns.values()].filter((column) => this.#isKnown(source, column));
  }

  having(name: string): SourceEntry[] {
    return this.all.filter((source) => this.known(source, name) !== undefined);
  }

  /** Takes the author's word that a source table has the column. What mappings fill must really be filled. */
  list(source: SourceEntry, name: string, field: Field, report = this.#report): ColumnEntry | undefined {
    const { table } = source;
    const known = this.known(source, name);
    if (known === undefined && table.kind !== 'source') {
      const suggestion = nearest(name, namesOf(this.knownColumns(source)));
      report(problem('column-not-produced', field.place, { name, table: printTableName(table.name) }, { suggestion }));
      return undefined;
    }
    if (known === undefined && !isUsableName(name, field, report)) return undefined;
    const column = known ?? addColumn(table, name, field.place);
    this.#listed.add(column);
    return column;
  }

  /** Tabeller may declare only some of a table's columns, so only a near miss of an unused one is suspect. */
  reportLikelySlips(): void {
    for (const table of new Set(this.all.map((source) => source.table))) {
      if (table.kind !== 'source') continue;
      const columns = [...table.columns.values()];
      const unused = namesOf(columns.filter((column) => column.declared && !this.#listed.has(column)));
      if (unused.length === 0) continue;
      for (const { name, place } of columns.filter((column) => !column.declared && this.#listed.has(column))) {
        const suggestion = nearest(name, unused);
        const args = { name, table: printTableName(table.name) };
        if (suggestion !== undefined) this.#report(problem('column-undeclared', place, args, { suggestion }));
      }
    }
  }

  #isKnown(source: SourceEntry, column: ColumnEntry): boolean {
    return column.declared || source.table.kind !== 'source' || this.#listed.has(column);
  }
}

export function aliasesOf(sources: readonly SourceEntry[]): string {
  return sources.map((source) => source.alias).join(', ');
}

export function namesOf(columns: readonly { readonly name: string }[]): string[] {
  return columns.map((column) => column.name);
}
