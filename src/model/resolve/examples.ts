import { problem } from '../../diagnostics/diagnostic.ts';
import type { DataBlock, ExampleSpec, Field } from '../../formats/spec.ts';
import { nearest } from '../../language/text.ts';
import { splitName } from '../../rules/names.ts';
import type { Example, Rows } from '../mapping.ts';
import { nameParts, printTableName } from '../table-name.ts';
import { inDependencyOrder } from '../topological.ts';
import { checkNamesDestination } from './columns.ts';
import { readRows } from './literal-rows.ts';
import { tablesRead, type Writers } from './order.ts';
import type { Outline } from './outline.ts';
import type { TableEntry } from './registry.ts';
import { namesTable, narrow } from './sources.ts';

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
    if (block.kind === 'expected') {
      checkNamesDestination(block.table, outline, report);
      rounds.push({ given, expected: rowsOf(block, table) });
      given = [];
      continue;
    }
    const found = givenTable(block.table, stored, outline);
    if (found === undefined) continue;
    if (given.some((rows) => rows.table === found.id)) {
      report(problem('given-twice', block.table.place, { table: printTableName(found.name) }));
    }
    given.push(rowsOf(block, found));
  }
  if (blocks.at(-1)?.kind !== 'expected') report(problem('expected-missing', title.place, {}));
  return { title: title.text, rounds, place: title.place };
}

function givenTable(
  { text, place }: Field,
  stored: readonly TableEntry[],
  { primary, report }: Outline,
): TableEntry | undefined {
  const parts = splitName(text) ?? [text];
  const named = stored.filter((table) => (text === '' ? table === primary?.table : namesTable(parts, table.name)));
  const found = narrow(named, ({ name }) => nameParts(name).length === parts.length);
  if (found.length === 1) return found[0];
  const names = (found.length > 1 ? found : stored).map(({ name }) => printTableName(name));
  const args = { table: text, choices: names.join(', ') };
  if (found.length > 1) report(problem('table-ambiguous', place, args));
  else report(problem('given-table-unknown', place, args, { suggestion: nearest(text, names) }));
  return undefined;
}
