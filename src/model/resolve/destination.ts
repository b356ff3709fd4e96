import { problem } from '../../diagnostics/diagnostic.ts';
import { nameKey } from '../../language/text.ts';
import { columnName } from '../../rules/names.ts';
import { parseType, storageType } from '../../rules/types.ts';
import type { Settings } from '../../settings/settings.ts';
import { validityType } from '../table.ts';
import { printTableName } from '../table-name.ts';
import { isUsableName } from './cells.ts';
import { destinationCells } from './columns.ts';
import type { Outline } from './outline.ts';
import { addColumn, type ColumnEntry, stateType, type TableEntry } from './registry.ts';
import { readRoles } from './roles.ts';

/** The mappings that decide a table's shape. A draft changes nothing in a table that others load. */
export function shapers<T extends { readonly draft: boolean }>(writers: readonly T[]): readonly T[] {
  const ready = writers.filter(({ draft }) => !draft);
  return ready.length > 0 ? ready : writers;
}

/** Enters all that is written of a destination's columns, which is what a mapping sees when it reads its own. */
export function outlineDestination(table: TableEntry, writers: readonly Outline[], settings: Settings): void {
  const filled = new Set<ColumnEntry>();
  for (const writer of shapers(writers)) {
    const { report } = writer;
    for (const { field, row } of destinationCells(writer)) {
      const name = columnName(field.text);
      if (!isUsableName(name, field, () => {})) continue;
      if (table.history && isValidityName(name, settings))
        report(problem('validity-column-filled', field.place, { name }));
      const column = addColumn(table, name, field.place);
      filled.add(column);
      if (row === undefined) continue;
      const type = row.dataType.text === '' ? undefined : parseType(row.dataType, report);
      if (type !== undefined) stateType(column, type, row.dataType.place, report);
      else column.faulty ||= row.dataType.text !== '';
      const previous = columnName(row.previousName.text);
      if (previous !== '' && isUsableName(previous, row.previousName, report)) column.previousName ??= previous;
      if (table.kind !== 'step' && readRoles(row.role, () => {}).includes('surrogateKey'))
        column.generated = 'surrogateKey';
    }
  }
  // Tabeller gives the order only where it lists every column, and not just those that it describes.
  if ([...filled].some(({ declared }) => !declared)) {
    const ordered = new Set([...filled, ...table.columns.values()]);
    table.columns.clear();
    for (const column of ordered) table.columns.set(nameKey(column.name), column);
  }
  for (const column of table.columns.values()) {
    if (column.generated === 'surrogateKey') column.type ??= { name: 'bigint' };
    // A rowversion column takes no values, so its copy is binary.
    column.type &&= storageType({ kind: 'unknown', sql: column.type });
  }
  const [first] = shapers(writers);
  if (first === undefined) return;
  checkPreviousNames(table, first);
  if (!table.history) return;
  for (const generated of ['validFrom', 'validTo'] as const) {
    const column = addColumn(table, settings.history[generated], first.spec.overview.history.place);
    if (column.typePlace !== undefined)
      stateType(column, validityType, first.spec.overview.history.place, first.report);
    Object.assign(column, { generated, type: validityType, required: false });
  }
}

/** A table that no mapping loads has history when Tabeller declares both validity columns. */
export function outlineSource(table: TableEntry, { history }: Settings): void {
  const [from, to] = [history.validFrom, history.validTo].map((name) => table.columns.get(nameKey(name)));
  if (from === undefined || to === undefined) return;
  table.history = true;
  from.generated = 'validFrom';
  to.generated = 'validTo';
}

function isValidityName(name: string, { history }: Settings): boolean {
  return [history.validFrom, history.validTo].some((each) => nameKey(each) === nameKey(name));
}

function checkPreviousNames(table: TableEntry, { report }: Outline): void {
  const seen = new Set<string>();
  for (const column of table.columns.values()) {
    const { previousName: name, place } = column;
    if (name === undefined) continue;
    const holder = table.columns.get(nameKey(name));
    if ((holder !== undefined && holder !== column) || seen.has(nameKey(name))) {
      report(problem('previous-name-in-use', place, { name, table: printTableName(table.name) }));
    }
    if (name === column.name) column.previousName = undefined;
    seen.add(nameKey(name));
  }
}
