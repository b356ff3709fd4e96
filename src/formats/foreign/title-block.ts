import { loadTypes } from '../../language/keywords.ts';
import { type Cell, isWritten } from '../../sheets/grid.ts';
import { readLabel } from './label.ts';
import { type Area, tidied } from './profile.ts';

export type TitleFacts = Pick<Area, 'sourceTable' | 'destinationTable' | 'description' | 'loadType' | 'condition'>;

function factOf(label: string): keyof TitleFacts | undefined {
  const { side, topic, unknown } = readLabel(label);
  if (unknown > 0) return undefined;
  if (topic === 'table' || (side !== undefined && (topic === undefined || topic === 'name'))) {
    return `${side ?? 'destination'}Table`;
  }
  if (topic === 'load') return 'loadType';
  return topic === 'description' || topic === 'condition' ? topic : undefined;
}

/** `Label: value` in one cell, or a label with its value in the next. */
export function factsIn(cells: readonly Cell[]): [keyof TitleFacts, string][] {
  const texts = cells.filter(isWritten).map(({ text }) => text);
  return texts.flatMap((text, position): [keyof TitleFacts, string][] => {
    const [, label = text, own] = /^([^:]*):(.*)$/s.exec(text) ?? [];
    const next = texts[position + 1] ?? '';
    const value = own?.trim() || (factOf(next.split(':')[0] ?? '') === undefined ? next : '');
    const fact = factOf(label);
    return fact === undefined || value === '' ? [] : [[fact, tidied(value)]];
  });
}

/** What the rows above a header say of the table under it. */
export function readTitleBlock(rows: readonly (readonly Cell[])[]): TitleFacts {
  const facts: TitleFacts = Object.fromEntries(rows.flatMap(factsIn));
  const lone = rows.map((cells) => cells.filter(isWritten)).flatMap((cells) => (cells.length === 1 ? cells : []));
  const isName = ({ text }: Cell): boolean =>
    /^[\p{L}_[][\p{L}\p{N}_.[\]]*$/u.test(text) && readLabel(text).unknown > 0;
  const loadType = facts.loadType && loadTypes.read(facts.loadType) ? facts.loadType : undefined;
  return { ...facts, loadType, destinationTable: facts.destinationTable ?? lone.findLast(isName)?.text };
}
