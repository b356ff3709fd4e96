import { setImmediate } from 'node:timers/promises';
import { isError } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { compile } from './compile.ts';
import type { Project } from './load.ts';
import { SiteBatches } from './output/site-batches.ts';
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
  let batches: SiteBatches | undefined;
  try {
    staging = new Staging(settings.out);
    const theme = site ? compiled.theme() : [];
    if (site && hugo) batches = new SiteBatches(staging, theme, hugo, settings);
    for (const page of site ? compiled.pages() : []) await (batches ? batches.add(page) : staging.write(page));
    batches?.flush();
    // Hugo works while the rest is written.
    for (const files of [theme, compiled.code()]) {
      for (const file of files) {
        await setImmediate();
        staging.write(file);
      }
    }
    await batches?.finished();
    await staging.commit();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!/^E[A-Z]+$/.test(code ?? '')) throw error;
    throw new UsageError(
      `Could not write to ${settings.out} (${message.split(',')[0]}). The last output is as it was.`,
    );
  } finally {
    await batches?.finished().catch(() => {});
    staging?.discard();
  }
}
