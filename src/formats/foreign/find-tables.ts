import { type Cell, isWritten, type Sheet } from '../../sheets/grid.ts';
import { type HeaderRow, namesColumn, readHeaderRow } from './header-row.ts';
import { type Label, readLabel } from './label.ts';
import { factsIn } from './title-block.ts';
import { folded } from './vocabulary.ts';

export function signature({ headers }: HeaderRow): string {
  return headers.map(({ index, text }) => index + folded(text)).join('|');
}

/** It says "column" in so many words, where a band says only "Source" and "Target". */
function isPlain({ headers }: HeaderRow): boolean {
  return headers.some((header) => namesColumn(header) && header.unknown === 0);
}

function isTitleRow(cells: readonly Cell[] = []): boolean {
  const written = cells.filter(isWritten).length;
  return written <= 1 || (written <= 4 && factsIn(cells).length * 2 >= written);
}

/**
 * Bands, title blocks and rows of data may all look like headers. So a new table must repeat
 * the headers above it, or be set off from the rows above and say plainly what it is.
 */
export function headerRows(sheet: Sheet): HeaderRow[] {
  const labels = new Map<string, Label>();
  const labelOf = (text: string): Label => {
    const label = labels.get(text) ?? readLabel(text);
    labels.set(text, label);
    return label;
  };
  const found: HeaderRow[] = [];
  for (const row of sheet.rows.keys()) {
    const [next, last] = [readHeaderRow(sheet, row, labelOf), found.at(-1)];
    if (next === undefined) continue;
    const isRepeated = last !== undefined && signature(last) === signature(next);
    const standsUnderBand = last?.row === next.top && last.headers.length < next.headers.length;
    if (last === undefined || isRepeated) found.push(next);
    else if (standsUnderBand || (isPlain(next) && !isPlain(last) && row - last.row <= 10))
      found[found.length - 1] = next;
    else if (isPlain(next) && next.top > last.row && isTitleRow(sheet.rows[next.top - 1])) found.push(next);
  }
  return found;
}

/** Where the title block of a table begins, when another table stands above it. */
export function titleStart(sheet: Sheet, above: HeaderRow, { top }: HeaderRow): number {
  let start = top;
  while (start - 1 > above.row && isTitleRow(sheet.rows[start - 1])) start--;
  // What stands directly under the last rule, with a gap below it, is still the table above's.
  const gap = sheet.rows.slice(start, top).findIndex((cells) => cells.length === 0);
  return start + Math.max(gap, 0);
}
