import { once } from 'node:events';
import { isError } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { findHugo } from '../pages/find-hugo.ts';
import { type Outcome, serve } from '../project/serve/index.ts';
import { loadSettings } from '../project/settings.ts';
import { configFileName } from '../settings/settings.ts';
import type { ProjectOptions } from './options.ts';
import { paint, printDiagnostics, tally } from './report.ts';

export interface ServeOptions extends ProjectOptions {
  readonly port: string;
}

const words = {
  da: {
    ready: 'Klar',
    waiting: 'Venter på en rettelse',
    open: 'Åbn',
    hint: 'Siden følger med, når du gemmer. Ctrl+C stopper.',
  },
  en: {
    ready: 'Ready',
    waiting: 'Waiting for a correction',
    open: 'Open',
    hint: 'The page follows each save. Ctrl+C stops.',
  },
} as const;

function printOutcome({ language, diagnostics, failure, milliseconds }: Outcome): void {
  const { ready, waiting } = words[language];
  printDiagnostics(diagnostics, language);
  const hasFailed = failure !== undefined || diagnostics.some(isError);
  const state = hasFailed ? paint('red', waiting) : paint('green', ready);
  console.log(`${state}: ${failure ?? `${tally(diagnostics, language)} (${Math.round(milliseconds)} ms).`}`);
}

export async function run(paths: string[], options: ServeOptions): Promise<number> {
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port > 65535) throw new UsageError('--port must be a number from 0 to 65535.');
  const hugo = await findHugo(console.error);
  if (hugo === undefined) return 2;

  const serving = await serve({
    paths,
    configFile: options.config ?? configFileName,
    readSettings: () => loadSettings(options.config, options),
    drafts: options.drafts ?? false,
    port,
    hugo,
    onOutcome: printOutcome,
  });
  const { open, hint } = words[serving.language];
  console.log(`${open} ${paint('bold', serving.url)}\n${hint}`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await serving.close();
  return 0;
}
