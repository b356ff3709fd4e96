import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { blockWords } from '../../language/headers.ts';
import { languages } from '../../language/language.ts';
import { nearest } from '../../language/text.ts';
import { placeOf, rowReader, type Sheet } from '../../sheets/grid.ts';
import type { DataBlock, Field } from '../spec.ts';
import { labelOf } from './header-row.ts';
import { asName } from './rows.ts';
import { type BlockPart, writtenColumns } from './split.ts';

const spellings = blockWords.ids.flatMap((id) => languages.map((language) => blockWords.spell(id, language)));

/** What stands beside the keyword: a table's name, or an example's title. */
export function readCaption(sheet: Sheet, { row, margin }: BlockPart, report: Report): Field {
  const read = rowReader(sheet, row, report);
  read(margin);
  return read(writtenColumns(sheet.rows[row] ?? []).find((column) => column > margin) ?? margin + 1);
}

/** Nothing but notes may stand between Eksempel and its first block. */
export function checkExampleRows(sheet: Sheet, { rows, margin }: BlockPart, report: Report): void {
  const stray = rows.find((row) => writtenColumns(sheet.rows[row] ?? []).length > 1);
  if (stray !== undefined) reportMargin(sheet, stray, margin, report);
}

export function readBlock(sheet: Sheet, part: BlockPart, report: Report): DataBlock {
  const { margin, mappingColumn } = part;
  let columns: number[] | undefined;
  let firstNote: number | undefined;
  const lines: Field[][] = [];

  for (const row of part.rows) {
    const cells = sheet.rows[row] ?? [];
    const written = writtenColumns(cells).filter((column) => column !== mappingColumn);
    const values = written.filter((column) => column > margin);
    const isEmptyRow = blockWords.read(labelOf(cells[margin]?.text ?? '')) === 'emptyRow';
    if (!isEmptyRow && values.length === 0) {
      firstNote ??= row;
      continue;
    }
    if (!isEmptyRow && values.length < written.length) {
      reportMargin(sheet, row, written[0] ?? margin, report);
      firstNote = undefined;
      break;
    }
    columns ??= values;
    const named = new Set(columns);
    const beyond = values.find((column) => !named.has(column));
    if (beyond !== undefined) report(problem('workbook-value-without-column', placeOf(sheet, row, beyond), {}));
    lines.push(columns.map(rowReader(sheet, row, report)).map(restoreEmptyText));
  }
  // What looked like notes was a table of one column, in the wrong place.
  if (columns === undefined && firstNote !== undefined && part.rows.length > 1) {
    reportMargin(sheet, firstNote, margin, report);
  }
  const [names = [], ...rows] = lines;
  return { table: asName(readCaption(sheet, part, report)), columns: names.map(asName), rows };
}

function reportMargin(sheet: Sheet, row: number, column: number, report: Report): void {
  const text = sheet.rows[row]?.[column]?.text ?? '';
  const suggestion = nearest(labelOf(text), spellings);
  // The message leaves the text out, since it may be a sensitive value.
  report(problem('workbook-block-margin', placeOf(sheet, row, column), {}, { suggestion }));
}

/** Excel swallows the first apostrophe of the two that mean empty text. */
function restoreEmptyText(field: Field): Field {
  return field.text === "'" ? { ...field, text: "''" } : field;
}
