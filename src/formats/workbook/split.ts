import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { type BlockWord, blockWords, sectionTitles } from '../../language/headers.ts';
import { type Cell, isWritten, placeOf, type Sheet } from '../../sheets/grid.ts';
import type { Section } from '../spec.ts';
import { headerReader, isMappingHeader, type Layout, labelOf, titleOf } from './header-row.ts';

/** A header row and the filled rows under it. */
export interface SectionPart {
  readonly kind: 'section';
  readonly row: number;
  readonly layout: Layout;
  readonly rows: number[];
}

/** A row such as `Givet | dbo.Kunde`, and the filled rows under it. */
export interface BlockPart {
  readonly kind: Exclude<BlockWord, 'emptyRow'>;
  readonly row: number;
  /** The column of the keyword. */
  readonly margin: number;
  /** A column headed Mapping, further left. */
  readonly mappingColumn: number | undefined;
  readonly rows: number[];
}

export type Part = SectionPart | BlockPart;

/** The columns in which something is written. */
export function writtenColumns(cells: readonly Cell[]): number[] {
  const columns: number[] = [];
  for (const [column, cell] of cells.entries()) if (isWritten(cell)) columns.push(column);
  return columns;
}

/** Cuts a sheet at its header rows and keywords. What stands above the first of them is a title or a note. */
export function splitSheet(sheet: Sheet, report: Report): Part[] {
  const readHeader = headerReader(sheet, report);
  const parts: Part[] = [];
  let open: Part | undefined;
  let title: { section: Section; strayRow?: number } | undefined;
  let mappingColumn: number | undefined;
  const headless: { section: Section; strayRow?: number }[] = [];

  const start = (part: Part): void => {
    if (title !== undefined && (part.kind !== 'section' || part.layout.section !== title.section)) headless.push(title);
    [open, title] = [part, undefined];
    parts.push(part);
  };

  for (const [row, cells] of sheet.rows.entries()) {
    const written = writtenColumns(cells);
    const [first] = written;
    if (first === undefined) continue;
    // Right of a keyword everything is data, whatever it says.
    if (open !== undefined && open.kind !== 'section' && open.kind !== 'example' && first > open.margin) {
      open.rows.push(row);
      continue;
    }

    const layout = readHeader(row);
    const block = layout ? undefined : blockAt(sheet, row, written, open, mappingColumn);
    const isAlone = written.length === 1 && (open?.kind !== 'section' || first <= open.layout.first);
    const label = isAlone ? labelOf(cells[first]?.text ?? '') : '';
    const titled = isAlone ? sectionTitles.read(label) : undefined;
    if (layout !== undefined) {
      start({ kind: 'section', row, layout, rows: [] });
      mappingColumn = undefined;
    } else if (block !== undefined) start(block);
    else if (titled !== undefined && !namesMapping(open, first)) {
      if (title !== undefined) headless.push(title);
      [open, title] = [undefined, { section: titled }];
    } else if (open === undefined && isMappingHeader(label)) mappingColumn = first;
    else if (open !== undefined) open.rows.push(row);
    else if (title !== undefined && written.length > 1) title.strayRow ??= row;
  }

  // On a sheet with no section, such a title is a line in a table of contents.
  for (const { section, strayRow } of parts.length === 0 ? [] : [...headless, ...(title ? [title] : [])]) {
    if (strayRow === undefined) continue;
    const place = placeOf(sheet, strayRow, writtenColumns(sheet.rows[strayRow] ?? [])[0] ?? 0);
    report(problem('workbook-header-absent', place, { section: titleOf(section) }));
  }
  // On a cover sheet, Eksempel is just a word.
  return parts.every(({ kind }) => kind === 'example') ? [] : parts;
}

/** The first thing under the Mapping header is a name, even if the name is Checks. */
function namesMapping(open: Part | undefined, column: number): boolean {
  if (open?.kind !== 'section' || open.layout.section !== 'overview') return false;
  return open.rows.length === 0 && open.layout.fields.get('name') === column;
}

function blockAt(
  sheet: Sheet,
  row: number,
  written: readonly number[],
  open: Part | undefined,
  mappingColumn: number | undefined,
): BlockPart | undefined {
  const own = mappingColumn === undefined ? written : written.filter((column) => column > mappingColumn);
  const [margin, caption] = own;
  if (margin === undefined || namesMapping(open, margin)) return undefined;
  // Under a header, anything but the word in the first column with its caption beside it is data.
  const isApart = caption !== undefined && sheet.rows[row]?.[caption - 1]?.text === '';
  if (open?.kind === 'section' && (own.length > 2 || isApart || margin > open.layout.first)) return undefined;
  if (open !== undefined && open.kind !== 'section' && open.kind !== 'example' && margin > open.margin)
    return undefined;
  const kind = blockWords.read(labelOf(sheet.rows[row]?.[margin]?.text ?? ''));
  return kind === undefined || kind === 'emptyRow' ? undefined : { kind, row, margin, mappingColumn, rows: [] };
}
