import { join } from 'node:path';
import { isError } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { runHugo } from '../pages/hugo.ts';
import { compile } from './compile.ts';
import type { Project } from './load.ts';
import { Staging } from './output/staging.ts';

export interface WriteOptions {
  /** Whether to write Hugo's input. */
  readonly site: boolean;
  /** The program that makes the site from it. */
  readonly hugo: string | undefined;
}

/** Replaces the output with what the project gives, whole or not at all. */
export async function writeOutput(project: Project, { site, hugo }: WriteOptions): Promise<void> {
  if (project.diagnostics.some(isError)) throw new UsageError('A project with errors cannot be built.');
  const { settings } = project.model;
  const compiled = compile(project);
  let staging: Staging | undefined;
  let rendering: Promise<void> | undefined;
  try {
    staging = new Staging(settings.out);
    if (site) for (const [path, text] of compiled.pages()) staging.write(path, text);
    // Hugo works while the rest is written.
    if (site && hugo) rendering = runHugo(hugo, join(staging.folder, 'hugo'), join(staging.folder, 'site'), settings);
    for (const [path, text] of compiled.code()) staging.write(path, text);
    await rendering;
    await staging.commit();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!/^E[A-Z]+$/.test(code ?? '')) throw error;
    throw new UsageError(
      `Could not write to ${settings.out} (${message.split(',')[0]}). The last output is as it was.`,
    );
  } finally {
    await rendering?.catch(() => {});
    staging?.discard();
  }
}
