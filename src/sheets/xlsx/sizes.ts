import type { OutputCell } from './write.ts';

type Cells = readonly (OutputCell | undefined)[];

const lineHeight = 15;
const tallestRow = 409;

const wrappedText = (cell: OutputCell | undefined): string => (cell?.look?.alignment?.wrapText ? cell.text : '');

/** Titles run on into the next cell, so only wrapped cells count. Those with a fill are headers, and may take two lines. */
export function fittingWidths(rows: readonly Cells[]): number[] {
  const widths: number[] = [];
  for (const cells of rows) {
    for (const [column, cell] of cells.entries()) {
      const lines = wrappedText(cell).split(cell?.look?.fill ? ' ' : '\n');
      const wanted = lines.reduce((most, line) => Math.max(most, line.length + 4), widths[column] ?? 12);
      widths[column] = Math.min(42, wanted);
    }
  }
  return widths;
}

/** In points, for a row that needs more than one line. LibreOffice does not work it out when it opens the file. */
export function fittingHeight(cells: Cells, widths: readonly number[]): number | undefined {
  const lines = cells.reduce(
    (most, cell, column) => Math.max(most, linesOf(wrappedText(cell), widths[column] ?? 12)),
    1,
  );
  return lines > 1 ? Math.min(tallestRow, lines * lineHeight) : undefined;
}

function linesOf(text: string, width: number): number {
  const room = Math.max(1, Math.floor(width) - 2);
  const line = new RegExp(`.{1,${room}}(?: |$)|.{${room}}|^$`, 'gm');
  return text.length <= room && !text.includes('\n') ? 1 : (text.match(line)?.length ?? 1);
}
