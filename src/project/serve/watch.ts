import { once } from 'node:events';
import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { isSpecFile } from '../files.ts';

/** A save is several events in a row. In the middle of Excel's, the workbook does not exist. */
const quietMs = { afterWrite: 30, afterRemoval: 1000 };

export interface Watcher {
  /** True from the first sign of a save until `onSaved` is called for it. */
  readonly isSaving: boolean;
  close(): Promise<void>;
}

/** Calls `onSaved` when any of `paths`, or a spec file under one, has changed and come to rest. */
export async function watchFiles(
  paths: readonly string[],
  outDir: string,
  onSaved: () => void,
  onError: (error: unknown) => void,
): Promise<Watcher> {
  const roots = paths.map((path) => resolve(path));
  // The way from a root to a path outside it starts with a dot too.
  const isUnder = (root: string, path: string): boolean =>
    !relative(root, path)
      .split(sep)
      .some((part) => part.startsWith('.') || part === 'node_modules');
  const isIgnored = (path: string): boolean =>
    !roots.includes(path) && (path === resolve(outDir) || !roots.some((root) => isUnder(root, path)));
  const watcher = watch(roots, { ignoreInitial: true, atomic: false, ignored: (path) => isIgnored(resolve(path)) });

  const missing = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  watcher.on('error', onError);
  watcher.on('all', (event, path) => {
    if (!roots.includes(resolve(path)) && !isSpecFile(path)) return;
    if (event === 'unlink') missing.add(path);
    else missing.delete(path);
    clearTimeout(timer);
    timer = setTimeout(
      () => {
        timer = undefined;
        missing.clear();
        onSaved();
      },
      missing.size > 0 ? quietMs.afterRemoval : quietMs.afterWrite,
    );
  });
  await once(watcher, 'ready');

  return {
    get isSaving() {
      return timer !== undefined;
    },
    close() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}
