import { emptyCell, type Sheet } from '../grid.ts';
import { eachCell, loadSheets, mergesOf, type StoredSheet } from './load.ts';
import { looks } from './looks.ts';
import { gridsOf } from './read.ts';
import { fittingWidths } from './sizes.ts';
import type { OutputCell, OutputSheet } from './write.ts';

/** The texts, styles, widths and merges of a workbook. A formula becomes its result. */
export async function copyXlsx(file: string, bytes: Uint8Array): Promise<OutputSheet[]> {
  const book = await loadSheets(file, bytes);
  return gridsOf(file, book).map((grid, index) => copySheet(grid, book.sheets[index] as StoredSheet));
}

function copySheet(grid: Sheet, stored: StoredSheet): OutputSheet {
  const rows: OutputCell[][] = grid.rows.map(() => []);
  eachCell(stored, ({ style }, row, column) => {
    const { text, mergedFrom } = grid.rows[row]?.[column] ?? emptyCell;
    if (text !== '' && mergedFrom === undefined) (rows[row] ?? [])[column] = { text, look: style };
  });
  const width = grid.rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const widths = Array.from({ length: width }, (_, column) => {
    return stored.cols?.find(({ min, max }) => min <= column + 1 && column < max)?.width ?? 12;
  });
  const merges = mergesOf(stored)
    .filter(({ top, left }) => rows[top]?.[left] !== undefined)
    .map((range) => ({ ...range, bottom: Math.min(range.bottom, rows.length - 1) }));
  return { name: grid.name ?? '', rows, widths, merges };
}

/** A text file's cells, which have no looks of their own. */
export function copyText(grid: Sheet, name: string): OutputSheet {
  const rows = grid.rows.map((cells) => cells.map(({ text }) => ({ text, look: looks.value })));
  return { name, rows, widths: fittingWidths(rows) };
}
