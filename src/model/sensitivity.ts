import { nameKey } from '../language/text.ts';
import type { Expr } from '../rules/tree.ts';
import { references, someNode } from '../rules/walk.ts';
import type { Rows } from './mapping.ts';
import { sourcesOf } from './model.ts';
import type { Unprinted } from './resolve/mappings.ts';
import type { ColumnEntry, TableEntry } from './resolve/registry.ts';
import type { TableId } from './table.ts';

type Tables = ReadonlyMap<TableId, TableEntry>;
type Links = Map<ColumnEntry, Set<ColumnEntry>>;

function link(links: Links, from: readonly ColumnEntry[], to: readonly ColumnEntry[]): void {
  for (const column of from) {
    const next = links.get(column) ?? new Set();
    for (const other of to) next.add(other);
    links.set(column, next);
  }
}

function entries(tables: Tables, table: TableId | undefined, column: string): ColumnEntry[] {
  const entry = tables.get(table ?? '')?.columns.get(nameKey(column));
  return entry ? [entry] : [];
}

/**
 * Marks the columns whose values would give a sensitive one away: those that it is made from,
 * those derived from it, and those that a formula matches it with.
 */
export function spreadSensitivity(tables: Tables, mappings: readonly Unprinted[]): void {
  const columnsOf = (id: TableId): ColumnEntry[] => [...(tables.get(id)?.columns.values() ?? [])];
  const reached = new Set([...tables.keys()].flatMap((id) => columnsOf(id).filter((column) => column.sensitive)));
  if (reached.size === 0) return;

  const [madeFrom, derived]: [Links, Links] = [new Map(), new Map()];
  for (const mapping of mappings) {
    for (const { name, inputs, source, rule, roles } of mapping.columns) {
      const column = entries(tables, mapping.destination, name);
      const used = inputs.flatMap((input) => entries(tables, input.table, input.column));
      // A rule that is missing, in prose or has a slip in it may come to use any column of the mapping's sources.
      const isOpen = rule?.expr === undefined && !roles.includes('surrogateKey');
      link(derived, isOpen ? sourcesOf(mapping).flatMap(({ table }) => columnsOf(table)) : used, column);
      link(madeFrom, column, isOpen ? entries(tables, source.table, source.column) : used);
    }
    for (const sides of matchedSides(mapping)) {
      const [left = [], right = []] = sides.map((side) => columnsBehind(side, mapping, tables));
      for (const links of [madeFrom, derived]) {
        link(links, left, right);
        link(links, right, left);
      }
    }
  }

  // Upstream first and only from what is declared: a column made from a secret and a year does not make the year one.
  for (const links of [madeFrom, derived]) {
    for (const column of reached) for (const next of links.get(column) ?? []) reached.add(next);
  }
  for (const column of reached) column.sensitive = true;
}

/** The pairs of values that the mapping tests for being the same. */
function matchedSides({ joins, filter, columns, virtuals }: Unprinted): Expr[][] {
  const rules = [...joins.flatMap((join) => join.conditions), filter, ...[...columns, ...virtuals].map((c) => c.rule)];
  const pairs: Expr[][] = [];
  const collect = (node: Expr): boolean => {
    if (node.kind === 'compare' && ['=', '<>'].includes(node.operator)) pairs.push([node.left, node.right]);
    if (node.kind === 'like') pairs.push([node.operand, node.pattern]);
    if (node.kind === 'in') for (const item of node.list) pairs.push([node.operand, item]);
    if (node.kind === 'call' && node.name === 'EXACT') pairs.push([...node.args]);
    return false;
  };
  for (const rule of rules) if (rule?.expr) someNode(rule.expr, collect);
  return pairs;
}

function columnsBehind(side: Expr, mapping: Unprinted, tables: Tables): ColumnEntry[] {
  const columns: ColumnEntry[] = [];
  const pending = new Set([side]);
  for (const expr of pending) {
    for (const used of references(expr)) {
      if (used.kind === 'column') {
        columns.push(
          ...entries(tables, sourcesOf(mapping).find(({ alias }) => alias === used.source)?.table, used.name),
        );
        continue;
      }
      const definition = mapping.virtuals.find(({ name }) => name === used.name)?.rule.expr;
      if (definition) pending.add(definition);
    }
  }
  return columns;
}

/** A draft's rules and joins may not yet say where a sensitive value goes, so near one its examples show no values. */
export function hideDraftExamples(mapping: Unprinted, tables: Tables): Unprinted {
  if (!mapping.draft) return mapping;
  const given = mapping.examples.flatMap(({ rounds }) => rounds.flatMap((round) => round.given));
  const touched = [mapping.destination ?? '', ...[...sourcesOf(mapping), ...given].map(({ table }) => table)];
  if (!touched.some((id) => [...(tables.get(id)?.columns.values() ?? [])].some((c) => c.sensitive))) return mapping;
  const hide = (rows: Rows): Rows => ({ ...rows, hidden: true });
  const examples = mapping.examples.map((example) => ({
    ...example,
    rounds: example.rounds.map((round) => ({ given: round.given.map(hide), expected: hide(round.expected) })),
  }));
  return { ...mapping, examples };
}
