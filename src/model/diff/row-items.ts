import { blockWords } from '../../language/headers.ts';
import { nameKey } from '../../language/text.ts';
import { printText } from '../../rules/print.ts';
import type { Mapping, Rows } from '../mapping.ts';
import { findColumn, type Model } from '../model.ts';
import type { Column } from '../table.ts';
import { type Item, type ItemKind, tableLabel } from './items.ts';

const mask = '•••';

type IsHidden = (table: string, column: string) => boolean;

function columnIn({ tables }: Model, table: string, name: string): Column | undefined {
  const own = tables.get(table);
  return own && findColumn(own, name);
}

/**
 * A value is hidden where any version calls its column sensitive: the change may be the very one that says so.
 * So is that of a column which gave way to a sensitive one, since it may be the same column under a new name.
 */
export function hiddenColumns(old: Model, current: Model, others: readonly Model[]): IsHidden {
  const hasOwnSecret = (model: Model, other: Model): boolean =>
    [...model.tables.values()].some(({ id, columns }) =>
      columns.some(({ name, sensitive }) => sensitive && !columnIn(other, id, name)),
    );
  const wary = [...(hasOwnSecret(old, current) ? [old] : []), ...(hasOwnSecret(current, old) ? [current] : [])];
  return (table, name) => {
    const columns = [old, current, ...others].flatMap((model) => columnIn(model, table, name) ?? []);
    const isReplaced = wary.some((model) => columnIn(model, table, name) === undefined);
    return columns.length === 0 || isReplaced || columns.some(({ sensitive }) => sensitive);
  };
}

/** The rows of fixed rows and examples. */
export function rowItems(mapping: Mapping, model: Model, isHidden: IsHidden): Item[] {
  const itemsOf = (kind: ItemKind, heading: string, scope: string, block: Rows): Item[] => {
    const { table, columns, rows, place, hidden } = block;
    const masks = columns.map((name) => hidden || isHidden(table, name));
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
