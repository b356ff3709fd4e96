import { spawnSync } from 'node:child_process';
import { posix, relative, resolve, sep } from 'node:path';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { isSpecFile } from '../files.ts';
import { manifestName } from '../output/manifest.ts';

/** No shell, and paths that are never patterns. */
function git(...args: string[]): { output: Buffer } | { fault: string } {
  const { status, stdout, stderr, error } = spawnSync('git', ['--literal-pathspecs', ...args], { maxBuffer: 2 ** 28 });
  return status === 0 ? { output: stdout } : { fault: error?.message ?? stderr.toString().trim().split('\n')[0] ?? '' };
}

function output(...args: string[]): Buffer {
  const result = git(...args);
  if ('fault' in result) throw new UsageError(`git could not read the revision (${result.fault}).`);
  return result.output;
}

export function portablePath(path: string): string {
  return relative('.', resolve(path)).replaceAll(sep, '/') || '.';
}

/** The files of a commit. Paths are relative to the working folder. */
export class Revision {
  readonly #tree: string;

  constructor(name: string) {
    const result = git('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{tree}`);
    if ('fault' in result) {
      throw new UsageError(
        `${name} is neither a file, a folder nor a git revision${result.fault ? ` (${result.fault})` : ''}.`,
      );
    }
    this.#tree = result.output.toString().trim();
  }

  files(paths: readonly string[]): string[] {
    const entries = output('ls-tree', '-r', '-z', this.#tree, '--', ...paths.map(portablePath))
      .toString()
      .split('\0');
    return entries.flatMap((entry) => /^\d+ blob \w+\t(.*)$/s.exec(entry)?.[1] ?? []);
  }

  /** Those that `findSpecFiles` would give in a checkout. */
  specFiles(paths: readonly string[]): string[] {
    const roots = paths.map(portablePath);
    const files = this.files(paths);
    const outputs = files
      .filter((file) => posix.basename(file) === manifestName)
      .map((file) => `${posix.dirname(file)}/`);
    const isVisibleFrom = (root: string, file: string): boolean =>
      !posix
        .relative(root, file)
        .split('/')
        .some((name) => name.startsWith('.') || name === 'node_modules');
    return files.filter(
      (file) =>
        isSpecFile(file) &&
        roots.some((root) => isVisibleFrom(root, file)) &&
        !outputs.some((folder) => file.startsWith(folder)),
    );
  }

  /** As a checkout would have it, which matters where workbooks are kept in Git LFS. */
  read(file: string): Buffer {
    return output('cat-file', '--filters', `${this.#tree}:./${file}`);
  }
}
