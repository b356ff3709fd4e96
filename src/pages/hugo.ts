import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../diagnostics/usage-error.ts';
import type { Settings } from '../settings/settings.ts';
import { logoFile, outputPathOf } from './paths.ts';

const runProgram = promisify(execFile);

function causeOf({ stdout = '', stderr = '', message }: Error & { stdout?: string; stderr?: string }): string {
  const lines = `${stderr}\n${stdout}`.split('\n');
  return (lines.find((line) => /^error/i.test(line)) ?? message.split('\n')[0] ?? '').trim();
}

/** Hugo skips a page whose layout it cannot find, and still exits with 0. */
async function requireEveryPage(inputDir: string, outputDir: string): Promise<void> {
  const files = await readdir(join(inputDir, 'content'), { recursive: true });
  const pages = files.filter((file) => file.endsWith('.md')).map((file) => outputPathOf(file.replaceAll('\\', '/')));
  const missing = pages.filter((page) => !existsSync(join(outputDir, page)));
  if (missing.length > 0) {
    throw new UsageError(`Hugo left out ${missing.length} of ${pages.length} pages, such as ${missing[0]}.`);
  }
}

async function copyLogo(logo: string, outputDir: string): Promise<void> {
  await copyFile(logo, join(outputDir, logoFile(logo))).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`The logo ${logo} (site.logo in the configuration) could not be copied: ${error.code}.`);
  });
}

/** Renders the pages that `inputDir` holds, which may be any subset of a site's. */
export async function runHugo(hugo: string, inputDir: string, outputDir: string, settings: Settings): Promise<void> {
  const args = ['--source', resolve(inputDir), '--destination', resolve(outputDir), '--noBuildLock'];
  // Hugo takes any HUGO_ variable as a setting, and those are meant for the user's own sites.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^HUGO_/i.test(name)));
  await runProgram(hugo, args, { env, windowsHide: true, maxBuffer: 64 * 2 ** 20 }).catch((error: Error) => {
    throw new UsageError(`Hugo failed: ${causeOf(error)}`);
  });
  await requireEveryPage(inputDir, outputDir);
  if (settings.site.logo !== undefined) await copyLogo(settings.site.logo, outputDir);
}
