import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { runHugo } from '../../pages/hugo.ts';
import type { Settings } from '../../settings/settings.ts';
import type { OutputFile } from '../compile.ts';
import type { Staging } from './staging.ts';

/** Enough to make Hugo's start-up small beside its work, and little enough to bound its memory. */
const batchCharacters = 9_000_000;

/** Hugo renders one batch of pages while the next is made. */
export class SiteBatches {
  readonly #staging: Staging;
  readonly #render: (input: string) => Promise<void>;
  readonly #shared: readonly OutputFile[];
  #rendering: Promise<void> = Promise.resolve();
  #paths: string[] = [];
  #characters = 0;
  #count = 0;

  constructor(staging: Staging, shared: readonly OutputFile[], hugo: string, settings: Settings) {
    this.#staging = staging;
    this.#shared = shared;
    this.#render = (input) => runHugo(hugo, join(input, 'hugo'), join(staging.folder, 'site'), settings);
  }

  async add(page: OutputFile): Promise<void> {
    const [path, text = ''] = page;
    this.#staging.write(page, this.#folder);
    this.#paths.push(path);
    this.#characters += text.length;
    if (this.#characters > batchCharacters) this.flush();
    // Lets a finished Hugo be noticed, so that the next can start.
    if (this.#paths.length % 16 === 0) await setImmediate();
  }

  /** Queues the pages added so far. */
  flush(): void {
    const [folder, paths] = [this.#folder, this.#paths];
    if (paths.length === 0) return;
    for (const file of this.#shared) this.#staging.write(file, folder);
    [this.#paths, this.#characters, this.#count] = [[], 0, this.#count + 1];
    this.#rendering = this.#rendering.then(async () => {
      await this.#render(folder);
      for (const path of paths) this.#staging.take(path, folder);
    });
    // A failure is met in `finished`.
    this.#rendering.catch(() => {});
  }

  finished(): Promise<void> {
    return this.#rendering;
  }

  get #folder(): string {
    return this.#staging.scratch(`batch-${this.#count}`);
  }
}
