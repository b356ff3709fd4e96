import { diffArrays } from 'diff';
import { definitionQuery } from '../sql/deploy/catalogue.ts';
import type { MarkedRoutine, Release } from '../sql/deploy/release.ts';
import type { Connection } from './connection.ts';

export interface EditedLine {
  /** The side that alone has this line. */
  readonly side: 'generated' | 'database';
  /** From 1, in that side's text; on PostgreSQL in the routine's body. */
  readonly line: number;
  /** Missing where the routine holds sensitive values. */
  readonly text: string | undefined;
}

const linesOf = (text: string): string[] =>
  text
    .replaceAll('\r', '')
    .replace(/^\n+|\n+$/g, '')
    .split('\n');

function differing(generated: string, stored: string, isShown: boolean): EditedLine[] {
  const next = { generated: 1, database: 1 };
  // SQL Server stores ALTER as CREATE.
  const key = (line: string): string => line.replace(/^ALTER PROC/, 'CREATE PROC');
  const comparator = (a: string, b: string): boolean => key(a) === key(b);
  return diffArrays(linesOf(generated), linesOf(stored), { comparator }).flatMap(({ added, removed, value }) => {
    const side = added ? 'database' : 'generated';
    const first = next[side];
    if (!added) next.generated += value.length;
    if (!removed) next.database += value.length;
    if (!added && !removed) return [];
    return value.map((text, i): EditedLine => ({ side, line: first + i, text: isShown ? text : undefined }));
  });
}

/** PostgreSQL keeps a body as it was written, but spells the clauses before it anew. */
function bodyOf(definition: string): string {
  const tag = /\$\w*\$(?=;?\s*$)/.exec(definition)?.[0];
  return tag ? definition.slice(definition.indexOf(tag) + tag.length, definition.lastIndexOf(tag)) : definition;
}

async function linesOfRoutine(connection: Connection, release: Release, routine: MarkedRoutine): Promise<EditedLine[]> {
  const [row] = await connection.query(definitionQuery(routine, release.dialect));
  const stored = String(row?.definition ?? '');
  // A load's text for reading lacks the definition only where it masks something.
  const load = [...release.loads.values()].find(({ routines }) => routines.some(({ name }) => name === routine.name));
  const isShown = load?.routines.every(({ definition }) => load.text.includes(definition)) ?? true;
  if (connection.dialect === 'sqlserver') return differing(routine.definition, stored, isShown);
  return differing(bodyOf(routine.definition), bodyOf(stored), isShown);
}

/** How the routines of a name, as the comparison gives it, differ from the generated text. */
export async function editedLines(connection: Connection, release: Release, name: string): Promise<EditedLine[]> {
  const schema = release.dialect.fit(release.settings.procedures.schema);
  const lines: EditedLine[] = [];
  for (const routine of release.routineGroups.flat().filter((one) => `${schema}.${one.name}` === name)) {
    lines.push(...(await linesOfRoutine(connection, release, routine)));
  }
  return lines;
}
