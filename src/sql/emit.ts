import type { Model } from '../model/model.ts';
import { reviewFiles } from './deploy/files.ts';
import { listsOf } from './deploy/lists.ts';
import { releaseOf } from './deploy/release.ts';
import { scriptOf } from './deploy/scripts.ts';
import type { Dialect } from './dialect.ts';
import type { LoadSql } from './routine.ts';

export interface EmittedSql {
  /** By path under sql/. */
  readonly files: Map<string, string>;
  /** By the name of each mapping that has a procedure. */
  readonly loads: Map<string, LoadSql>;
}

export function emitSql(model: Model, dialect: Dialect): EmittedSql {
  const release = releaseOf(model, dialect);
  const lists = listsOf(release);
  const files = new Map([
    ['deploy.sql', scriptOf(release, 'deploy', lists)],
    ['drift.sql', scriptOf(release, 'drift', lists)],
    ...reviewFiles(release),
  ]);
  return { files, loads: release.loads };
}

/** The text of deploy.sql. */
export function deployScript(model: Model, dialect: Dialect): string {
  return scriptOf(releaseOf(model, dialect), 'deploy');
}
