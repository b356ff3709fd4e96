import { nameKey } from '../../language/text.ts';
import { type Model, sourcesOf } from '../../model/model.ts';
import type { TableId } from '../../model/table.ts';
import { formulasOf } from '../../plan/query/formulas.ts';
import { type Kind, typeKinds } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { asWritten, children, someNode } from '../../rules/walk.ts';

export const keyOf = (table: TableId, column: string): string => `${table}\0${nameKey(column)}`;

/**
 * The kind of each column, by `keyOf`. One without a type has the kind that its use implies,
 * or else that of a column which it is copied to or from, or compared with.
 */
export function columnKinds(model: Model): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  const alike = new Map<string, string[]>();
  const link = (a: string | undefined, b: string | undefined): void => {
    if (a === undefined || b === undefined) return;
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const)
      alike.get(from)?.push(to) ?? alike.set(from, [to]);
  };

  for (const mapping of model.mappings.values()) {
    const tables = new Map(sourcesOf(mapping).map(({ alias, table }) => [alias, table]));
    const keyIn = (expr: Expr | undefined): string | undefined => {
      const node = expr && asWritten(expr);
      return node?.kind === 'column'
        ? keyOf(tables.get(node.source) ?? mapping.destination ?? '', node.name)
        : undefined;
    };
    const note = (node: Expr): boolean => {
      const [first, ...others] = ['compare', 'between', 'in'].includes(node.kind) ? children(node) : [];
      for (const other of others) link(keyIn(first), keyIn(other));
      const key = node.kind === 'column' && node.type.sql === undefined && node.type.kind !== 'unknown' && keyIn(node);
      if (key) kinds.set(key, node.type.kind);
      return false;
    };
    for (const { expr } of formulasOf(mapping)) someNode(expr, note);
    for (const { name, rule } of mapping.columns) link(keyOf(mapping.destination ?? '', name), keyIn(rule?.expr));
  }
  for (const { id, columns } of model.tables.values()) {
    for (const { name, type, typeFrom, typeAlsoFrom = [] } of columns) {
      if (type) kinds.set(keyOf(id, name), typeKinds[type.name]);
      for (const origin of typeFrom ? [typeFrom, ...typeAlsoFrom] : [])
        link(keyOf(id, name), keyOf(origin.table, origin.column));
    }
  }

  // Any value can be copied into text, so text says nothing about a neighbour.
  for (const [key, kind] of kinds) {
    for (const other of kind === 'text' ? [] : (alike.get(key) ?? [])) if (!kinds.has(other)) kinds.set(other, kind);
  }
  return kinds;
}
