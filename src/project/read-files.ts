import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import { type FileSpec, readSpec } from '../formats/read.ts';
import type { Settings } from '../settings/settings.ts';

export interface ReadFile {
  readonly content: FileSpec | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** What earlier calls read, by file. `stamp` changes whenever the file does. */
export type ReadCache = Map<string, ReadFile & { readonly stamp: string }>;

async function readOne(file: string, cwd: string, settings: Settings): Promise<ReadFile> {
  const diagnostics: Diagnostic[] = [];
  const bytes = await readFile(resolve(cwd, file)).catch((error: NodeJS.ErrnoException) => {
    diagnostics.push(problem('file-unreadable', { file }, { cause: error.code ?? error.message }));
  });
  const content = bytes ? await readSpec(file, bytes, settings, (found) => diagnostics.push(found)) : undefined;
  return { content, diagnostics };
}

function stampOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return [stats?.ino, stats?.size, stats?.mtimeNs, stats?.ctimeNs].join();
}

export async function readFiles(
  files: readonly string[],
  cwd: string,
  settings: Settings,
  cache: ReadCache,
): Promise<ReadFile[]> {
  const read: ReadFile[] = [];
  for (const file of files) {
    const stamp = stampOf(resolve(cwd, file));
    const known = cache.get(file);
    const entry = known?.stamp === stamp && known.content ? known : { ...(await readOne(file, cwd, settings)), stamp };
    cache.set(file, entry);
    read.push(entry);
  }
  return read;
}
