import { problem, type Report } from '../diagnostics/diagnostic.ts';
import type { Sheet } from './grid.ts';
import { megabytes, meter, Refusal } from './limits.ts';

const textExtensions: readonly string[] = ['.csv', '.tsv', '.txt'];
/** Not read, but listed so that such a file among the specs is an error and is not passed over. */
const otherExtensions: readonly string[] = ['.xls', '.xlsb', '.ods'];
export const sheetExtensions: readonly string[] = ['.xlsx', '.xlsm', ...textExtensions, ...otherExtensions];

/** Ends the name of a copy that `check --annotate` wrote, which is no spec. */
export const annotatedSuffix = '.annotated.xlsx';

export function hasExtension(file: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => file.toLowerCase().endsWith(extension));
}

/** The sheets of a workbook or a text file. A file that cannot be read is reported, and has none. */
export async function readSheets(file: string, bytes: Uint8Array, report: Report): Promise<Sheet[]> {
  try {
    meter(file, 'megabytes')(megabytes(bytes.length));
    return await readByFormat(file, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report(error.diagnostic);
    return [];
  }
}

async function readByFormat(file: string, bytes: Buffer): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  // Both .xls and an encrypted .xlsx are compound files.
  const isCompound = signature === 'd0cf11e0';
  if (isCompound && bytes.includes(Buffer.from('EncryptedPackage', 'utf16le'))) {
    throw new Refusal(problem('sheet-password', { file }, {}));
  }
  if (isCompound || hasExtension(file, otherExtensions)) throw new Refusal(problem('sheet-format', { file }, {}));
  if (signature !== '504b0304' && hasExtension(file, textExtensions)) {
    return [(await import('./delimited.ts')).readDelimited(file, bytes)];
  }
  return (await import('./xlsx/read.ts')).readXlsx(file, bytes);
}
