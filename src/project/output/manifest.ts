import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Lists, one to a line, the files that builds wrote. No other file in the output folder is ever removed. */
export const manifestName = '.hovedflow-files';

/** What a build may write, directly under the output folder. */
export const outputEntries = ['model.json', 'sql', 'hugo', 'site'] as const;

export function readManifest(out: string): Set<string> {
  const path = join(out, manifestName);
  return new Set(existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean) : []);
}

/** The files and links under `folder` that lie in a build's entries, with forward slashes. */
export function listOutput(folder: string): string[] {
  const found: string[] = [];
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (prefix === '' && !outputEntries.some((name) => name === entry.name)) continue;
      if (entry.isDirectory()) visit(`${prefix}${entry.name}/`);
      else found.push(prefix + entry.name);
    }
  };
  if (existsSync(folder)) visit('');
  return found.sort();
}
