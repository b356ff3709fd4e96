import { existsSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { type Diagnostic, isError, problem, type Report } from '../diagnostics/diagnostic.ts';
import { oneLine } from '../diagnostics/format.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { readProfile } from '../formats/foreign/profile.ts';
import { specExtensions } from '../formats/read.ts';
import { mergeSpecs } from '../formats/spec.ts';
import { writeWorkbook } from '../formats/workbook/write.ts';
import { findSpecFiles } from '../project/files.ts';
import { withDrafts } from '../project/import/drafts.ts';
import { type Imported, markdownExtensions, readForeign, readKnown } from '../project/import/sources.ts';
import { replaceFile } from '../project/replace-file.ts';
import { loadSettings } from '../project/settings.ts';
import type { Settings } from '../settings/settings.ts';
import { decodeText } from '../sheets/decode.ts';
import { hasExtension } from '../sheets/read.ts';
import { importedMappings, importWords, printMappings, printProfile } from './import-report.ts';
import type { CommonOptions } from './options.ts';
import { counted, diagnosticsJson, printDiagnostics, printJson } from './report.ts';

export interface ImportOptions extends CommonOptions {
  readonly out: string;
  readonly profile?: string;
  readonly force?: boolean;
  readonly db?: string;
  readonly tables?: readonly string[];
  readonly destination?: string;
}

interface Source extends Imported {
  readonly notes?: readonly string[];
  readonly profileFile?: string;
  readonly isProposed?: boolean;
}

async function fromDatabase(options: ImportOptions, settings: Settings): Promise<Source> {
  const url = options.db ?? process.env.HOVEDFLOW_DB;
  if (!url) throw new UsageError('Name a file or a folder to import, or a database with --db.');
  if (options.profile !== undefined) throw new UsageError('--profile is for a workbook, not for a database.');
  const [{ withConnection }, { catalogueSpec }] = await Promise.all([
    import('../database/connect.ts'),
    import('../database/catalogue-spec.ts'),
  ]);
  const wanted = { tables: options.tables ?? [], destination: options.destination, language: settings.lang ?? 'en' };
  return withConnection(url, (connection) => catalogueSpec(connection, wanted));
}

/** A profile that is there is used, and never written again: it may hold the user's corrections. */
async function fromOtherLayout(
  file: string,
  options: ImportOptions,
  settings: Settings,
  report: Report,
): Promise<Source> {
  const profileFile = options.profile ?? options.out.replace(/\.xlsx$/i, '.profile.json');
  const isProposed = !existsSync(profileFile);
  const given = isProposed ? undefined : readProfile(profileFile, decodeText(await readFile(profileFile)), report);
  if (!isProposed && given === undefined) return { spec: mergeSpecs([]) };
  const imported = await readForeign(file, given, settings, report);
  if (isProposed && imported.profile)
    await replaceFile(profileFile, `${JSON.stringify(imported.profile, undefined, 2)}\n`);
  return { ...imported, profileFile, isProposed };
}

async function fromFiles(
  paths: readonly string[],
  options: ImportOptions,
  settings: Settings,
  report: Report,
): Promise<Source> {
  if (options.db ?? options.tables ?? options.destination)
    throw new UsageError('Import either files or a database: --db, --tables and --destination take no file.');
  const files = findSpecFiles(paths, undefined, [...specExtensions, ...markdownExtensions]);
  const target = existsSync(options.out) && realpathSync.native(options.out);
  if (files.some((file) => realpathSync.native(file) === target))
    throw new UsageError(`${options.out} is also a source. Choose another --out.`);
  if (options.profile !== undefined && files.length > 1) throw new UsageError('--profile goes with one file.');
  const known = options.profile === undefined ? await readKnown(files, settings, report) : undefined;
  return known ?? fromOtherLayout(files[0] ?? '', options, settings, report);
}

export async function run(paths: string[], options: ImportOptions): Promise<number> {
  const { out } = options;
  if (!hasExtension(out, ['.xlsx'])) throw new UsageError(`--out must end in .xlsx, and ${out} does not.`);
  if (existsSync(out) && !options.force)
    throw new UsageError(`${out} exists. Choose another --out, or replace it with --force.`);
  const settings = await loadSettings(options.config, { lang: options.lang });
  const found: Diagnostic[] = [];
  const report: Report = (diagnostic) => found.push(diagnostic);
  const source = await (paths.length > 0
    ? fromFiles(paths, options, settings, report)
    : fromDatabase(options, settings));
  const { profile, profileFile, isProposed, notes = [] } = source;
  const language = settings.lang ?? source.spec.language ?? 'en';
  if (source.spec.mappings.length + source.spec.tables.length === 0 && !found.some(isError)) {
    report(problem('import-empty', { file: paths.join(', ') }, {}));
  }

  // What a reader refuses is not in the Spec, and a workbook without it would pass for whole.
  const isReadable = !found.some(isError);
  const built = withDrafts(source.spec, settings, language);
  const diagnostics = isReadable ? [...found, ...built.diagnostics.filter(isError)] : found;
  const mappings = isReadable ? importedMappings(built.spec, built, language) : [];
  if (isReadable) await replaceFile(out, await writeWorkbook(built.spec, language));
  const ok = !diagnostics.some(isError);

  if (options.format === 'json') {
    const used = profile && { file: profileFile, proposed: isProposed, ...profile };
    printJson({
      ok,
      out: isReadable ? out : null,
      profile: used,
      mappings,
      notes,
      diagnostics: diagnosticsJson(diagnostics, language),
    });
    return ok ? 0 : 1;
  }
  const say = importWords[language];
  if (profile) {
    console.log(`${isProposed ? say.proposed : say.used} ${profileFile}`);
    printProfile(profile, language);
  }
  printDiagnostics(diagnostics, language);
  for (const note of notes) console.error(oneLine(note));
  printMappings(mappings, language);
  if (profile && built.spec.mappings.some(({ overview }) => overview.loadType.text === '')) console.log(say.loadType);
  if (profile && isReadable) console.log(say.correct);
  const contents = `${counted(mappings.length, ['mapping', 'mappings'])}, ${counted(built.spec.tables.length, say.declared)}`;
  console.log(isReadable ? `${say.written} ${out} (${contents})` : say.nothing);
  return ok ? 0 : 1;
}
