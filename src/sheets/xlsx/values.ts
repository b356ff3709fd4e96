import { type Cell, emptyCell, textCell } from '../grid.ts';
import type { StoredCell, StoredValue } from './load.ts';
import { apostropheFormat, plainMoment } from './respell.ts';

const day = 86_400_000;
// Excel keeps 15 digits; the rest is binary noise, as in 0.1 + 0.2.
let decimals: Intl.NumberFormat | undefined;

/** What Excel shows, apart from the formats that depend on its language. */
export function cellOf({ value, formula, sharedFormula, result, style }: StoredCell, is1904: boolean): Cell {
  const isFormula = formula !== undefined || sharedFormula !== undefined;
  if (isFormula && result === undefined) return { text: `=${formula ?? '…'}`, kind: 'uncomputed' };
  const cell = valueCell(result ?? value, style?.numFmt ?? '', is1904);
  return style?.font?.strike && cell.text !== '' ? { ...cell, struck: true } : cell;
}

function valueCell(value: StoredValue | undefined, format: string, is1904: boolean): Cell {
  if (typeof value === 'string') return textCell(format === apostropheFormat.code ? withOpeningQuote(value) : value);
  if (value === undefined || value === null) return emptyCell;
  if (typeof value === 'number') return numberCell(value, format);
  if (typeof value === 'boolean') return { text: value ? 'TRUE' : 'FALSE', kind: 'boolean' };
  if (value instanceof Date) return dateCell(value, format, is1904);
  if ('error' in value) return { text: value.error, kind: 'error' };
  const runs = value.richText ?? [];
  const cell = textCell(runs.map(({ text }) => text).join(''));
  return runs.some(({ text, font }) => font?.strike && text?.trim()) ? { ...cell, struck: true } : cell;
}

/** Excel swallows the first apostrophe of `' se '`. One typed to keep `0101` as text has no partner, and stays out. */
function withOpeningQuote(text: string): string {
  return text.trimEnd().endsWith("'") && text.split("'").length % 2 === 0 ? `'${text}` : text;
}

function numberCell(value: number, format: string): Cell {
  if (!Number.isFinite(value)) return { text: '#NUM!', kind: 'error' };
  if (Number.isSafeInteger(value)) {
    const digits = /^0{2,30}$/.test(format) ? format.length : 0;
    return { text: (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(digits, '0'), kind: 'number' };
  }
  decimals ??= new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 15 });
  return { text: decimals.format(value), kind: 'number' };
}

function dateCell(date: Date, format: string, is1904: boolean): Cell {
  const serial = (date.getTime() - (is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30))) / day;
  // Excel shows a row of # for a day that it has no date for.
  if (!(serial >= 0 && date.getUTCFullYear() <= 9999)) return { text: '#####', kind: 'error' };
  const isTime = serial < 1 && !/[yd]/i.test(format.replace(/\[[^\][]*\]|"[^"]*"/g, ''));
  // The 1900 system counts a 29 February 1900 that never was.
  const iso = new Date(date.getTime() + (!is1904 && serial < 60 ? day : 0)).toISOString();
  return { text: plainMoment(isTime ? iso.slice(11) : iso), kind: 'date' };
}
