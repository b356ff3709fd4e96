import { type Cell, emptyCell, type Sheet } from '../grid.ts';
import { meter } from '../limits.ts';
import { eachCell, loadSheets, mergesOf, type Range, type StoredBook, type StoredSheet } from './load.ts';
import { cellOf } from './values.ts';

export async function readXlsx(file: string, bytes: Uint8Array): Promise<Sheet[]> {
  return gridsOf(file, await loadSheets(file, bytes));
}

export function gridsOf(file: string, { sheets, is1904 }: StoredBook): Sheet[] {
  const countRows = meter(file, 'rows');
  const countCells = meter(file, 'cells');

  const rowsOf = (sheet: StoredSheet): Cell[][] => {
    const rows: Cell[][] = [];
    const put = (row: number, column: number, cell: Cell): void => {
      countRows(Math.max(0, row + 1 - rows.length));
      while (rows.length <= row) rows.push([]);
      const cells = rows[row] ?? [];
      countCells(Math.max(1, column + 1 - cells.length));
      while (cells.length < column) cells.push(emptyCell);
      cells[column] = cell;
    };
    // Rows that hold nothing else stay empty: a tall merge is one row to the reader, not several equal ones.
    const repeatMerged = ({ top, left, bottom, right }: Range): void => {
      const first = rows[top]?.[left];
      if (first === undefined || first.text === '') return;
      const below: Cell = { ...first, mergedFrom: 'above' };
      const beside: Cell = { ...first, mergedFrom: 'left' };
      for (let row = top; row <= Math.min(bottom, rows.length - 1); row++) {
        countCells(1);
        if (rows[row]?.length === 0) continue;
        if (row > top) put(row, left, below);
        for (let column = left + 1; column <= right; column++) put(row, column, beside);
      }
    };

    eachCell(sheet, (stored, row, column) => {
      const cell = cellOf(stored, is1904);
      if (cell.text !== '') put(row, column, cell);
    });
    mergesOf(sheet).forEach(repeatMerged);
    return rows;
  };
  return sheets.map((sheet) => ({ file, name: sheet.name, rows: rowsOf(sheet) }));
}
