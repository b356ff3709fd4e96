import type { Look } from './write.ts';

const color = (hex: string) => ({ argb: `FF${hex}` });
const filled = (hex: string): Look['fill'] => ({ type: 'pattern', pattern: 'solid', fgColor: color(hex) });
const font = { name: 'Calibri', size: 11, family: 2 };
const line = { style: 'thin', color: color('C9D3DC') } as const;
const boxed: Look = {
  font,
  border: { top: line, left: line, bottom: line, right: line },
  alignment: { vertical: 'top', wrapText: true },
};

export const looks = {
  title: { font: { ...font, size: 14, bold: true, color: color('1F4E79') } },
  keyword: { font: { ...font, bold: true, color: color('1F4E79') } },
  caption: { font: { ...font, bold: true } },
  text: { font },
  header: { ...boxed, font: { ...font, bold: true, color: color('FFFFFF') }, fill: filled('1F4E79') },
  optionalHeader: { ...boxed, font: { ...font, bold: true, color: color('1F4E79') }, fill: filled('DDEBF7') },
  value: boxed,
  link: { ...boxed, font: { ...font, underline: true, color: color('0563C1') } },
  markedText: color('000000'),
  error: { fill: filled('FFC7CE') },
  warning: { fill: filled('FFEB9C') },
  note: { fill: filled('DDEBF7') },
} as const;
