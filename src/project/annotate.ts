import { readFile } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { annotatedCopy, isAnnotatedCopy } from '../formats/workbook/annotate.ts';
import type { Language } from '../language/language.ts';
import { groupBy } from '../shared/memo.ts';
import { annotatedSuffix, hasExtension, sheetExtensions } from '../sheets/read.ts';
import { replaceFile } from './replace-file.ts';

/** Writes a marked copy of each workbook or text file that has problems, and gives the paths of the copies. */
export async function annotateWorkbooks(
  diagnostics: readonly Diagnostic[],
  dir: string,
  language: Language,
  cwd: string = process.cwd(),
): Promise<string[]> {
  const inSheets = diagnostics.filter(({ place }) => hasExtension(place.file, sheetExtensions));
  const byFile = groupBy(inSheets, ({ place }) => place.file);

  const taken = new Set([...byFile.keys()].map((file) => keyOf(resolve(cwd, file))));
  const written: string[] = [];
  for (const [file, own] of byFile) {
    const bytes = await readFile(resolve(cwd, file)).catch(() => undefined);
    const copy = bytes && (await annotatedCopy(file, bytes, own, language));
    if (copy === undefined) continue;
    const name = await freeName(resolve(cwd, dir), basename(file, extname(file)), taken);
    await replaceFile(resolve(cwd, dir, name), copy);
    written.push(join(dir, name));
  }
  return written;
}

// Windows and macOS do not tell names apart by letter case.
const keyOf = (path: string): string => path.toLowerCase();

/** A name that is unused, or that holds an earlier copy. */
async function freeName(dir: string, stem: string, taken: Set<string>): Promise<string> {
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? ` (${count})` : ''}${annotatedSuffix}`;
    const path = join(dir, name);
    if (taken.has(keyOf(path))) continue;
    const existing = await readFile(path).catch(() => undefined);
    if (existing !== undefined && !(await isAnnotatedCopy(existing))) continue;
    taken.add(keyOf(path));
    return name;
  }
}
