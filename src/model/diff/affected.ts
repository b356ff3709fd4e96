import { nameKey } from '../../language/text.ts';
import type { Expr } from '../../rules/tree.ts';
import { references } from '../../rules/walk.ts';
import { type Lineage, lineageOf } from '../lineage.ts';
import type { Mapping } from '../mapping.ts';
import type { Model } from '../model.ts';
import type { ColumnId, TableId } from '../table.ts';
import type { Change } from './changes.ts';
import { type Aspect, tableLabel } from './items.ts';

/** A mapping further down, whose result may change. */
export interface Affected {
  readonly mapping: string;
  readonly table: string;
  /** It may get other rows, and so any of its columns may change. */
  readonly rows: boolean;
  readonly columns: readonly string[];
}

/** What a change does to one table. */
export interface Effect {
  readonly table: TableId | undefined;
  readonly rows: boolean;
  readonly columns: readonly string[];
}

const wordsOnly = new Set<Aspect>([
  'name',
  'layer',
  'owner',
  'prose',
  'description',
  'remarks',
  'sensitive',
  'previousName',
]);

export function changesData({ item, before, after, aspects }: Change): boolean {
  if (item.kind === 'example' || item.kind === 'exampleRow') return false;
  return before?.key !== after?.key || aspects.some(({ aspect }) => !wordsOnly.has(aspect));
}

export function columnsChanged(changes: readonly Change[]): string[] {
  const own = changes.filter((change) => change.item.kind === 'column' && changesData(change));
  return own.flatMap(({ before, after }) => [before?.name ?? [], after?.name ?? []].flat());
}

export function effectOf(mapping: Mapping, changes: readonly Change[]): Effect {
  const real = changes.filter(changesData);
  const virtuals = new Set(real.filter(({ item }) => item.kind === 'virtual').map(({ item }) => item.key));
  const usesChanged = (expr: Expr | undefined): boolean =>
    expr !== undefined && references(expr).some(({ kind, name }) => kind === 'virtual' && virtuals.has(nameKey(name)));
  for (const { name, rule } of mapping.virtuals) if (usesChanged(rule.expr)) virtuals.add(nameKey(name));
  const selecting = [
    mapping.filter,
    ...(mapping.groupBy ?? []),
    ...mapping.joins.flatMap(({ conditions }) => conditions),
  ];
  const sorting = mapping.joins.flatMap((join) => join.sorting.map(({ value }) => value));
  const changesRows = ({ item, aspects }: Change): boolean =>
    ['flow', 'join', 'fixedRow'].includes(item.kind) || aspects.some(({ aspect }) => aspect === 'role');
  return {
    table: mapping.destination,
    rows: real.some(changesRows) || [...selecting.map((rule) => rule?.expr), ...sorting].some(usesChanged),
    columns: [
      ...columnsChanged(changes),
      ...mapping.columns.filter(({ rule }) => usesChanged(rule?.expr)).map(({ name }) => name),
    ],
  };
}

type Reached = Map<string, { rows: boolean; columns: Set<string> }>;

function follow(model: Model, lineage: Lineage, { table, rows, columns }: Effect, reached: Reached): void {
  if (table === undefined) return;
  const entryOf = (name: string) =>
    reached.get(name) ?? reached.set(name, { rows: false, columns: new Set() }).get(name);
  const open = new Map<string, ColumnId>(columns.map((column) => [nameKey(`${table}\n${column}`), { table, column }]));
  const readers = new Set(rows ? model.tables.get(table)?.readers : []);
  for (const column of open.values()) {
    for (const { mapping } of lineage.rowUses(column)) readers.add(mapping);
    for (const { to, mapping } of lineage.downstream(column)) {
      entryOf(mapping)?.columns.add(to.column);
      open.set(nameKey(`${to.table}\n${to.column}`), to);
    }
  }
  for (const name of readers) {
    const entry = entryOf(name);
    if (entry) entry.rows = true;
    for (const next of model.tables.get(model.mappings.get(name)?.destination ?? '')?.readers ?? []) readers.add(next);
  }
}

/** Follows the old model too, since only that knows who read a column that is gone. */
export function downstreamOf(before: Model, after: Model): (effects: readonly Effect[], except?: string) => Affected[] {
  const sides = [before, after].map((model) => ({ model, lineage: lineageOf(model) }));
  const order = new Map([...after.mappings.keys()].map((name, position) => [name, position]));
  return (effects, except) => {
    const reached: Reached = new Map();
    for (const { model, lineage } of sides) for (const effect of effects) follow(model, lineage, effect, reached);
    return [...reached]
      .filter(([name]) => name !== except && order.has(name))
      .sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
      .map(([mapping, { rows, columns }]) => {
        const table = tableLabel(after, after.mappings.get(mapping)?.destination) ?? '';
        return { mapping, table, rows, columns: [...columns] };
      });
  };
}
