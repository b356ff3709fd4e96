import type { Model } from '../model/model.ts';
import { reviewFiles, type SqlFile } from './deploy/files.ts';
import { listsOf } from './deploy/lists.ts';
import { releaseOf } from './deploy/release.ts';
import { scriptOf, scriptParts } from './deploy/scripts.ts';
import type { Dialect } from './dialect.ts';
import type { LoadSql } from './routine.ts';

export interface EmittedSql {
  /** With their paths under sql/. Each is made when it is reached. */
  files(): Iterable<SqlFile>;
  /** By the name of each mapping that has a procedure. */
  readonly loads: Map<string, LoadSql>;
}

export function emitSql(model: Model, dialect: Dialect): EmittedSql {
  const release = releaseOf(model, dialect);
  function* files(): Iterable<SqlFile> {
    yield* reviewFiles(release);
    const lists = listsOf(release);
    for (const purpose of ['deploy', 'drift'] as const) yield [`${purpose}.sql`, scriptParts(release, purpose, lists)];
  }
  return { files, loads: release.loads };
}

/** The text of deploy.sql. */
export function deployScript(model: Model, dialect: Dialect): string {
  return scriptOf(releaseOf(model, dialect), 'deploy');
}
