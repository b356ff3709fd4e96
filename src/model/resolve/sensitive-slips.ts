import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { groupBy } from '../../shared/memo.ts';
import type { ColumnId, TableId } from '../table.ts';
import { printTableName } from '../table-name.ts';
import type { Unprinted } from './mappings.ts';
import type { ColumnEntry, TableEntry } from './registry.ts';

function columnsUsed({ destination = '', columns, rowInputs, listed }: Unprinted): ColumnId[] {
  const ruled = columns.flatMap(({ name, inputs }) => [{ table: destination, column: name }, ...inputs]);
  return [...ruled, ...rowInputs, ...listed];
}

/** Følsom beside a misspelled name protects nothing, so an unused one may not have an undeclared lookalike. */
export function reportSensitiveSlips(
  tables: ReadonlyMap<TableId, TableEntry>,
  mappings: readonly Unprinted[],
  report: Report,
): void {
  const all = [...tables.values()].flatMap((table) => [...table.columns.values()].map((column) => ({ table, column })));
  const sensitive = all.filter(({ column }) => column.declared && column.sensitive);
  if (sensitive.length === 0) return;
  const used = new Set<ColumnEntry | undefined>(
    mappings.flatMap(columnsUsed).map(({ table, column }) => tables.get(table)?.columns.get(nameKey(column))),
  );
  const isExposed = (column: ColumnEntry): boolean => !column.declared && !column.sensitive;
  const exposed = groupBy(
    all.filter(({ column }) => isExposed(column)),
    ({ column }) => nameKey(column.name),
  );

  for (const { table, column } of sensitive.filter((each) => !used.has(each.column))) {
    const siblings = [...table.columns.values()];
    const sibling = nearest(
      column.name,
      siblings.filter(isExposed).map(({ name }) => name),
    );
    const others = siblings.some((each) => used.has(each)) ? [] : (exposed.get(nameKey(column.name)) ?? []);
    const twin = others.find((other) => nearest(table.name.name, [other.table.name.name]) !== undefined);
    const spell = (of: TableEntry, name: string): string => `${printTableName(of.name)}.${name}`;
    const other = sibling ? spell(table, sibling) : twin && spell(twin.table, twin.column.name);
    if (other) report(problem('sensitive-unused', column.place, { name: spell(table, column.name), other }));
  }
}
