import { type Cell, isWritten, type Sheet } from '../../sheets/grid.ts';
import { type Label, readLabel, type Side } from './label.ts';

export interface Header extends Label {
  readonly index: number;
  readonly text: string;
}

export interface HeaderRow {
  readonly row: number;
  /** The row of the Source and Target band, or else that of the headers. */
  readonly top: number;
  readonly headers: readonly Header[];
  /** False when nothing says which of two column headers is the source's. */
  readonly isClear: boolean;
}

/** A header over a column that has none of its own may stand in the band's row. */
export function headerText(sheet: Sheet, row: number, index: number): string {
  const [own, above] = [sheet.rows[row]?.[index], sheet.rows[row - 1]?.[index]];
  if (own?.text) return own.mergedFrom === 'left' ? '' : own.text;
  return above !== undefined && isWritten(above) && readLabel(above.text).side === undefined ? above.text : '';
}

/** A band's side holds from its cell to the next thing written in its row. */
function bandSides(cells: readonly Cell[], width: number): (Side | undefined)[] {
  let side: Side | undefined;
  return Array.from({ length: width }, (_, index) => {
    const cell = cells[index];
    if (cell !== undefined && isWritten(cell)) side = readLabel(cell.text.split(/[:(]/)[0] ?? '').side;
    return side;
  });
}

const opposite = { source: 'destination', destination: 'source' } as const;

export function namesColumn({ topic, unknown }: Label): boolean {
  return topic === 'column' && unknown <= 1;
}

/** "Source" and "Target name" head the columns' names, where no header does so more plainly. */
function withImpliedTopics(headers: readonly Header[]): Header[] {
  const isPlain = (side: Side): boolean => headers.some((each) => namesColumn(each) && each.side !== opposite[side]);
  return headers.map((header) => {
    const { side, topic, unknown } = header;
    if (side === undefined || unknown > 0 || (topic !== undefined && topic !== 'name')) return header;
    return { ...header, topic: isPlain(side) ? 'table' : 'column', unknown: 1 };
  });
}

/** A bare "Column" belongs to the table before it, or else to the side that lacks one. */
function withColumnSides(headers: readonly Header[]): Header[] {
  const taken = new Set(headers.filter(namesColumn).map(({ side }) => side));
  return headers.map((header, position) => {
    if (header.side !== undefined || !namesColumn(header)) return header;
    const table = headers.slice(0, position).findLast(({ topic }) => topic === 'table')?.side;
    const lacking = (['source', 'destination'] as const).find((each) => taken.has(opposite[each]));
    const side = [table, lacking].find((each) => each !== undefined && !taken.has(each));
    taken.add(side);
    return { ...header, side };
  });
}

function hasBothSides(headers: readonly Header[]): boolean {
  const sides = headers.filter(namesColumn).map(({ side }) => side);
  return sides.includes('source') && sides.includes('destination');
}

function bandAbove(sheet: Sheet, row: number, width: number): { top: number; sides: (Side | undefined)[] } {
  const top = sheet.rows[row - 1]?.length === 0 ? row - 2 : row - 1;
  const sides = bandSides(sheet.rows[top] ?? [], width);
  return sides.includes('source') && sides.includes('destination') ? { top, sides } : { top: row, sides: [] };
}

export function readHeaderRow(sheet: Sheet, row: number, labelOf: (text: string) => Label): HeaderRow | undefined {
  const cells = sheet.rows[row] ?? [];
  const isTelling = ({ side, topic }: Label): boolean => side !== undefined || topic === 'column' || topic === 'name';
  if (cells.filter((cell) => isWritten(cell) && isTelling(labelOf(cell.text))).length < 2) return undefined;
  const width = Math.max(cells.length, sheet.rows[row - 1]?.length ?? 0);
  const { top, sides } = bandAbove(sheet, row, width);
  const written = Array.from({ length: width }, (_, index): Header => {
    const text = top === row && !cells[index]?.text ? '' : headerText(sheet, row, index);
    const label = labelOf(text);
    return { ...label, side: label.side ?? sides[index], index, text };
  }).filter(({ text }) => text !== '');
  // A row of data may name columns such as source_field and target_field, but little else in it is a header's word.
  if (written.filter(({ topic, side, unknown }) => (topic ?? side) && unknown <= 1).length * 3 < written.length) {
    return undefined;
  }
  const headers = withColumnSides(withImpliedTopics(written));
  if (hasBothSides(headers)) return { row, top, headers, isClear: true };
  const [first, second, third] = written.filter((header) => namesColumn(header) && header.unknown === 0);
  if (first === undefined || second === undefined || third !== undefined || first.side !== undefined) return undefined;
  return { row, top, headers: written, isClear: false };
}

/** Settles a row that is not clear, given the side of its first column header. */
export function withFirstSide(found: HeaderRow, side: Side): HeaderRow {
  const first = found.headers.find((header) => namesColumn(header) && header.unknown === 0);
  const headers = found.headers.map((header) => (header === first ? { ...header, side } : header));
  return { ...found, headers: withColumnSides(headers) };
}
