import { type Cell, emptyCell } from '../grid.ts';
import type { Package } from './package.ts';
import { plainStyle, type Style } from './styles.ts';
import { isoCell, numberCell, RichText, storedText } from './values.ts';

/** What the sheets of one workbook share. */
export interface Book {
  readonly zip: Package;
  readonly strings: readonly Cell[];
  readonly styles: readonly Style[];
  readonly is1904: boolean;
  countRows(rows: number): void;
  countCells(cells: number): void;
}

interface Stored {
  type: string | undefined;
  style: Style;
  value: string;
  formula: string | undefined;
}

export function readWorksheet(book: Book, path: string): Cell[][] {
  const rows: Cell[][] = [];
  const merges: string[] = [];
  const inline = new RichText();
  const stored: Stored = { type: undefined, style: plainStyle, value: '', formula: undefined };
  let [row, column, element] = [-1, -1, ''];

  book.zip.walk(path, {
    open(name, attributes) {
      element = name;
      if (name === 'c') {
        column = attributes.r === undefined ? column + 1 : columnOf(attributes.r);
        stored.type = attributes.t;
        stored.style = book.styles[Number(attributes.s ?? 0)] ?? plainStyle;
        stored.value = '';
        stored.formula = undefined;
      } else if (name === 'row') [row, column] = [attributes.r === undefined ? row + 1 : Number(attributes.r) - 1, -1];
      else if (name === 'f') stored.formula = '';
      else if (name === 'mergeCell') merges.push(attributes.ref ?? '');
      else inline.open(name, attributes);
    },
    text(text) {
      if (element === 'v') stored.value += text;
      else if (element === 'f') stored.formula += text;
      else inline.text(text);
    },
    close(name) {
      element = '';
      if (name !== 'c') return inline.close(name);
      const cell = cellOf(stored, book, inline);
      if (cell.text !== '') put(book, rows, row, column, stored.style.struck ? { ...cell, struck: true } : cell);
    },
  });
  for (const range of merges) repeatMerged(book, rows, range);
  return rows;
}

function cellOf({ type, style, value, formula }: Stored, book: Book, inline: RichText): Cell {
  if (type === 'inlineStr') return inline.take();
  // A formula that gave empty text has that type, and one that never ran has none.
  if (type === 'str') return storedText(value);
  if (value === '') return formula === undefined ? emptyCell : { text: `=${formula}`, kind: 'uncomputed' };
  if (type === 'b') return { text: value === '0' || value === 'false' ? 'FALSE' : 'TRUE', kind: 'boolean' };
  if (type === 'e') return { text: value, kind: 'error' };
  if (type === 'd') return isoCell(value);
  if (type !== 's') return numberCell(value, style, book.is1904);
  const shared = book.strings[Number(value)];
  if (shared === undefined) throw new Error(`text number ${value} is missing`);
  return shared;
}

function put(book: Book, rows: Cell[][], row: number, column: number, cell: Cell): void {
  if (!(Number.isInteger(row) && row >= 0 && column >= 0)) throw new Error('a cell has no address');
  book.countRows(Math.max(0, row + 1 - rows.length));
  while (rows.length <= row) rows.push([]);
  const cells = rows[row] ?? [];
  book.countCells(Math.max(1, column + 1 - cells.length));
  while (cells.length < column) cells.push(emptyCell);
  cells[column] = cell;
}

/** From `B7`: 1. */
function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) > 64; index++) column = column * 26 + address.charCodeAt(index) - 64;
  return column - 1;
}

// Rows that hold nothing else stay empty: a tall merge is one row to the reader, not several equal ones.
function repeatMerged(book: Book, rows: Cell[][], range: string): void {
  const [, from = '', firstRow, to = '', lastRow] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(range) ?? [];
  const [top, left, right] = [Number(firstRow) - 1, columnOf(from), columnOf(to)];
  const first = rows[top]?.[left];
  if (first === undefined || first.text === '') return;
  const below: Cell = { ...first, mergedFrom: 'above' };
  const beside: Cell = { ...first, mergedFrom: 'left' };
  for (let row = top; row < Math.min(Number(lastRow), rows.length); row++) {
    book.countCells(1);
    if (rows[row]?.length === 0) continue;
    if (row > top) put(book, rows, row, left, below);
    for (let column = left + 1; column <= right; column++) put(book, rows, row, column, beside);
  }
}
