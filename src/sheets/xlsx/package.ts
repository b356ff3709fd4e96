import { unzipSync, zipSync } from 'fflate';
import { megabytes, meter } from '../limits.ts';

// exceljs throws on ordinary comments, tables and drawings, so it gets only the parts that hold cells.
const cellPart =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;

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

// In a number format such as `0 \d\a\g\e`, the escaped letters would make it a date.
const inStyles: readonly Respelling[] = [[/ formatCode="[^"]*"/g, (format) => format.replace(/[\\_*][a-z]/gi, '')]];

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

/** A workbook cut down to its cells and spelled as exceljs expects. Past a limit, it is refused before it is parsed. */
export function cellsOnly(file: string, bytes: Uint8Array): Uint8Array {
  const countUnpacked = meter(file, 'unpackedMegabytes');
  const unzipped = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      const isWanted = cellPart.test(pathOf(name));
      if (isWanted) countUnpacked(megabytes(originalSize));
      return isWanted;
    },
  });

  const countCells = meter(file, 'cells');
  const countRows = meter(file, 'rows');
  const parts = new Map<string, string>();
  const renamed = new Map<string, string>();
  for (const [name, part] of Object.entries(unzipped)) {
    const path = pathOf(name);
    const isWorksheet = path.startsWith('xl/worksheets/');
    const own = { 'xl/workbook.xml': inWorkbook, 'xl/styles.xml': inStyles }[path] ?? (isWorksheet ? inWorksheet : []);
    const xml = [...inEveryPart, ...own].reduce(
      (text, [found, equal]) => text.replace(found, equal),
      withoutPrefix(new TextDecoder().decode(part)),
    );
    countRows(countOf(xml, /<row\b/g));
    countCells(countOf(xml, /<(?:c|r|si|xf|font|mergeCell)\b/g));
    // exceljs passes over a sheet whose part is named otherwise.
    if (isWorksheet) renamed.set(path.slice('xl/'.length), `worksheets/sheet${renamed.size + 1}.xml`);
    parts.set(isWorksheet ? `xl/worksheets/sheet${renamed.size}.xml` : path, xml);
  }

  const relations = 'xl/_rels/workbook.xml.rels';
  const retarget = (target: string): string => {
    const path = renamed.get(target);
    if (path === undefined) throw new Error(`${target} is missing`);
    return path;
  };
  if (renamed.size === 0) throw new Error('it has no sheets');
  parts.set(relations, (parts.get(relations) ?? '').replace(/worksheets\/[^/"']+\.xml/g, retarget));
  return zipSync(Object.fromEntries([...parts].map(([path, xml]) => [path, Buffer.from(xml)])), { level: 0 });
}

function pathOf(name: string): string {
  return name
    .replaceAll('\\', '/')
    .replace(/^\//, '')
    .replace(/sharedstrings/i, 'sharedStrings');
}

function withoutPrefix(xml: string): string {
  const prefix = /<(\w+:)?\w/.exec(xml)?.[1];
  return prefix === undefined ? xml : xml.replaceAll(`<${prefix}`, '<').replaceAll(`</${prefix}`, '</');
}

function countOf(xml: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(xml)) count++;
  return count;
}
