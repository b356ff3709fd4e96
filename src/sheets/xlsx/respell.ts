/** Each is valid XML that exceljs misreads, and its equal that exceljs reads. */
type Respelling = readonly [RegExp, (found: string, ...groups: string[]) => string];

const inEveryPart: readonly Respelling[] = [
  [/<strike val="false"/g, () => '<strike val="0"'],
  [/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text = '') => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')],
];

const inWorkbook: readonly Respelling[] = [
  [/ date1904="true"/g, () => ' date1904="1"'],
  [/(<sheet [^<>]*?)\w+:id=/g, (_, start) => `${start}r:id=`],
  // A print area that points to deleted cells would end the reading.
  [/<definedName [^<>]*>[^<]*<\/definedName>/g, () => ''],
];

/** exceljs drops the mark of a cell that was typed with an apostrophe first, so a format that text never has stands for it. */
export const apostropheFormat = { id: 48, code: '##0.0E+0' };

const inStyles: readonly Respelling[] = [
  // In a number format such as `0 \d\a\g\e`, the escaped letters would make it a date.
  [/ formatCode="[^"]*"/g, (format) => format.replace(/[\\_*][a-z]/gi, '')],
  [
    /<xf [^<>]*quotePrefix="(?:1|true)"[^<>]*/g,
    (tag) => tag.replace(/numFmtId="(?:0|49)"/, `numFmtId="${apostropheFormat.id}"`),
  ],
];

const inWorksheet: readonly Respelling[] = [
  // Cells and rows that only carry formatting can outnumber the others by thousands to one.
  [/<c r="[^<>]*\/>(?=<c r=|<\/row>)/g, () => ''],
  [/<row r="[^<>]*(?:\/>|><\/row>)(?=<row r=|<\/sheetData>)/g, () => ''],
  // An ISO date would be read as its year.
  [/(<c [^<>]*?)t="d"([^<>]*><v>)([^<]*)/g, (_, start, end, iso = '') => `${start}t="str"${end}${plainMoment(iso)}`],
  [/(<is>\s*<t\b[^<>]*>)([^<]+)/g, (_, start, text = '') => start + unescapeControls(text)],
  // An empty text result would look like no result, and a text result is unescaped twice.
  [
    /( t="str"[^<>]*>\s*(?:<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?\s*)<v\b[^<>/]*(?:\/>|>([^<]*)<\/v>)/g,
    (_, start, text = '') => `${start}<v>${unescapeControls(text).replaceAll('&amp;', '&amp;amp;')} </v>`,
  ],
];

/** `2024-01-31`, `2024-01-31 13:45:00` or `13:45:00`. */
export function plainMoment(iso: string): string {
  return iso
    .replace(/(\.0+)?Z?$/, '')
    .replace(/T00:00:00$/, '')
    .replace('T', ' ')
    .trim();
}

function unescapeControls(text: string): string {
  return text.replace(/_x(000[9AD]|005F)_/g, (_, code) => `&#x${code};`);
}

function withoutPrefix(xml: string): string {
  const prefix = /<(\w+:)?\w/.exec(xml)?.[1];
  return prefix === undefined ? xml : xml.replaceAll(`<${prefix}`, '<').replaceAll(`</${prefix}`, '</');
}

export function respell(path: string, xml: string): string {
  const own =
    { 'xl/workbook.xml': inWorkbook, 'xl/styles.xml': inStyles }[path] ?? (isWorksheet(path) ? inWorksheet : []);
  return [...inEveryPart, ...own].reduce((text, [found, equal]) => text.replace(found, equal), withoutPrefix(xml));
}

export function isWorksheet(path: string): boolean {
  return path.startsWith('xl/worksheets/');
}
