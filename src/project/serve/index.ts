import { setTimeout } from 'node:timers/promises';
import { type Diagnostic, isError } from '../../diagnostics/diagnostic.ts';
import type { Language } from '../../language/language.ts';
import type { Settings } from '../../settings/settings.ts';
import { loadProject, type Project } from '../load.ts';
import type { ReadCache } from '../read-files.ts';
import { lazySite } from './render.ts';
import { failureOf, type Showing, startServer } from './server.ts';
import { type Watcher, watchFiles } from './watch.ts';

/** What came of reading the files, at the start and after each save. */
export interface Outcome {
  readonly language: Language;
  readonly diagnostics: readonly Diagnostic[];
  readonly failure: string | undefined;
  readonly milliseconds: number;
}

export interface ServeOptions {
  /** Spec files and folders. With none, those of the settings. */
  readonly paths: readonly string[];
  /** Watched, whether it exists yet or not. */
  readonly configFile: string;
  readonly readSettings: () => Promise<Settings>;
  readonly drafts: boolean;
  /** 0 takes any free one. */
  readonly port: number;
  readonly hugo: string;
  readonly onOutcome: (outcome: Outcome) => void;
}

export interface Serving {
  readonly url: string;
  readonly language: Language;
  close(): Promise<void>;
}

/** Serves the site, and follows the files until it is closed. Only wrong use at the start is thrown. */
export async function serve(options: ServeOptions): Promise<Serving> {
  const { configFile, drafts, hugo, onOutcome } = options;
  let settings = await options.readSettings();
  let cache: ReadCache = new Map();
  let watcher: Watcher;
  let showing: Showing = { site: undefined, language: settings.lang ?? 'en', errors: [], failure: undefined };
  let [queue, isWaiting] = [Promise.resolve(), false];

  const specPaths = (): readonly string[] => (options.paths.length > 0 ? options.paths : settings.specs);
  const watch = (): Promise<Watcher> =>
    watchFiles([...specPaths(), configFile, settings.site.logo ?? configFile], settings.out, enqueue, fail);

  function show(changes: Partial<Showing>, diagnostics: readonly Diagnostic[], start: number): void {
    showing = { ...showing, errors: diagnostics.filter(isError), failure: undefined, ...changes };
    server.show(showing);
    const { language, failure } = showing;
    onOutcome({ language, diagnostics, failure, milliseconds: performance.now() - start });
  }

  function fail(error: unknown): void {
    show({ failure: failureOf(error) }, [], performance.now());
  }

  /** On Windows, Excel or a virus scanner may hold a file for a moment after it is saved. */
  async function load(): Promise<Project> {
    const project = await loadProject(specPaths(), settings, { drafts, cache });
    if (!project.diagnostics.some(({ code }) => code === 'file-unreadable')) return project;
    await setTimeout(500);
    return loadProject(specPaths(), settings, { drafts, cache });
  }

  async function rebuild(): Promise<void> {
    const start = performance.now();
    const latest = await options.readSettings();
    if (JSON.stringify(latest) !== JSON.stringify(settings)) {
      [settings, cache] = [latest, new Map()];
      await watcher.close();
      watcher = await watch();
    }
    const { model, diagnostics } = await load();
    // What was read may be half of a save, and the whole of it comes next.
    if (watcher.isSaving || isWaiting) return;
    const site = diagnostics.some(isError) ? showing.site : lazySite(hugo, model, diagnostics);
    show({ site, language: model.language }, diagnostics, start);
  }

  function enqueue(): void {
    if (isWaiting) return;
    isWaiting = true;
    queue = queue.then(() => {
      isWaiting = false;
      return rebuild().catch(fail);
    });
  }

  const server = await startServer(options.port, showing);
  watcher = await watch();
  const close = async (): Promise<void> => {
    await watcher.close();
    await queue;
    await Promise.all([watcher.close(), server.close()]);
  };
  const first = rebuild();
  queue = first.catch(() => undefined);
  await first.catch(async (error) => {
    await close();
    throw error;
  });
  return { url: server.url, language: showing.language, close };
}
