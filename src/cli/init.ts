import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createProject } from '../project/init/create.ts';
import { setUpGitDiff } from '../project/init/git.ts';
import type { CommonOptions } from './options.ts';
import { printJson } from './report.ts';

const words = {
  en: {
    created: 'created',
    kept: 'kept   ',
    add: 'add this line to it:',
    git: {
      configured: '"git diff" now shows workbooks as text.',
      kept: '"git diff" was set up for workbooks already.',
      unavailable:
        'Git could not be run. When it can, run "hovedflow init" here again to make "git diff" show workbooks.',
    },
    next: (dir: string) => `Next: open the workbook, and run "hovedflow test" and "hovedflow serve" in ${dir}`,
  },
  da: {
    created: 'oprettet',
    kept: 'beholdt ',
    add: 'tilføj denne linje:',
    git: {
      configured: '"git diff" viser nu projektmapper som tekst.',
      kept: '"git diff" var allerede sat op til projektmapper.',
      unavailable:
        'Git kunne ikke køres. Når det kan, så kør "hovedflow init" her igen, så "git diff" viser projektmapper.',
    },
    next: (dir: string) => `Næste skridt: åbn projektmappen, og kør "hovedflow test" og "hovedflow serve" i ${dir}`,
  },
};

export async function run([dir = '.']: string[], options: CommonOptions): Promise<number> {
  const language = options.lang ?? 'en';
  const files = await createProject(dir, language);
  const git = setUpGitDiff(dir, fileURLToPath(new URL('main.js', import.meta.url)));
  if (options.format === 'json') {
    printJson({ files, git });
    return 0;
  }
  const say = words[language];
  for (const { path, isNew, missingLines } of files) {
    console.log(`${isNew ? say.created : say.kept} ${join(dir, path)}`);
    for (const line of missingLines) console.log(`  ${say.add} ${line}`);
  }
  console.log(`\n${say.git[git]}\n${say.next(join(dir, '/'))}`);
  return 0;
}
