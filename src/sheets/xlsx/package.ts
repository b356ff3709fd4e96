import { unzipSync, zipSync } from 'fflate';
import { megabytes, meter } from '../limits.ts';
import { isWorksheet, respell } from './respell.ts';

// exceljs throws on ordinary comments, tables and drawings, so it gets only the parts that hold cells.
const cellPart =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;

// Far past anything that Excel writes, and short of what exceljs runs out of memory on.
const deepestNesting = 10_000;
const longestElement = 1_000_000;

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
    const stored = new TextDecoder().decode(part);
    checkShape(stored);
    const xml = respell(path, stored);
    countRows(countOf(xml, /<row\b/g));
    countCells(countOf(xml, /<(?:c|r|si|xf|font|mergeCell)\b/g));
    // exceljs passes over a sheet whose part is named otherwise.
    if (isWorksheet(path)) renamed.set(path.slice('xl/'.length), `worksheets/sheet${renamed.size + 1}.xml`);
    parts.set(isWorksheet(path) ? `xl/worksheets/sheet${renamed.size}.xml` : path, xml);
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

function checkShape(xml: string): void {
  let depth = 0;
  for (let start = 0, next = 0; next >= 0; start = next) {
    next = xml.indexOf('<', start + 1);
    const end = next < 0 ? xml.length : next;
    if (end - start > longestElement) throw new Error('a cell holds more text than Excel allows');
    if (xml[start + 1] === '/') depth = Math.max(0, depth - 1);
    else if (xml[xml.indexOf('>', start) - 1] !== '/' && ++depth > deepestNesting)
      throw new Error('its XML is nested too deeply');
  }
}

function countOf(xml: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(xml)) count++;
  return count;
}
