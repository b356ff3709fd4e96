import { problem, type Report } from '../diagnostics/diagnostic.ts';
import type { Place } from '../diagnostics/place.ts';

export interface Cell {
  /** Trimmed. Numbers are `-1234.5`, dates `2024-01-31` or `2024-01-31 13:45:00`, times `13:45:00`. */
  readonly text: string;
  /** Absent for text. `uncomputed` is a formula with no stored result; its text is the formula. */
  readonly kind?: 'number' | 'date' | 'boolean' | 'error' | 'uncomputed' | undefined;
  /** Some or all of the text is struck through. */
  readonly struck?: boolean | undefined;
  /** The cell repeats the first cell of a merged range, which stands to the left of it or straight above it. */
  readonly mergedFrom?: 'left' | 'above' | undefined;
}

export interface Sheet {
  readonly file: string;
  /** A text file has none. */
  readonly name?: string | undefined;
  /** `rows[0][0]` is A1. A row ends at its last filled cell, so an empty row has no cells. */
  readonly rows: readonly (readonly Cell[])[];
}

export const emptyCell: Cell = { text: '' };

/** A Mac may save å as two characters, which would make it another name. */
export function textCell(text: string): Cell {
  const trimmed = text.normalize().trim().replace(/\r\n?/g, '\n');
  return trimmed === '' ? emptyCell : { text: trimmed };
}

/** Filled in its own right, and not by a merge. */
export function isWritten(cell: Cell): boolean {
  return cell.text !== '' && cell.mergedFrom === undefined;
}

export function rowOf(cells: readonly Cell[]): Cell[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.text !== '') + 1);
}

/** The place of `sheet.rows[row][column]`. */
export function placeOf({ file, name }: Sheet, row: number, column: number): Place {
  return name === undefined
    ? { file, row: row + 1, column: column + 1 }
    : { file, sheet: name, row: row + 1, column: column + 1 };
}

/** The cells of one row as text with a place. Reports those that cannot be trusted, and a struck row once. */
export function rowReader(
  sheet: Sheet,
  row: number,
  report: Report,
): (column: number) => { text: string; place: Place } {
  const cells = sheet.rows[row] ?? [];
  let isStruck = false;
  return (column) => {
    const { text, kind, struck } = cells[column] ?? emptyCell;
    const place = placeOf(sheet, row, column);
    if (kind === 'error') report(problem('sheet-error-value', place, { text }));
    if (kind === 'uncomputed') report(problem('sheet-uncomputed', place, { text }));
    if (struck && !isStruck) report(problem('sheet-struck', place, {}));
    isStruck ||= struck === true;
    return { text, place };
  };
}
