import { blockWords } from '../../language/headers.ts';
import { nameKey } from '../../language/text.ts';
import { printText } from '../../rules/print.ts';
import type { Mapping, Rows } from '../mapping.ts';
import { findColumn, type Model } from '../model.ts';
import { type Item, type ItemKind, tableLabel } from './items.ts';

const mask = '•••';

/** A value is hidden where any version calls it sensitive: the change may be the very one that says so. */
function isHidden(table: string, name: string, models: readonly Model[]): boolean {
  const columns = models.flatMap((model) => {
    const own = model.tables.get(table);
    return (own && findColumn(own, name)) ?? [];
  });
  return columns.length === 0 || columns.some(({ sensitive }) => sensitive);
}

/** The rows of fixed rows and examples. `hidden` names further columns, whatever their table. */
export function rowItems(
  mapping: Mapping,
  model: Model,
  models: readonly Model[],
  hidden: ReadonlySet<string>,
): Item[] {
  const itemsOf = (kind: ItemKind, heading: string, scope: string, { table, columns, rows, place }: Rows): Item[] => {
    const masks = columns.map((name) => hidden.has(nameKey(name)) || isHidden(table, name, models));
    return rows.map((row) => {
      const shown = row.map(({ text }, index) => {
        const value = text === null ? 'NULL' : printText(text);
        return `${columns[index]} = ${masks[index] ? mask : value}`;
      });
      const real = row.map(({ text }, index) => JSON.stringify([nameKey(columns[index] ?? ''), text])).sort();
      return {
        kind,
        name: heading + shown.join(', '),
        key: scope + real.join(),
        place: row[0]?.place ?? place,
        aspects: {},
      };
    });
  };
  const examples = mapping.examples.flatMap(({ title, rounds, place }): Item[] => {
    const rows = rounds.flatMap(({ given, expected }, round) =>
      [...given, expected].flatMap((block) => {
        const word = blockWords.spell(block === expected ? 'expected' : 'given', model.language);
        const heading = `${title}: ${word} ${tableLabel(model, block.table)}${rounds.length > 1 ? ` (${round + 1})` : ''}: `;
        return itemsOf('exampleRow', heading, JSON.stringify([title, round, block === expected || block.table]), block);
      }),
    );
    return [{ kind: 'example', name: title, key: title, place, aspects: {} }, ...rows];
  });
  return [...(mapping.fixedRows ? itemsOf('fixedRow', '', '', mapping.fixedRows) : []), ...examples];
}

/**
 * The columns that either side hides and the other has under another table or not at all. When a table or a column
 * is renamed and made sensitive at once, its old values are still the same secrets.
 */
export function movedSecrets(before: Model, after: Model): Set<string> {
  const names = new Set<string>();
  for (const [own, other] of [
    [before, after],
    [after, before],
  ] as const) {
    for (const table of own.tables.values()) {
      const twin = other.tables.get(table.id);
      for (const { name, previousName } of table.columns.filter(({ sensitive }) => sensitive)) {
        if (twin === undefined || findColumn(twin, name) === undefined) names.add(nameKey(name));
        if (previousName !== undefined) names.add(nameKey(previousName));
      }
    }
  }
  return names;
}
