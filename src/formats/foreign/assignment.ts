import type { Cell } from '../../sheets/grid.ts';
import { type Header, namesColumn } from './header-row.ts';
import type { Side, Topic } from './label.ts';
import { type Layout, type Part, printColumn } from './profile.ts';

export type Assignment = Omit<Layout, 'areas'>;

const sided = {
  layer: 'Layer',
  schema: 'Schema',
  table: 'Table',
  column: 'Column',
  type: 'Type',
  length: 'Length',
  scale: 'Scale',
  description: 'Description',
} as const;

/** A table stands before its column, and a type or a length after it. */
function sideOf(header: Header, columns: readonly Header[]): Side | undefined {
  if (header.side !== undefined) return header.side;
  const leads = header.topic === 'table' || header.topic === 'schema' || header.topic === 'layer';
  const [before, after] = [
    columns.findLast(({ index }) => index < header.index),
    columns.find(({ index }) => index > header.index),
  ];
  if (header.topic === 'description' && after === undefined) return 'destination';
  return (leads ? (after ?? before) : (before ?? after))?.side;
}

function partOf(header: Header, side: Side | undefined): Part | undefined {
  const { topic, unknown } = header;
  const isSided = (each: Topic | undefined): each is keyof typeof sided => each !== undefined && each in sided;
  if (topic === 'rule' || topic === 'sensitive') return topic;
  if (isSided(topic)) return side && unknown <= (header.side ? 1 : 0) ? `${side}${sided[topic]}` : undefined;
  const isFlag = topic === 'key' || topic === 'nullable' || topic === 'required';
  // "Foreign Key" and "Not Null" would be read as their opposites.
  return isFlag && side === 'destination' && unknown === 0 ? topic : undefined;
}

/** Gives each part the header that says it most plainly, among the columns that hold anything. */
export function assign(headers: readonly Header[], rows: readonly (readonly Cell[])[]): Assignment {
  const isEmpty = ({ index }: Header): boolean => rows.every((cells) => !cells[index]?.text);
  const ranked = headers
    .filter((header) => namesColumn(header) || !isEmpty(header))
    .sort((a, b) => Number(isEmpty(a)) - Number(isEmpty(b)) || a.unknown - b.unknown || a.index - b.index);
  const columnHeaders = headers.filter((header) => namesColumn(header) && header.side !== undefined);
  const chosen = new Map<Part, Header>();
  for (const header of ranked) {
    const part = partOf(header, sideOf(header, columnHeaders));
    if (part !== undefined && !chosen.has(part)) chosen.set(part, header);
  }
  const print = ({ index, text }: Header): string => printColumn(index, text);
  const used = new Set(chosen.values());
  const others = headers.filter((header) => !used.has(header) && !isEmpty(header));
  const columns = [...chosen].sort(([, a], [, b]) => a.index - b.index).map(([part, header]) => [part, print(header)]);
  // With no column known to hold the rules, any that holds more than names may be it, under a header of its own.
  const mayHoldRules = ({ topic, index }: Header): boolean =>
    !chosen.has('rule') &&
    (topic === undefined || topic === 'note') &&
    rows.some((cells) => /[\s(]/.test(cells[index]?.text ?? ''));
  const bearsOnResult = (header: Header): boolean =>
    header.topic === 'condition' || header.topic === 'rule' || mayHoldRules(header);
  return {
    columns: Object.fromEntries(columns) as Layout['columns'],
    notes: others.filter((header) => header.topic === 'note' && !bearsOnResult(header)).map(print),
    conditions: others.filter(bearsOnResult).map(print),
  };
}
