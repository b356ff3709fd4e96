import { readFile } from 'node:fs/promises';
import { type Diagnostic, isError, problem, type Report } from '../../diagnostics/diagnostic.ts';
import { lowerForeign } from '../../formats/foreign/lower.ts';
import type { Profile } from '../../formats/foreign/profile.ts';
import { proposeProfile } from '../../formats/foreign/propose.ts';
import { readPage } from '../../formats/markdown/read.ts';
import { markdownTables } from '../../formats/markdown/tables.ts';
import { type FileSpec, lowerSpecs, readSpec } from '../../formats/read.ts';
import { mergeSpecs, type Spec } from '../../formats/spec.ts';
import type { Settings } from '../../settings/settings.ts';
import { decodeText } from '../../sheets/decode.ts';
import type { Sheet } from '../../sheets/grid.ts';
import { hasExtension, readSheets } from '../../sheets/read.ts';

export const markdownExtensions: readonly string[] = ['.md', '.markdown'];

export interface Imported {
  readonly spec: Spec;
  /** Of a file in another team's layout. */
  readonly profile?: Profile | undefined;
}

async function sheetsOf(file: string, report: Report): Promise<Sheet[]> {
  const bytes = await readFile(file);
  return hasExtension(file, markdownExtensions)
    ? markdownTables(file, decodeText(bytes), report)
    : readSheets(file, bytes, report);
}

/** Undefined for a file without a Hovedflow, whose problems as one of ours would only mislead. */
async function readOwn(file: string, report: Report): Promise<FileSpec | undefined> {
  const found: Diagnostic[] = [];
  const collect: Report = (diagnostic) => found.push(diagnostic);
  const content = hasExtension(file, markdownExtensions)
    ? { spec: readPage(file, await sheetsOf(file, collect), collect) }
    : await readSpec(file, await readFile(file), collect);
  if (found.some(({ code }) => code === 'workbook-no-mapping' || code === 'workbook-no-overview')) return undefined;
  found.forEach(report);
  return content;
}

export async function readForeign(
  file: string,
  given: Profile | undefined,
  settings: Settings,
  report: Report,
): Promise<Imported> {
  let isSound = true;
  const watch: Report = (diagnostic) => {
    isSound &&= !isError(diagnostic);
    report(diagnostic);
  };
  const sheets = await sheetsOf(file, watch);
  const profile = isSound ? (given ?? proposeProfile(file, sheets, watch)) : undefined;
  const spec = profile && isSound ? lowerForeign(file, sheets, profile, settings.lang ?? 'en', report) : mergeSpecs([]);
  return { spec, profile };
}

/** Undefined for a single file that is in no format of ours. Among several, such a file is passed over. */
export async function readKnown(
  files: readonly string[],
  settings: Settings,
  report: Report,
): Promise<Imported | undefined> {
  const contents: FileSpec[] = [];
  for (const file of files) {
    const content = await readOwn(file, report);
    if (content !== undefined) contents.push(content);
    else if (files.length === 1) return undefined;
    else report(problem('import-file-unused', { file }, {}));
  }
  return { spec: lowerSpecs(contents, settings, report) };
}
