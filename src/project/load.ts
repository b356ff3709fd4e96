import { relative, resolve, sep } from 'node:path';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { lowerSpecs } from '../formats/read.ts';
import { type Built, buildModel } from '../model/build.ts';
import type { Model } from '../model/model.ts';
import type { Settings } from '../settings/settings.ts';
import { dialectOf } from '../sql/dialect.ts';
import { dialectProblems } from '../sql/dialect-problems.ts';
import { baseFolder, findSpecFiles } from './files.ts';
import { type ReadCache, readFiles } from './read-files.ts';

export interface Project extends Built {
  /** The folder that places are relative to. */
  readonly base: string;
}

export interface LoadOptions {
  /** Treats a mapping with errors as a draft. */
  readonly drafts?: boolean | undefined;
  /** The folder that paths are relative to. */
  readonly cwd?: string | undefined;
  /** Kept between calls, it spares reading the files that have not changed. */
  readonly cache?: ReadCache | undefined;
}

/** Reads and checks spec files and folders; with none, those of the settings. Bad input is in `diagnostics`. */
export async function loadProject(
  paths: readonly string[],
  settings: Settings,
  options: LoadOptions = {},
): Promise<Project> {
  const { drafts, cwd = process.cwd(), cache = new Map() } = options;
  const given = paths.length > 0 ? paths : settings.specs;
  const base = baseFolder(given, cwd);
  const files = findSpecFiles(given, cwd).map((file) => relative(base, resolve(cwd, file)).replaceAll(sep, '/'));
  const read = await readFiles(files, base, cache);
  const found = read.flatMap(({ diagnostics }) => diagnostics);
  const spec = lowerSpecs(
    read.flatMap(({ content }) => content ?? []),
    settings,
    (diagnostic) => found.push(diagnostic),
  );
  const check = (model: Model): Diagnostic[] => dialectProblems(model, dialectOf(settings.dialect, settings));
  return { ...buildModel(spec, settings, { drafts, found, check }), base };
}
