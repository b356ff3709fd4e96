import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { type Diagnostic, explain, isError } from '../diagnostics/diagnostic.ts';
import { oneLine } from '../diagnostics/format.ts';
import { cellAddress } from '../diagnostics/place.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { lowerSpecs, readSpec } from '../formats/read.ts';
import { specText } from '../formats/spec-text.ts';
import { loadSettings } from '../project/settings.ts';
import { resolveSettings } from '../settings/settings.ts';
import type { CommonOptions } from './options.ts';
import { diagnosticsJson, printDiagnostics, printJson } from './report.ts';

export interface DiffOptions extends CommonOptions {
  readonly text?: boolean;
}

/** Git gives up on a failing textconv, so problems are part of the text. The file's name is left out: git invents it. */
async function printAsText(file: string, options: DiffOptions): Promise<void> {
  const [bytes, settings] = [await readFile(file), resolveSettings()];
  const errors: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): unknown => isError(diagnostic) && errors.push(diagnostic);
  const spec = lowerSpecs([await readSpec(file, bytes, report)], settings, report);
  const language = options.lang ?? spec.language ?? 'en';
  const problems = errors.map((error) => {
    const where = [error.place.sheet, cellAddress(error.place)].filter(Boolean).join('!');
    return `! ${oneLine(`${where} ${explain(error, language).message}`.trim())}\n`;
  });
  // What could not be read is not in the text, and a change to it must still show.
  if (errors.length > 0) problems.push(`! SHA-256 ${createHash('sha256').update(bytes).digest('hex')}\n`);
  process.stdout.write(specText(spec, language) + problems.join(''));
}

export async function run([oldName = '', newName]: string[], options: DiffOptions): Promise<number> {
  if (options.text) {
    if (newName !== undefined) throw new UsageError('--text takes one file.');
    await printAsText(oldName, options);
    return 0;
  }
  const [{ VersionReader }, { compareVersions }, { printReview, reviewJson }, markups] = await Promise.all([
    import('../project/versions/version.ts'),
    import('../project/versions/compare.ts'),
    import('../pages/review/print.ts'),
    import('../pages/review/markup.ts'),
  ]);
  const settings = await loadSettings(options.config, { lang: options.lang });
  const reader = new VersionReader(settings, options.config);
  const [old, working] = [await reader.named(oldName, newName), await reader.working()];
  if (newName === undefined && old.isPart) throw new UsageError(`Name what to compare ${oldName} with.`);
  const current = newName === undefined ? working : await reader.named(newName, oldName);
  if (current === undefined || old.files.length + current.files.length === 0) {
    throw new UsageError(`There are no spec files in ${settings.specs.join(', ')}.`);
  }

  const language = settings.lang ?? current.spec.language ?? old.spec.language ?? 'en';
  const unreadable = [old, current].flatMap(({ isUnreadable, found }) => (isUnreadable ? found.filter(isError) : []));
  if (unreadable.length > 0) {
    if (options.format === 'json') printJson({ diagnostics: diagnosticsJson(unreadable, language) });
    else printDiagnostics(unreadable, language);
    return 2;
  }
  const review = compareVersions(old, current, working, language);
  if (options.format === 'json') printJson(reviewJson(review));
  else
    process.stdout.write(
      printReview(review, options.format === 'markdown' ? markups.markdownMarkup : markups.textMarkup),
    );
  return review.parts.length > 0 || review.errors.after > 0 ? 1 : 0;
}
