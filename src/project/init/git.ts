import { spawnSync } from 'node:child_process';
import { diffDriver } from './files.ts';

export type GitOutcome = 'configured' | 'kept' | 'unavailable';

/** Makes `git diff` show workbooks as text, in the folder's repository or in a new one. */
export function setUpGitDiff(dir: string, script: string): GitOutcome {
  const git = (...args: string[]): boolean => spawnSync('git', args, { cwd: dir, stdio: 'ignore' }).status === 0;
  const key = `diff.${diffDriver}.textconv`;
  if (git('config', '--get', key)) return 'kept';
  // By its path, since it may not be on PATH. Git gives the command to a POSIX shell, on Windows too.
  const command = `node '${script.replaceAll('\\', '/').replaceAll("'", "'\\''")}' diff --text`;
  const hasRepository = git('rev-parse', '--git-dir') || git('init');
  return hasRepository && git('config', '--local', key, command) ? 'configured' : 'unavailable';
}
