import { nameKey } from '../../language/text.ts';
import { joinName, splitName } from '../../rules/names.ts';
import type { Pairing } from './pairing.ts';

/** The rows that become one mapping. */
export interface Flow {
  readonly name: string;
  readonly destination: string;
  /** The one that gives most columns comes first. */
  readonly sources: readonly [string, ...string[]];
  /** The workbook names no source table, so that the one in `sources` only holds its place. */
  readonly isSourceUnknown: boolean;
  readonly pairings: readonly [Pairing, ...Pairing[]];
}

interface Group {
  readonly pairings: [Pairing, ...Pairing[]];
  readonly sources: Set<string>;
  readonly filled: Set<string>;
}

/** A column that is filled again from another table starts a new mapping: the two deliver rows side by side. */
function grouped(pairings: readonly Pairing[]): Group[][] {
  const byDestination = new Map<string, Group[]>();
  for (const pairing of pairings) {
    const { source, destination } = pairing;
    const groups = byDestination.get(nameKey(destination.table)) ?? [];
    byDestination.set(nameKey(destination.table), groups);
    const [from, columns] = [nameKey(source.table), destination.columns.map(nameKey)];
    const isFree = ({ filled }: Group): boolean => columns.every((column) => !filled.has(column));
    const last = groups.at(-1);
    const reading = from === '' ? last : groups.findLast(({ sources }) => sources.has(from));
    let group = [reading, last].find((each) => each && isFree(each)) ?? (reading === last ? last : undefined);
    if (group === undefined) {
      group = { pairings: [pairing], sources: new Set(), filled: new Set() };
      groups.push(group);
    } else group.pairings.push(pairing);
    group.sources.add(from);
    for (const column of columns) group.filled.add(column);
  }
  return [...byDestination.values()];
}

function sourcesByUse(pairings: readonly Pairing[]): string[] {
  const counts = new Map<string, { table: string; count: number }>();
  for (const { table, columns } of pairings.map(({ source }) => source)) {
    const entry = counts.get(nameKey(table)) ?? { table, count: 0 };
    entry.count += columns.length;
    if (table !== '') counts.set(nameKey(table), entry);
  }
  const ranked = [...counts.values()].sort((a, b) => b.count - a.count);
  return ranked.filter(({ count }, rank) => count > 0 || rank === 0).map(({ table }) => table);
}

const bareName = (table: string): string =>
  (splitName(table)?.at(-1) ?? table).replace(/[^\p{L}\p{N}]+/gu, '_').slice(0, 50);

export function flowsOf(pairings: readonly Pairing[], unknownPrefix: string): Flow[] {
  const taken = new Set<string>();
  const unique = (wanted: string): string => {
    let name = wanted;
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted}_${number}`;
    taken.add(nameKey(name));
    return name;
  };
  return grouped(pairings).flatMap((groups) =>
    groups.map(({ pairings: rows }): Flow => {
      const destination = rows[0].destination.table;
      const [known, ...others] = sourcesByUse(rows);
      const primary = known ?? joinName([`${unknownPrefix}_${bareName(destination)}`]);
      const name = unique(
        groups.length === 1 ? bareName(destination) : `${bareName(primary)}_${bareName(destination)}`,
      );
      const withSource = (row: Pairing): Pairing =>
        row.source.table === '' ? { ...row, source: { ...row.source, table: primary } } : row;
      const [first, ...rest] = rows;
      const all = [withSource(first), ...rest.map(withSource)] as const;
      return { name, destination, sources: [primary, ...others], isSourceUnknown: known === undefined, pairings: all };
    }),
  );
}
