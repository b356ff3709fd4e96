import { cellAddress } from '../../diagnostics/place.ts';
import type { Language } from '../../language/language.ts';
import type { ShownValue } from '../../model/masking.ts';
import type { Difference, RowDifference } from './difference.ts';
import { words } from './words.ts';

/** Text that could be taken for something else, or whose ends cannot be seen, stands in apostrophes. */
function show(value: ShownValue): string {
  if (value === null) return 'NULL';
  if (typeof value !== 'string') return '•••';
  const visible = value.replace(/[^\S ]|\p{C}/gu, (c) => `\\u${(c.codePointAt(0) ?? 0).toString(16).padStart(4, '0')}`);
  return /^$|^[ ']| $|^NULL$/.test(visible) ? `'${visible}'` : visible;
}

function linesOf({ expected, found, places }: RowDifference, language: Language): string[][] {
  const cells = places.flatMap((place) => cellAddress(place) ?? []).join(', ');
  const lines: string[][] = [];
  if (expected) lines.push([words[found ? 'expected' : 'missing'][language], ...expected.map(show), cells]);
  if (found) lines.push([words[expected ? 'found' : 'surplus'][language], ...found.map(show), '']);
  return lines;
}

/** The lines of a table with the rows that differ. Each value that is not as expected is underlined with carets. */
export function differenceTable({ columns, rows }: Difference, language: Language): string[] {
  const header = ['', ...columns, words.cell[language]];
  const filled = rows.flatMap((row) => linesOf(row, language));
  const widths = header.map(({ length }, i) =>
    filled.reduce((widest, cells) => Math.max(widest, cells[i]?.length ?? 0), length),
  );
  const carets = ({ differing }: RowDifference): string[][] =>
    differing.length === 0 ? [] : [widths.map((width, i) => (differing.includes(i - 1) ? '^'.repeat(width) : ''))];
  const lines = [header, ...rows.flatMap((row) => [...linesOf(row, language), ...carets(row)])];
  const padded = lines.map((cells) => cells.map((cell, i) => cell.padEnd(widths[i] ?? 0)));
  return padded.map((cells) => cells.join('  ').trimEnd());
}
