import Papa from 'papaparse';
import { problem } from '../diagnostics/diagnostic.ts';
import { decodeText } from './decode.ts';
import { type Cell, rowOf, type Sheet, textCell } from './grid.ts';
import { limits, meter, Refusal } from './limits.ts';

const separators = ['\t', ';', ',', '|'];
const separatorLine = /^sep=([^\n"])\n/i;
// A text file holds the error as Excel showed it, in Excel's own language.
const errorValue =
  /^#(?:N\/A|I\/T|(?:NAME|NAVN)\?|(?:REF|REFERENCE|VALUE|VÆRDI|DIV\/0|DIVISION\/0|NUM|NULL|NUL|SPILL|OVERLØB|CALC)!)$/;

export function readDelimited(file: string, bytes: Uint8Array): Sheet {
  const whole = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (/[\0\ufffd]/.test(whole)) throw new Refusal(problem('sheet-not-text', { file }, {}));
  const text = whole.replace(separatorLine, '');
  const delimiter = separatorLine.exec(whole)?.[1] ?? likeliestSeparator(text.slice(0, 100_000));
  refuseTooManyCells(file, text, delimiter);

  const rows: Cell[][] = [];
  const countRows = meter(file, 'rows');
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new Refusal(problem('sheet-quotes', { file, row: rows.length + 1 }, {}));
      countRows(1);
      rows.push(rowOf(data.map(cellOf)));
    },
  });
  return { file, rows };
}

function cellOf(text: string): Cell {
  const cell = textCell(text);
  return errorValue.test(cell.text) ? { ...cell, kind: 'error' } : cell;
}

/**
 * The separator that splits most rows. Stacked sections differ in width and one rule can hold hundreds of commas,
 * so neither the most even split nor the most frequent character would do.
 */
function likeliestSeparator(start: string): string {
  const scores = separators.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: '\n' });
    return data.filter((row) => row.length > 2).length;
  });
  return separators[scores.indexOf(Math.max(...scores))] ?? ',';
}

// Before parsing, because a single row could fill the memory.
function refuseTooManyCells(file: string, text: string, delimiter: string): void {
  meter(file, 'cells')(text.length > limits.cells.most ? text.split(delimiter, limits.cells.most + 1).length : 0);
}
