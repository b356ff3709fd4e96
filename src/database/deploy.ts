import type { Model } from '../model/model.ts';
import { type DifferenceKind, type Effect, refusal } from '../plan/deploy/differences.ts';
import { type Release, releaseOf } from '../sql/deploy/release.ts';
import { scriptOf } from '../sql/deploy/scripts.ts';
import { dialectOf } from '../sql/dialect.ts';
import { messageOf } from './address.ts';
import type { Connection } from './connection.ts';
import { type EditedLine, editedLines } from './edits.ts';

/** A row of the comparison between the workbooks and a database. */
export interface Difference {
  /** What a deployment does about it. */
  readonly effect: Effect;
  readonly kind: DifferenceKind;
  readonly object: string;
  readonly column: string | undefined;
  readonly message: string;
  /** Of a routine that was edited by hand. */
  readonly lines?: readonly EditedLine[];
}

export interface Deployment {
  readonly deployed: boolean;
  /** What was changed and noted, or else the causes that stopped it. */
  readonly differences: readonly Difference[];
}

async function differencesFrom(connection: Connection, script: string): Promise<Difference[]> {
  return (await connection.runScript(script)).map((row) => ({
    effect: row.effect as Effect,
    kind: row.kind as DifferenceKind,
    object: String(row.object_name),
    column: row.column_name ? String(row.column_name) : undefined,
    message: String(row.difference),
  }));
}

function releaseFor(connection: Connection, model: Model): Release {
  return releaseOf(model, dialectOf(connection.dialect, model.settings));
}

/** Runs drift.sql. */
export async function findDrift(connection: Connection, model: Model): Promise<Difference[]> {
  const release = releaseFor(connection, model);
  const differences: Difference[] = [];
  for (const found of await differencesFrom(connection, scriptOf(release, 'drift'))) {
    const isEdited = found.kind === 'routine-edited';
    differences.push(isEdited ? { ...found, lines: await editedLines(connection, release, found.object) } : found);
  }
  return differences;
}

/** Runs deploy.sql. Rejects with the engine's error where a step fails; the database is then as it was. */
export async function deploy(connection: Connection, model: Model): Promise<Deployment> {
  const release = releaseFor(connection, model);
  try {
    return { deployed: true, differences: await differencesFrom(connection, scriptOf(release, 'deploy')) };
  } catch (error) {
    if (!messageOf(error).startsWith(refusal)) throw error;
    // The drivers give no rows from a batch that ends in an error.
    const differences = await differencesFrom(connection, scriptOf(release, 'drift'));
    return { deployed: false, differences: differences.filter(({ effect }) => effect === 'stop') };
  }
}
