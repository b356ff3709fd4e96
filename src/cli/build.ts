import { join } from 'node:path';
import { hasProcedure } from '../model/model.ts';
import { findHugo, locateHugo } from '../pages/find-hugo.ts';
import { writeOutput } from '../project/build.ts';
import type { ProjectOptions } from './options.ts';
import { openProject } from './project.ts';
import { counted, diagnosticsJson, paint, printJson, progress } from './report.ts';

export interface BuildOptions extends ProjectOptions {
  readonly site: boolean;
}

const words = {
  da: { built: 'Bygget', procedures: ['procedure', 'procedurer'], drafts: ['kladde', 'kladder'] },
  en: { built: 'Built', procedures: ['procedure', 'procedures'], drafts: ['draft', 'drafts'] },
} as const;

export async function run(paths: string[], options: BuildOptions): Promise<number> {
  const located = options.site ? locateHugo() : undefined;
  const project = await openProject(paths, options);
  if (project === undefined) return 1;
  const { model, diagnostics } = project;
  const hugo = located && (await findHugo(console.error, located));
  progress('Writing the SQL and the site…');
  await writeOutput(project, { site: options.site, hugo }).finally(() => progress(''));

  const { out } = model.settings;
  const mappings = [...model.mappings.values()];
  const [procedures, drafts] = [mappings.filter(hasProcedure).length, mappings.filter(({ draft }) => draft).length];
  const site = hugo && join(out, 'site', 'index.html');
  const sql = join(out, 'sql', 'deploy.sql');
  if (options.format === 'json') {
    const problems = diagnosticsJson(diagnostics, model.language);
    printJson({ ok: true, mappings: mappings.length, procedures, drafts, site, sql, diagnostics: problems });
  } else {
    const said = words[model.language];
    const counts = [counted(mappings.length, ['mapping', 'mappings']), counted(procedures, said.procedures)];
    if (drafts > 0) counts.push(counted(drafts, said.drafts));
    console.log(`${paint('green', said.built)}: ${counts.join(', ')}.`);
    if (site) console.log(`  Site: ${site}`);
    console.log(`  SQL:  ${sql}`);
  }
  return options.site && hugo === undefined ? 2 : 0;
}
