import { nameKey } from '../language/text.ts';
import type { Expr } from '../rules/tree.ts';
import { references, termsOf } from '../rules/walk.ts';
import { sourcesOf } from './model.ts';
import type { Unprinted } from './resolve/mappings.ts';
import type { ColumnEntry, TableEntry } from './resolve/registry.ts';
import type { ColumnId, TableId } from './table.ts';

/**
 * Marks the columns whose values would give a sensitive one away: those derived from it,
 * the one column that it is made from, and those that a join matches it with.
 */
export function spreadSensitivity(tables: ReadonlyMap<TableId, TableEntry>, mappings: readonly Unprinted[]): void {
  const declared = [...tables.values()].flatMap((table) =>
    [...table.columns.values()].filter((column) => column.sensitive),
  );
  if (declared.length === 0) return;

  type Links = Map<ColumnEntry, ColumnEntry[]>;
  const [sameValue, derived]: [Links, Links] = [new Map(), new Map()];
  const entryOf = (id: ColumnId | undefined): ColumnEntry | undefined =>
    id && tables.get(id.table)?.columns.get(nameKey(id.column));
  const link = (links: Links, from: ColumnEntry | undefined, to: ColumnEntry | undefined): void => {
    if (from && to) links.get(from)?.push(to) ?? links.set(from, [to]);
  };
  for (const mapping of mappings) {
    for (const { name, inputs, rule } of mapping.columns) {
      const column = entryOf({ table: mapping.destination ?? '', column: name });
      for (const input of inputs) link(derived, entryOf(input), column);
      // A rule in prose, or with a slip in it, may use any column of the mapping's sources.
      for (const { table } of rule !== undefined && rule.expr === undefined ? sourcesOf(mapping) : []) {
        for (const input of tables.get(table)?.columns.values() ?? []) link(derived, input, column);
      }
      if (inputs.length === 1) link(sameValue, column, entryOf(inputs[0]));
    }
    const only = (side: Expr): ColumnEntry | undefined => entryOf(soleColumn(side, mapping));
    for (const term of mapping.joins
      .flatMap((join) => join.conditions)
      .flatMap(({ expr }) => (expr ? termsOf(expr) : []))) {
      if (term.kind !== 'compare' || term.operator !== '=') continue;
      for (const links of [sameValue, derived]) {
        link(links, only(term.left), only(term.right));
        link(links, only(term.right), only(term.left));
      }
    }
  }

  // Upstream first and only from what is declared: a column made from a secret and a year does not make the year one.
  const reached = new Set(declared);
  for (const links of [sameValue, derived]) {
    for (const column of reached) for (const next of links.get(column) ?? []) reached.add(next);
  }
  for (const column of reached) column.sensitive = true;
}

function soleColumn(side: Expr, mapping: Unprinted): ColumnId | undefined {
  const [used, ...others] = references(side);
  if (used === undefined || others.some((other) => other.name !== used.name)) return undefined;
  if (used.kind === 'virtual') {
    const definition = mapping.virtuals.find(({ name }) => name === used.name)?.rule.expr;
    return definition && soleColumn(definition, mapping);
  }
  const table = sourcesOf(mapping).find(({ alias }) => alias === used.source)?.table;
  return table === undefined ? undefined : { table, column: used.name };
}
