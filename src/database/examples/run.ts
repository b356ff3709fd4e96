import { type Diagnostic, problem } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/usage-error.ts';
import type { Localized } from '../../language/language.ts';
import type { Example, Mapping } from '../../model/mapping.ts';
import { type Model, stepsBehind, tableOf } from '../../model/model.ts';
import { printTableName } from '../../model/table-name.ts';
import { formulasOf } from '../../plan/query/formulas.ts';
import type { Expr } from '../../rules/tree.ts';
import { children } from '../../rules/walk.ts';
import { type Dialect, dialectOf } from '../../sql/dialect.ts';
import { dialectProblems } from '../../sql/dialect-problems.ts';
import { messageOf } from '../address.ts';
import type { Connection } from '../connection.ts';
import { isRefusal, runLoad } from '../load.ts';
import { batchesOf, tablesBehind } from './batches.ts';
import type { Difference } from './difference.ts';
import { Sandbox } from './sandbox.ts';
import { words } from './words.ts';

interface Verdict {
  readonly outcome: 'passed' | 'failed' | 'skipped';
  /** Why it failed or was skipped. */
  readonly problem?: Diagnostic;
  readonly difference?: Difference;
}

/** It holds no value of a sensitive column. */
export interface ExampleResult extends Verdict {
  readonly mapping: string;
  readonly title: string;
  readonly seconds: number;
}

function declaredCalls(node: Expr): string[] {
  return node.kind === 'declaredCall' ? [`${node.schema}.${node.name}`] : children(node).flatMap(declaredCalls);
}

/** Why the mapping's examples cannot run on this engine, if they cannot. */
function obstacle(model: Model, mapping: Mapping, dialect: Dialect): Diagnostic | undefined {
  if (mapping.draft) return problem('example-in-draft', mapping.place, {});
  const members = [...stepsBehind(model, mapping), mapping];
  for (const { expr, place } of members.flatMap(formulasOf)) {
    const [name] = declaredCalls(expr);
    if (name !== undefined) return problem('example-needs-function', place, { name });
  }
  return dialectProblems({ ...model, mappings: new Map(members.map((member) => [member.name, member])) }, dialect)[0];
}

async function judge(sandbox: Sandbox, model: Model, mapping: Mapping, example: Example): Promise<Verdict> {
  const tables = tablesBehind(sandbox.model, mapping);
  const hasSecrets = tables.some(({ columns }) => columns.some(({ sensitive }) => sensitive));
  const causeOf = (error: unknown): string | Localized =>
    hasSecrets && !isRefusal(error) ? words.withheld : messageOf(error);
  const nameOf = (id: string): string => printTableName(tableOf(model, id).name);

  await sandbox.empty(tables);
  for (const { given, expected } of example.rounds) {
    for (const rows of given) {
      try {
        await sandbox.replace(rows);
      } catch (error) {
        const args = { table: nameOf(rows.table), cause: causeOf(error) };
        return { outcome: 'failed', problem: problem('example-rows-refused', rows.place, args) };
      }
    }
    try {
      await runLoad(sandbox.connection, sandbox.model, mapping);
    } catch (error) {
      return { outcome: 'failed', problem: problem('example-load-failed', expected.place, { cause: causeOf(error) }) };
    }
    const difference = await sandbox.compare(expected);
    if (difference.rows.length > 0) {
      const place = difference.rows[0]?.places[0] ?? expected.place;
      return {
        outcome: 'failed',
        problem: problem('example-differs', place, { table: nameOf(expected.table) }),
        difference,
      };
    }
  }
  return { outcome: 'passed' };
}

/**
 * Runs the mappings' examples through their generated procedures, and gives each result as it comes.
 * The connection must be to a scratch database: tables of the model's names are created, emptied and dropped in it.
 */
export async function* runExamples(
  scratch: Connection,
  model: Model,
  mappings: readonly Mapping[],
): AsyncGenerator<ExampleResult> {
  const dialect = dialectOf(scratch.dialect, model.settings);
  const runnable: Mapping[] = [];
  for (const mapping of mappings.filter(({ examples }) => examples.length > 0)) {
    const found = obstacle(model, mapping, dialect);
    if (found === undefined) runnable.push(mapping);
    else {
      const skipped = { mapping: mapping.name, seconds: 0, outcome: 'skipped', problem: found } as const;
      yield* mapping.examples.map(({ title }) => ({ ...skipped, title }));
    }
  }
  for (const batch of batchesOf(model, runnable)) {
    const sandbox = new Sandbox(scratch, batch.model);
    await sandbox.install().catch((error: unknown) => {
      throw new UsageError(`Cannot deploy to the scratch database: ${messageOf(error)}`);
    });
    for (const mapping of batch.tested) {
      for (const example of mapping.examples) {
        const start = performance.now();
        const verdict = await judge(sandbox, model, mapping, example);
        yield { mapping: mapping.name, title: example.title, seconds: (performance.now() - start) / 1000, ...verdict };
      }
    }
    await sandbox.remove();
  }
}
