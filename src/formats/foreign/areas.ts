import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { wordKey } from '../../language/text.ts';
import { isWritten, placeOf, type Sheet } from '../../sheets/grid.ts';
import { writtenColumns } from '../workbook/split.ts';
import { headerText } from './header-row.ts';
import { readLabel } from './label.ts';
import { type Pairing, pairingReader } from './pairing.ts';
import { type Area, type Layout, type Profile, printColumn, readColumn, tidied } from './profile.ts';
import { factsIn } from './title-block.ts';

export interface AreaRows {
  readonly pairings: Pairing[];
  /** Areas with a row that was not used, which may have held a filter or a rule. */
  readonly partial: Set<Area>;
}

const columnsOf = ({ columns, notes, conditions }: Layout): { index: number; header: string }[] =>
  [...Object.values(columns), ...notes, ...conditions].flatMap((column) => (column ? readColumn(column) : []));

/** 3, 7–9 */
function ranges(rows: readonly number[]): string {
  const texts = rows.map((row, index) => {
    const [follows, leads] = [rows[index - 1] === row - 1, rows[index + 1] === row + 1];
    return follows ? (leads ? '' : `–${row + 1}`) : `, ${row + 1}`;
  });
  return texts.join('').slice(2);
}

function fitsHeaders(sheet: Sheet, layout: Layout, row: number, report: Report): boolean {
  const moved = columnsOf(layout).filter(
    ({ index, header }) => header !== '' && wordKey(header) !== wordKey(tidied(headerText(sheet, row, index))),
  );
  for (const { index, header } of moved) report(problem('import-header-moved', placeOf(sheet, row, index), { header }));
  return moved.length === 0;
}

/** The written rows outside a sheet's tables, but for its bands and what the profile took from its title blocks. */
function rowsOutside(sheet: Sheet, areas: readonly Area[]): number[] {
  const titles = new Set(areas.map(({ destinationTable }) => destinationTable));
  return [...sheet.rows.entries()].flatMap(([row, cells]) => {
    if (areas.some(({ headerRow, lastRow = row + 1 }) => row + 1 >= headerRow && row < lastRow)) return [];
    const texts = cells.filter(isWritten).map(({ text }) => text);
    const isBand = texts.filter((text) => readLabel(text).side !== undefined).length > 1;
    return isBand || factsIn(cells).length * 2 >= texts.length || texts.every((text) => titles.has(text)) ? [] : row;
  });
}

/** Reads the rows of every area, and reports all else in the file as not used. */
export function readAreas(file: string, sheets: readonly Sheet[], { layouts }: Profile, report: Report): AreaRows {
  const result: AreaRows = { pairings: [], partial: new Set() };
  // Sheets tend to repeat their columns and their titles, so these are told of once.
  const unusedColumns = new Map<string, Place>();
  const outside = new Map<string, Place>();

  const readArea = (sheet: Sheet, layout: Layout, area: Area): void => {
    const header = area.headerRow - 1;
    if (!fitsHeaders(sheet, layout, header, report)) return;
    const read = pairingReader(sheet, layout, area, report);
    const seen = new Set(columnsOf(layout).map(({ index }) => index));
    const unused: number[] = [];
    for (const [offset, cells] of sheet.rows.slice(header + 1, area.lastRow).entries()) {
      const row = header + 1 + offset;
      const pairing = cells.some(isWritten) ? read(row) : 'heading';
      if (pairing === 'unused') unused.push(row);
      if (typeof pairing === 'string') continue;
      result.pairings.push(pairing);
      for (const index of writtenColumns(cells).filter((each) => !seen.has(each))) {
        seen.add(index);
        const column = printColumn(index, headerText(sheet, header, index));
        if (!unusedColumns.has(column)) unusedColumns.set(column, placeOf(sheet, header, index));
      }
    }
    if (unused[0] === undefined) return;
    result.partial.add(area);
    report(problem('import-rows-unused', placeOf(sheet, unused[0], 0), { rows: ranges(unused) }));
  };

  const all = layouts.flatMap((layout) => layout.areas.map((area) => ({ layout, area })));
  for (const { area } of all.filter((each) => sheets.every(({ name }) => name !== each.area.sheet))) {
    report(problem('import-sheet-missing', { file }, { sheet: area.sheet ?? '' }));
  }
  for (const sheet of sheets.filter(({ rows }) => rows.some((cells) => cells.length > 0))) {
    const own = all.filter(({ area }) => area.sheet === sheet.name).sort((a, b) => a.area.headerRow - b.area.headerRow);
    for (const { layout, area } of own) readArea(sheet, layout, area);
    const rows =
      own.length === 0
        ? []
        : rowsOutside(
            sheet,
            own.map(({ area }) => area),
          );
    if (own.length === 0) report(problem('import-sheet-unused', placeOf(sheet, 0, 0), {}));
    else if (rows[0] !== undefined)
      outside.set(`${sheet.name ?? ''} ${ranges(rows)}`.trim(), placeOf(sheet, rows[0], 0));
  }
  const [[columnPlace], [rowPlace]] = [unusedColumns.values(), outside.values()];
  if (columnPlace)
    report(problem('import-columns-unused', columnPlace, { columns: [...unusedColumns.keys()].join(', ') }));
  if (rowPlace) report(problem('import-titles-unused', rowPlace, { rows: [...outside.keys()].join('; ') }));
  return result;
}
