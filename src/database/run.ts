import type { Mapping } from '../model/mapping.ts';
import { type Model, sourcesOf, stepsBehind, tableOf } from '../model/model.ts';
import { feedersOf } from '../model/select.ts';
import { messageOf } from './address.ts';
import type { Connection } from './connection.ts';
import { isRefusal, type LoadOptions, type LoadResult, runLoad } from './load.ts';

export type RunOutcome = { readonly mapping: string; readonly seconds: number } & (
  | ({ readonly outcome: 'succeeded' | 'previewed' } & LoadResult)
  | { readonly outcome: 'refused' | 'failed' | 'skipped' | 'cancelled'; readonly message: string }
);

export interface RunOptions extends LoadOptions {
  /** Once aborted, no more loads start. The caller cancels the running one. */
  readonly signal?: AbortSignal;
  readonly onStart?: (mapping: Mapping) => void;
}

const missingProcedure = ['2812', '42883', '3F000'];
// Errors whose text can only hold names: a missing object or permission, a deadlock, a full disk, a lost connection.
const withoutValues = /^(20[78]|229|1205|1105|9002|(08|28|40|42|53|57)\w{3})$/;

function touchesSensitive(model: Model, mapping: Mapping): boolean {
  const read = [...stepsBehind(model, mapping), mapping].flatMap(sourcesOf).map((source) => source.table);
  return [...read, mapping.destination].some((id) => tableOf(model, id).columns.some((column) => column.sensitive));
}

function failureText(model: Model, mapping: Mapping, error: unknown): string {
  const { number, code } = error as { number?: unknown; code?: unknown };
  const engineCode = String(number ?? (/^[0-9A-Z]{5}$/.test(String(code)) ? code : ''));
  if (missingProcedure.includes(engineCode)) return `${messageOf(error)} (has the mapping been deployed?)`;
  if (engineCode === '' || withoutValues.test(engineCode) || !touchesSensitive(model, mapping)) return messageOf(error);
  return `The database gave error ${engineCode}. Its text may quote a sensitive value: call the procedure yourself to see it.`;
}

async function runOne(
  connection: Connection,
  model: Model,
  mapping: Mapping,
  options: RunOptions,
): Promise<RunOutcome> {
  const start = performance.now();
  const timed = () => ({ mapping: mapping.name, seconds: Math.round(performance.now() - start) / 1000 });
  try {
    const result = await runLoad(connection, model, mapping, options);
    return { ...timed(), outcome: options.preview ? 'previewed' : 'succeeded', ...result };
  } catch (error) {
    if (isRefusal(error)) return { ...timed(), outcome: 'refused', message: messageOf(error) };
    if (options.signal?.aborted)
      return { ...timed(), outcome: 'cancelled', message: 'What was unfinished is rolled back.' };
    return { ...timed(), outcome: 'failed', message: failureText(model, mapping, error) };
  }
}

/** Runs the mappings' procedures in the order given. A failure skips only the loads that read what it should have filled. */
export async function* runMappings(
  connection: Connection,
  model: Model,
  mappings: readonly Mapping[],
  options: RunOptions = {},
): AsyncGenerator<RunOutcome> {
  // For each mapping that did not load, the one whose failure is the cause.
  const causes = new Map<Mapping, string>();
  for (const mapping of mappings) {
    const feeders = [...stepsBehind(model, mapping), mapping].flatMap((reader) => feedersOf(model, reader));
    const cause = feeders.map((feeder) => causes.get(feeder)).find((name) => name !== undefined);
    if (cause !== undefined || options.signal?.aborted) {
      if (cause !== undefined) causes.set(mapping, cause);
      const message = cause === undefined ? 'The run was cancelled.' : `It depends on ${cause}.`;
      yield { mapping: mapping.name, seconds: 0, outcome: 'skipped', message };
      continue;
    }
    options.onStart?.(mapping);
    const outcome = await runOne(connection, model, mapping, options);
    if ('message' in outcome && !options.preview) causes.set(mapping, mapping.name);
    yield outcome;
  }
}
