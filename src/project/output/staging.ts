import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { UsageError } from '../../diagnostics/usage-error.ts';
import type { OutputFile } from '../compile.ts';
import { listOutput, manifestName, outputEntries, readManifest } from './manifest.ts';

const prefix = '.hovedflow-staging-';
const removal = { recursive: true, force: true, maxRetries: 3 };
const day = 24 * 60 * 60 * 1000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A build's files are gathered beside the last output, and take its place only when all are there. */
export class Staging {
  /** Where the new files go. */
  readonly folder: string;
  readonly #out: string;
  readonly #home: string;
  readonly #made = new Set<string>();

  constructor(out: string) {
    mkdirSync(out, { recursive: true });
    this.#out = out;
    this.#home = mkdtempSync(join(out, `${prefix}${process.pid}-`));
    this.folder = join(this.#home, 'new');
  }

  /** A folder that goes when the staging does. */
  scratch(name: string): string {
    return join(this.#home, name);
  }

  write([path, ...parts]: OutputFile, under = this.folder): void {
    const file = openSync(this.#ready(join(under, path)), 'wx');
    try {
      for (const part of parts) writeFileSync(file, part);
    } finally {
      closeSync(file);
    }
  }

  /** Moves a file from a scratch folder to the same path in the output. */
  take(path: string, from: string): void {
    renameSync(join(from, path), this.#ready(join(this.folder, path)));
  }

  #ready(file: string): string {
    if (!this.#made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    this.#made.add(dirname(file));
    return file;
  }

  async commit(): Promise<void> {
    const lockfilePath = join(this.#out, '.hovedflow-lock');
    const retries = { retries: 300, factor: 1, minTimeout: 100 };
    const release = await lock(this.#out, { lockfilePath, retries, onCompromised: () => {} });
    try {
      this.#clearAbandoned();
      this.#replaceOutput();
    } finally {
      await release().catch(() => {});
    }
  }

  discard(): void {
    this.#restore(this.#home);
    rmSync(this.#home, removal);
  }

  #replaceOutput(): void {
    const out = this.#out;
    const [before, written] = [readManifest(out), listOutput(this.folder)];
    for (const path of listOutput(out).filter((each) => !before.has(each))) {
      if (existsSync(join(this.folder, path))) {
        throw new UsageError(
          `${join(out, path)} was not written by Hovedflow, so it is not replaced. Move it, or choose another --out.`,
        );
      }
      cpSync(join(out, path), join(this.folder, path), { verbatimSymlinks: true, preserveTimestamps: true });
    }
    const writeManifest = (name: string, paths: Iterable<string>): void =>
      writeFileSync(join(this.#home, name), `${[...paths].join('\n')}\n`);
    // Until the last rename, the files of either build may be in place.
    writeManifest('both', new Set([...before, ...written]));
    writeManifest('after', written);
    mkdirSync(join(this.#home, 'old'));
    renameSync(join(this.#home, 'both'), join(out, manifestName));
    for (const entry of outputEntries.filter((each) => existsSync(join(out, each)))) {
      renameSync(join(out, entry), join(this.#home, 'old', entry));
    }
    for (const entry of outputEntries.filter((each) => existsSync(join(this.folder, each)))) {
      renameSync(join(this.folder, entry), join(out, entry));
    }
    renameSync(join(this.#home, 'after'), join(out, manifestName));
  }

  /** Puts back what an unfinished replacement had moved aside. */
  #restore(home: string): void {
    if (!existsSync(join(home, 'after'))) return;
    for (const entry of outputEntries.filter((each) => existsSync(join(home, 'old', each)))) {
      rmSync(join(this.#out, entry), removal);
      renameSync(join(home, 'old', entry), join(this.#out, entry));
    }
  }

  #clearAbandoned(): void {
    for (const name of readdirSync(this.#out).filter((each) => each.startsWith(prefix))) {
      const home = join(this.#out, name);
      const age = Date.now() - (statSync(home, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
      if (isRunning(Number.parseInt(name.slice(prefix.length), 10)) && age < day) continue;
      this.#restore(home);
      rmSync(home, removal);
    }
  }
}
