import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.ts';
import { specExtensions } from '../formats/read.ts';
import { byText } from '../language/text.ts';
import { annotatedSuffix, hasExtension } from '../sheets/read.ts';
import { manifestName } from './output/manifest.ts';

/** Hidden files, Excel's lock files, and the JSON that belongs to Hovedflow or npm. */
const passedOver = /^(\.|~\$)|^(hovedflow\..*|.*\.(config|profile)|package(-lock)?)\.json$/i;

export function isSpecFile(path: string, extensions = specExtensions): boolean {
  return hasExtension(path, extensions) && !path.endsWith(annotatedSuffix) && !passedOver.test(basename(path));
}

function* filesIn(folder: string, visited: Set<string>, extensions: readonly string[]): Iterable<string> {
  // A link may lead back up, and an output folder may lie among the specs.
  if (visited.has(realpathSync(folder)) || existsSync(join(folder, manifestName))) return;
  visited.add(realpathSync(folder));
  for (const name of readdirSync(folder).sort(byText)) {
    const path = join(folder, name);
    if (name.startsWith('.') || name === 'node_modules') continue;
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) yield* filesIn(path, visited, extensions);
    else if (isSpecFile(name, extensions)) yield path;
  }
}

/**
 * The folder that places are relative to: `cwd`, or for specs outside it the nearest that holds them all.
 * The output names its workbooks, and may not depend on where on the machine they lie.
 */
export function baseFolder(paths: readonly string[], cwd: string): string {
  const absolute = paths.map((path) => resolve(cwd, path));
  const holdsAll = (folder: string): boolean =>
    absolute.map((path) => relative(folder, path)).every((path) => path.split(sep)[0] !== '..' && !isAbsolute(path));
  let folder = holdsAll(cwd) ? cwd : dirname(absolute[0] ?? cwd);
  while (!holdsAll(folder) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** The files that the paths stand for: sorted, relative to `cwd`, and with forward slashes. */
export function findSpecFiles(paths: readonly string[], cwd = process.cwd(), extensions = specExtensions): string[] {
  const visited = new Set<string>();
  const files = paths.flatMap((given) => {
    const path = resolve(cwd, given);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined)
      throw new UsageError(
        `${given} does not exist. Name a spec file or folder, or start a project with "hovedflow init".`,
      );
    if (stats.isDirectory()) return [...filesIn(path, visited, extensions)];
    // A shell's *.xlsx takes in the lock files too.
    if (basename(path).startsWith('~$')) return [];
    if (!hasExtension(path, extensions))
      throw new UsageError(`${given} is not a spec file, such as .xlsx, .csv or .json.`);
    return [path];
  });
  if (files.length === 0)
    throw new UsageError(`There are no spec files in ${paths.map((path) => `"${path}"`).join(', ')}.`);
  return [...new Set(files.map((path) => relative(cwd, path).replaceAll(sep, '/')))].sort(byText);
}
