import { join } from 'node:path';
import { verifyOutput } from '../project/verify.ts';
import type { ProjectOptions } from './options.ts';
import { openProject } from './project.ts';
import { printJson } from './report.ts';

const words = {
  da: {
    missing: 'mangler',
    differs: 'afviger',
    extra: 'kommer ikke fra specifikationerne',
    same: 'svarer til specifikationerne.',
    other: 'svarer ikke til specifikationerne. Kør "hovedflow build" med de samme tilvalg.',
  },
  en: {
    missing: 'is missing',
    differs: 'differs',
    extra: 'does not come from the specs',
    same: 'is what the specs give.',
    other: 'is not what the specs give. Run "hovedflow build" with the same options.',
  },
};

export async function run(paths: string[], options: ProjectOptions): Promise<number> {
  const project = await openProject(paths, options);
  if (project === undefined) return 1;
  const differences = verifyOutput(project);
  const ok = differences.length === 0;
  const { language, settings } = project.model;
  if (options.format === 'json') printJson({ ok, differences });
  else {
    for (const { path, kind } of differences) console.log(`${join(settings.out, path)} ${words[language][kind]}`);
    console.log(`${settings.out} ${words[language][ok ? 'same' : 'other']}`);
  }
  return ok ? 0 : 1;
}
