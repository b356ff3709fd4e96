import { isError } from '../diagnostics/diagnostic.ts';
import { loadProject, type Project } from '../project/load.ts';
import { loadSettings, type Overrides } from '../project/settings.ts';
import type { ProjectOptions } from './options.ts';
import { diagnosticsJson, printDiagnostics, printJson, progress, tally } from './report.ts';

export async function readProject(
  paths: readonly string[],
  options: ProjectOptions,
  overrides: Overrides = {},
): Promise<Project> {
  const settings = await loadSettings(options.config, { ...options, ...overrides });
  progress('Reading the specs…');
  return loadProject(paths, settings, { drafts: options.drafts }).finally(() => progress(''));
}

/** Prints the project's problems, and gives it unless it has errors. */
export async function openProject(
  paths: readonly string[],
  options: ProjectOptions,
  overrides: Overrides = {},
): Promise<Project | undefined> {
  const project = await readProject(paths, options, overrides);
  const { diagnostics, model } = project;
  if (options.format !== 'json') printDiagnostics(diagnostics, model.language, options.format);
  if (!diagnostics.some(isError)) return project;
  if (options.format === 'json') printJson({ ok: false, diagnostics: diagnosticsJson(diagnostics, model.language) });
  else console.error(`${tally(diagnostics, model.language)}.`);
  return undefined;
}
