import type { Place } from '../../diagnostics/place.ts';
import type { Value } from '../../model/mapping.ts';
import type { ShownValue } from '../../model/masking.ts';
import { groupBy } from '../../shared/memo.ts';

export type Cells = readonly (string | null)[];

/** An expected row that is not there, a row that was not expected, or one of each that resemble each other. */
export interface RowDifference {
  readonly expected: readonly ShownValue[] | undefined;
  readonly found: readonly ShownValue[] | undefined;
  /** The indexes of the columns in which the two differ. */
  readonly differing: readonly number[];
  /** The cells that expected something else; for a missing row, its first. */
  readonly places: readonly Place[];
}

export interface Difference {
  readonly columns: readonly string[];
  readonly rows: readonly RowDifference[];
}

const textsOf = (row: readonly Value[]): Cells => row.map(({ text }) => text);

/** Takes away the rows that both sides have, as often as both have them. */
function unmatched(expected: readonly (readonly Value[])[], found: readonly Cells[]) {
  const left = groupBy(found, (row) => JSON.stringify(row));
  const missing = expected.filter((row) => left.get(JSON.stringify(textsOf(row)))?.pop() === undefined);
  return { missing, surplus: [...left.keys()].sort().flatMap((key) => left.get(key) ?? []) };
}

/** Row order does not count. A value in a column that `isSensitive` marks is compared, and never given back. */
export function differingRows(
  expected: readonly (readonly Value[])[],
  found: readonly Cells[],
  isSensitive: readonly boolean[],
): RowDifference[] {
  const shown = (cells: Cells): ShownValue[] => cells.map((text, i) => (isSensitive[i] ? { masked: true } : text));
  const { missing, surplus } = unmatched(expected, found);
  const pairs = missing
    .flatMap((row) =>
      surplus.map((cells) => ({ row, cells, differing: cells.flatMap((text, i) => (text === row[i]?.text ? [] : i)) })),
    )
    .filter(({ row, differing }) => differing.length < row.length || (missing.length === 1 && surplus.length === 1))
    .sort((a, b) => a.differing.length - b.differing.length || (b.differing[0] ?? 0) - (a.differing[0] ?? 0));

  const partners = new Map<readonly Value[], (typeof pairs)[number]>();
  const unpaired = new Set(surplus);
  for (const pair of pairs) if (!partners.has(pair.row) && unpaired.delete(pair.cells)) partners.set(pair.row, pair);

  return [
    ...missing.map((row): RowDifference => {
      const { cells, differing = [] } = partners.get(row) ?? {};
      const places = (cells === undefined ? [0] : differing).flatMap((i) => row[i]?.place ?? []);
      return { expected: shown(textsOf(row)), found: cells && shown(cells), differing, places };
    }),
    ...[...unpaired].map((cells) => ({ expected: undefined, found: shown(cells), differing: [], places: [] })),
  ];
}
