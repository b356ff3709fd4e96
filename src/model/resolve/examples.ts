import { problem } from '../../diagnostics/diagnostic.ts';
import type { DataBlock, ExampleSpec } from '../../formats/spec.ts';
import { nearest } from '../../language/text.ts';
import { splitName } from '../../rules/names.ts';
import type { Example, Rows } from '../mapping.ts';
import { printTableName } from '../table-name.ts';
import { inDependencyOrder } from '../topological.ts';
import { checkNamesDestination } from './columns.ts';
import { readRows } from './literal-rows.ts';
import { tablesRead, type Writers } from './order.ts';
import type { Outline } from './outline.ts';
import type { TableEntry } from './registry.ts';
import { namesTable } from './sources.ts';

/** Read last, since a given table's columns are those that any mapping lists. */
export function readExample(
  { title, blocks }: ExampleSpec,
  outline: Outline,
  table: TableEntry,
  writers: Writers,
): Example {
  const { report } = outline;
  const behind = (each: TableEntry): TableEntry[] => (each.kind === 'step' ? tablesRead(writers, each) : []);
  const read = inDependencyOrder(
    outline.sources.map((source) => source.table),
    behind,
    () => {},
  );
  const stored = [...new Set([...read.filter(({ kind }) => kind !== 'step'), table])];
  const rowsOf = (block: DataBlock, of: TableEntry): Rows => readRows(block, of, [...of.columns.values()], report);

  const rounds: Example['rounds'][number][] = [];
  let given: Rows[] = [];
  for (const block of blocks) {
    const { text, place } = block.table;
    if (block.kind === 'expected') {
      checkNamesDestination(block.table, outline, report);
      rounds.push({ given, expected: rowsOf(block, table) });
      given = [];
      continue;
    }
    const parts = splitName(text) ?? [text];
    const [found, ...others] =
      text === '' ? [outline.primary?.table] : stored.filter(({ name }) => namesTable(parts, name));
    if (found && found.kind !== 'step' && others.length === 0) given.push(rowsOf(block, found));
    else {
      const names = stored.map(({ name }) => printTableName(name));
      const suggestion = nearest(text, names);
      report(problem('given-table-unknown', place, { table: text, choices: names.join(', ') }, { suggestion }));
    }
  }
  if (blocks.at(-1)?.kind !== 'expected') report(problem('expected-missing', title.place, {}));
  return { title: title.text, rounds, place: title.place };
}
