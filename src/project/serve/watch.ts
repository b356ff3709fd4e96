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
  const isHidden = (path: string): boolean =>
    roots.every((root) =>
      relative(root, path)
        .split(sep)
        .some((part) => /^(\.|node_modules$)/.test(part)),
    );
  const watcher = watch(roots, {
    ignoreInitial: true,
    atomic: false,
    ignored: (path) => resolve(path) === resolve(outDir) || isHidden(resolve(path)),
  });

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
