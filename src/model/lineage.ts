import { nameKey } from '../language/text.ts';
import type { RowInput } from './mapping.ts';
import type { Model } from './model.ts';
import type { ColumnId } from './table.ts';

/** A mapping's rule makes `to` from `from`. */
export interface Hop {
  readonly from: ColumnId;
  readonly to: ColumnId;
  readonly mapping: string;
}

export interface RowUse {
  readonly mapping: string;
  readonly use: RowInput['use'];
}

/** One hop at a time, through steps and across mappings. */
export interface Lineage {
  upstream(column: ColumnId): readonly Hop[];
  downstream(column: ColumnId): readonly Hop[];
  /** The joins, filters and groupings that read it. */
  rowUses(column: ColumnId): readonly RowUse[];
}

type Entries<T> = Iterable<readonly [column: ColumnId, item: T]>;

/** A table's entries are gathered when one of its columns is first asked for. */
function byColumn<T>(entriesOf: (table: string) => Entries<T>): (column: ColumnId) => readonly T[] {
  const tables = new Map<string, Map<string, T[]>>();
  return ({ table, column }) => {
    let columns = tables.get(table);
    if (columns === undefined) {
      columns = new Map();
      tables.set(table, columns);
      for (const [id, item] of entriesOf(table)) {
        if (id.table === table) columns.get(nameKey(id.column))?.push(item) ?? columns.set(nameKey(id.column), [item]);
      }
    }
    return columns.get(nameKey(column)) ?? [];
  };
}

export function lineageOf(model: Pick<Model, 'tables' | 'mappings'>): Lineage {
  const around = (table: string, side: 'readers' | 'writers') =>
    (model.tables.get(table)?.[side] ?? []).flatMap((name) => model.mappings.get(name) ?? []);
  function* hops(table: string, side: 'readers' | 'writers'): Entries<Hop> {
    for (const { name: mapping, destination, columns } of around(table, side)) {
      if (destination === undefined) continue;
      for (const { name, inputs } of columns) {
        const to = { table: destination, column: name };
        for (const from of inputs) yield [side === 'readers' ? from : to, { from, to, mapping }];
      }
    }
  }
  return {
    upstream: byColumn((table) => hops(table, 'writers')),
    downstream: byColumn((table) => hops(table, 'readers')),
    rowUses: byColumn((table) =>
      around(table, 'readers').flatMap(({ name, rowInputs }) =>
        rowInputs.map((input) => [input, { mapping: name, use: input.use }] as const),
      ),
    ),
  };
}
