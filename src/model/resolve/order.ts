import { problem } from '../../diagnostics/diagnostic.ts';
import { inDependencyOrder } from '../topological.ts';
import type { Outline } from './outline.ts';
import type { TableEntry } from './registry.ts';

export type Writers = ReadonlyMap<TableEntry, readonly Outline[]>;

export function tablesRead(writers: Writers, table: TableEntry): TableEntry[] {
  return (writers.get(table) ?? []).flatMap((writer) => writer.sources.map((source) => source.table));
}

/**
 * The filled tables, each after those that it is made from.
 * A mapping may read its own destination, also through steps, and that is no cycle.
 */
export function fillingOrder(writers: Writers): TableEntry[] {
  const reads = (table: TableEntry): TableEntry[] => tablesRead(writers, table);
  const isStep = (table: TableEntry): boolean => table.kind === 'step';
  const stepsRead = (table: TableEntry): TableEntry[] => reads(table).filter(isStep);

  const reportCycle = (cycle: readonly TableEntry[]): void => {
    const mappings = cycle.flatMap((table) => writers.get(table) ?? []);
    const names = mappings.map((mapping) => mapping.name);
    const shown = names.length > 12 ? [...names.slice(0, 12), '…'] : names;
    for (const { spec, report } of mappings) {
      report(problem('mapping-cycle', spec.overview.name.place, { cycle: [...shown, names[0]].join(' ← ') }));
    }
  };

  const steps = inDependencyOrder([...writers.keys()].filter(isStep), stepsRead, reportCycle);
  const withSteps = (table: TableEntry): TableEntry[] => inDependencyOrder([table], stepsRead, () => {});
  const storedInputs = (table: TableEntry): TableEntry[] =>
    withSteps(table)
      .flatMap(reads)
      .filter((input) => input !== table && input.kind === 'destination');
  const stored = [...writers.keys()].filter((table) => !isStep(table));
  return [...new Set([...inDependencyOrder(stored, storedInputs, reportCycle).flatMap(withSteps), ...steps])];
}
