import type { CellErrorValue, CellRichTextValue, Style } from 'exceljs';
import Xlsx from 'exceljs/lib/xlsx/xlsx.js';
import { problem } from '../../diagnostics/diagnostic.ts';
import { Refusal } from '../limits.ts';
import { cellsOnly } from './package.ts';

export type StoredValue = string | number | boolean | Date | CellErrorValue | CellRichTextValue;

export interface StoredCell {
  readonly address?: string;
  readonly value?: StoredValue;
  readonly formula?: string;
  readonly sharedFormula?: string;
  readonly result?: StoredValue;
  readonly style?: Partial<Style>;
}

export interface StoredSheet {
  readonly name?: string;
  readonly rows: readonly { readonly number: number; readonly cells: readonly StoredCell[] }[];
  readonly cols?: readonly { readonly min: number; readonly max: number; readonly width?: number }[] | null;
  readonly mergeCells?: readonly string[] | null;
}

export interface StoredBook {
  readonly sheets: readonly StoredSheet[];
  readonly is1904: boolean;
}

interface Model {
  readonly sheets?: readonly { readonly name: string }[];
  readonly worksheets: readonly StoredSheet[];
  readonly properties?: { readonly date1904?: boolean };
}

// A drop-down on a whole column becomes a million objects, and the others point to parts that are left out.
const ignoreNodes = [
  'dataValidations',
  'conditionalFormatting',
  'extLst',
  'autoFilter',
  'hyperlinks',
  'drawing',
  'picture',
  'tableParts',
  'sheetViews',
  'rowBreaks',
];

/**
 * The sheets as exceljs parses them, in their order. Its Workbook class is left out: it makes an object for every cell
 * of a merged or named range, also of a whole column.
 */
export async function loadSheets(file: string, bytes: Uint8Array): Promise<StoredBook> {
  const target: { model?: Model } = {};
  try {
    await new Xlsx(target).load(cellsOnly(file, bytes), { ignoreNodes });
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(file, error instanceof Error ? error.message : String(error));
  }
  const { sheets: listed = [], worksheets = [], properties } = target.model ?? {};
  const byName = new Map(worksheets.map((sheet) => [sheet.name, sheet]));
  const sheets = (listed ?? []).flatMap(({ name }) => byName.get(name) ?? []);
  if (sheets.length === 0) throw damaged(file, 'it has no sheets');
  return { sheets, is1904: properties?.date1904 === true };
}

function damaged(file: string, reason: string): Refusal {
  return new Refusal(problem('sheet-damaged', { file }, { reason: reason.slice(0, 100).replace(/\.$/, '') }));
}

/** From `B7`: 1. */
function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) > 64; index++) column = column * 26 + address.charCodeAt(index) - 64;
  return column - 1;
}

/** Visits a sheet's cells with their row and column, from 0. One that has no address follows the one before. */
export function eachCell(sheet: StoredSheet, visit: (cell: StoredCell, row: number, column: number) => void): void {
  let row = -1;
  for (const { number, cells } of sheet.rows) {
    row = number > 0 ? number - 1 : row + 1;
    let column = -1;
    for (const cell of cells) {
      column = cell.address === undefined ? column + 1 : Math.max(0, columnOf(cell.address));
      visit(cell, row, column);
    }
  }
}

export interface Range {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function mergesOf({ mergeCells }: StoredSheet): Range[] {
  return (mergeCells ?? []).flatMap((range) => {
    const [, from, top, to, bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(range) ?? [];
    if (from === undefined || to === undefined) return [];
    return { top: Number(top) - 1, left: columnOf(from), bottom: Number(bottom) - 1, right: columnOf(to) };
  });
}
