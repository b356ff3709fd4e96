import type { Style, Worksheet } from 'exceljs';
import Workbook from 'exceljs/lib/doc/workbook.js';
import { columnLetters } from '../../diagnostics/place.ts';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { finish, fixedTime } from './finish.ts';
import type { Range } from './load.ts';
import { fittingHeight } from './sizes.ts';

export type Look = Partial<Style>;

/** Always text: nothing that is written becomes a number, a date or a formula. */
export interface OutputCell {
  readonly text: string;
  readonly look?: Look | undefined;
  readonly note?: string | undefined;
  readonly link?: { readonly sheet: string; readonly address: string } | undefined;
}

export interface DropDown {
  readonly range: Range;
  readonly choices: readonly string[];
}

export interface OutputSheet {
  readonly name: string;
  readonly rows: readonly (readonly (OutputCell | undefined)[] | undefined)[];
  /** In characters. */
  readonly widths: readonly number[];
  readonly dropDowns?: readonly DropDown[];
  readonly merges?: readonly Range[];
}

export const longestText = 32_767;
const textColumns = 40;
const asText = { numFmt: '@' };

/** The same sheets give the same bytes. */
export async function writeXlsx(sheets: readonly OutputSheet[]): Promise<Uint8Array> {
  const workbook = new Workbook();
  workbook.creator = 'Hovedflow';
  workbook.lastModifiedBy = 'Hovedflow';
  workbook.created = new Date(`${fixedTime}Z`);
  workbook.modified = workbook.created;
  const styles = new Map<Look | undefined, Look>();
  // exceljs finds a style at once if it has met the same object.
  const styleOf = (look: Look | undefined): Look => {
    const style = styles.get(look) ?? { ...look, ...asText };
    styles.set(look, style);
    return style;
  };
  for (const sheet of sheets) fill(workbook.addWorksheet(sheet.name), sheet, styleOf);
  return finish(new Uint8Array(await workbook.xlsx.writeBuffer({ zip: { compression: 'STORE' } } as object)));
}

function fill(worksheet: Worksheet, sheet: OutputSheet, styleOf: (look: Look | undefined) => Look): void {
  Object.assign(worksheet.pageSetup, { orientation: 'landscape', paperSize: 9, fitToPage: true, fitToHeight: 0 });
  // A format on the column also holds for the rows that users will add.
  worksheet.columns = Array.from({ length: Math.max(textColumns, sheet.widths.length) }, (_, column) => ({
    width: sheet.widths[column] ?? 16,
    style: asText,
  }));
  for (const { top, left, bottom, right } of sheet.merges ?? []) {
    worksheet.mergeCells(top + 1, left + 1, bottom + 1, right + 1);
  }
  sheet.rows.forEach((cells, row) => {
    const height = fittingHeight(cells ?? [], sheet.widths);
    if (height !== undefined) worksheet.getRow(row + 1).height = height;
    cells?.forEach((cell, column) => {
      if (cell === undefined) return;
      const { text, look, note, link } = cell;
      const target = worksheet.getCell(row + 1, column + 1);
      if (text.length > longestText) {
        throw new UsageError(
          `${sheet.name}!${target.address} would have ${text.length} characters; Excel holds ${longestText}.`,
        );
      }
      target.style = styleOf(look);
      if (note !== undefined) target.note = stored(note);
      if (link !== undefined) {
        target.value = { text: stored(text), hyperlink: `'${link.sheet.replaceAll("'", "''")}'!${link.address}` };
      } else if (text !== '') target.value = stored(text);
    });
  });
  for (const { range, choices } of sheet.dropDowns ?? []) {
    const address = `${columnLetters(range.left + 1)}${range.top + 1}:${columnLetters(range.right + 1)}${range.bottom + 1}`;
    // The list suggests and does not refuse: a cell may hold the other language's word, or several roles.
    const validation = { type: 'list', allowBlank: true, formulae: [`"${choices.join(',')}"`] };
    (worksheet as unknown as Validated).dataValidations.add(address, validation);
  }
}

interface Validated {
  readonly dataValidations: { add(range: string, validation: object): void };
}

/** The format spells what XML cannot hold as `_x0001_`; exceljs reads that, but drops the character when it writes. */
function stored(text: string): string {
  return text.replace(
    /_(?=x[0-9a-fA-F]{4})|[^\P{Cc}\t\n]|[\ufffe\uffff]|\p{Cs}/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** Gives each wish a name that Excel accepts and that no earlier sheet has. */
export function sheetNamer(reserved: readonly string[]): (wish: string) => string {
  const taken = new Set(['history', ...reserved].map((name) => name.toLowerCase()));
  return (wish) => {
    const safe = wish.replace(/[\\/?*[\]:!\p{C}\u{10000}-\u{10ffff}]|_(?=x\w{4}_)/gu, '-');
    const plain = safe.trim().slice(0, 31).replace(/^'|'$/g, '-') || 'Mapping';
    let name = plain;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${plain.slice(0, 24)} (${count})`;
    taken.add(name.toLowerCase());
    return name;
  };
}
