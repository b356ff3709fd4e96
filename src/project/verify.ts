import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { byText } from '../language/text.ts';
import { compile } from './compile.ts';
import type { Project } from './load.ts';
import { listOutput, readManifest } from './output/manifest.ts';

export interface Difference {
  /** In the output folder. */
  readonly path: string;
  readonly kind: 'missing' | 'differs' | 'extra';
}

// Git on Windows checks text out with CRLF.
const plain = (text: string): string => text.replaceAll('\r\n', '\n');

/** How the output on disk differs from what the specs give. The HTML varies with Hugo's version, and is left out. */
export function verifyOutput(project: Project): Difference[] {
  const { out } = project.model.settings;
  const written = readManifest(out);
  const onDisk = new Set(listOutput(out).filter((path) => !path.startsWith('site/')));
  const hasPages = [...written, ...onDisk].some((path) => path.startsWith('hugo/'));
  const compiled = compile(project);
  const differences: Difference[] = [];
  for (const files of hasPages ? [compiled.code(), compiled.theme(), compiled.pages()] : [compiled.code()]) {
    for (const [path, ...parts] of files) {
      if (!onDisk.delete(path)) differences.push({ path, kind: 'missing' });
      else if (plain(readFileSync(join(out, path), 'utf8')) !== plain(parts.join('')))
        differences.push({ path, kind: 'differs' });
    }
  }
  // A stray script would be deployed with the rest by Flyway or DbUp.
  const extra = [...onDisk].filter((path) => written.has(path) || /^sql\/.*\.sql$/i.test(path));
  return [...differences, ...extra.map((path): Difference => ({ path, kind: 'extra' }))].sort((a, b) =>
    byText(a.path, b.path),
  );
}
