import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import { type FileSpec, readSpec } from '../formats/read.ts';

export interface ReadFile {
  readonly file: string;
  readonly content: FileSpec | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Files that several threads read. */
export interface Queue {
  readonly files: readonly string[];
  readonly base: string;
  /** In shared memory: how many of the files have been taken. */
  readonly taken: Int32Array;
}

async function readFile(file: string, base: string): Promise<ReadFile> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(resolve(base, file));
  } catch (error) {
    const cause = String((error as NodeJS.ErrnoException).code);
    return { file, content: undefined, diagnostics: [problem('file-unreadable', { file }, { cause })] };
  }
  const diagnostics: Diagnostic[] = [];
  return { file, content: await readSpec(file, bytes, (found) => diagnostics.push(found)), diagnostics };
}

/** Takes and reads files until none is left. */
export async function work({ files, base, taken }: Queue, deliver: (read: ReadFile) => void): Promise<void> {
  const take = (): string | undefined => files[Atomics.add(taken, 0, 1)];
  for (let file = take(); file !== undefined; file = take()) deliver(await readFile(file, base));
}
