// exceljs writes our workbooks but does not read them: it cannot tell a formula whose result is empty from one that
// never ran, builds an object for every cell of a merged or named column, and takes several times as long.
import { problem } from '../../diagnostics/diagnostic.ts';
import type { Cell, Sheet } from '../grid.ts';
import { meter, Refusal } from '../limits.ts';
import { isTrue, openPackage, type Package } from './package.ts';
import { readStyles } from './styles.ts';
import { RichText } from './values.ts';
import { type Book, readWorksheet } from './worksheet.ts';

export function readXlsx(file: string, bytes: Uint8Array): Sheet[] {
  try {
    return readPackage(file, openPackage(file, bytes));
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(problem('sheet-damaged', { file }, { reason: error.message.slice(0, 100).replace(/\.$/, '') }));
  }
}

function readPackage(file: string, zip: Package): Sheet[] {
  const workbook = zip.relationsOf('/').find(({ type }) => type === 'officeDocument')?.path ?? '/xl/workbook.xml';
  const relations = zip.relationsOf(workbook);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const worksheets = new Map<string, string>();
  let is1904 = false;
  zip.walk(workbook, {
    open(name, attributes) {
      if (name === 'workbookPr') is1904 ||= isTrue(attributes.date1904);
      if (name !== 'sheet') return;
      const relation = byId.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (relation === undefined) throw new Error(`the sheet ${attributes.name} is missing`);
      if (relation.type === 'worksheet') worksheets.set(relation.path, attributes.name ?? '');
    },
  });
  if (worksheets.size === 0) throw new Error('it has no sheets');

  const strings = relations.find(({ type }) => type === 'sharedStrings');
  const styles = relations.find(({ type }) => type === 'styles');
  const book: Book = {
    zip,
    strings: strings ? readStrings(zip, strings.path, meter(file, 'cells')) : [],
    styles: styles ? readStyles(zip, styles.path) : [],
    is1904,
    countRows: meter(file, 'rows'),
    countCells: meter(file, 'cells'),
  };
  return [...worksheets].map(([path, name]) => ({ file, name, rows: readWorksheet(book, path) }));
}

function readStrings(zip: Package, path: string, count: (strings: number) => void): Cell[] {
  const strings: Cell[] = [];
  const current = new RichText();
  zip.walk(path, {
    open: (name, attributes) => current.open(name, attributes),
    text: (text) => current.text(text),
    close(name) {
      if (name !== 'si') return current.close(name);
      count(1);
      strings.push(current.take());
    },
  });
  return strings;
}
