import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { driverOf } from '../database/address.ts';
import { countOf, explanation, junitXml } from '../database/examples/report.ts';
import { type ExampleResult, runExamples } from '../database/examples/run.ts';
import { words } from '../database/examples/words.ts';
import { openScratch } from '../database/scratch.ts';
import { asJson, oneLine } from '../diagnostics/format.ts';
import { cellAddress } from '../diagnostics/place.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import type { Language } from '../language/language.ts';
import type { Mapping } from '../model/mapping.ts';
import type { Model } from '../model/model.ts';
import { selectMappings } from '../model/select.ts';
import type { ProjectOptions } from './options.ts';
import { openProject } from './project.ts';
import { diagnosticsJson, paint, printJson, progress } from './report.ts';

export interface TestOptions extends ProjectOptions {
  readonly db?: string;
  readonly select?: string[];
  readonly junit?: string;
}

const marks = {
  passed: ['green', '✓'],
  failed: ['red', '✗'],
  skipped: ['yellow', '-'],
} as const;

function printResult(result: ExampleResult, language: Language): void {
  const [colour, mark] = marks[result.outcome];
  const details = explanation(result, language).map((line) => `    ${line}`.trimEnd());
  console.log([`${paint(colour, mark)} ${result.mapping}: ${oneLine(result.title)}`, ...details].join('\n'));
}

function summary(results: readonly ExampleResult[], url: string, language: Language): string {
  if (results.length === 0) return words.none[language];
  const engine = { pglite: words.embedded[language], pg: 'PostgreSQL', mssql: 'SQL Server' }[driverOf(url)];
  const counts = (['passed', 'failed', 'skipped'] as const).map(
    (outcome) => `${countOf(results, outcome)} ${words[outcome][language]}`,
  );
  return `\n${words.examples[language]} ${engine}: ${counts.join(', ')}.`;
}

function resultJson({ problem, difference, ...result }: ExampleResult, language: Language): object {
  const rows = difference?.rows.map(({ expected, found, differing, places }) => ({
    expected,
    found,
    differing: differing.map((i) => difference.columns[i]),
    cells: places.flatMap((place) => cellAddress(place) ?? []),
  }));
  return { ...result, problem: problem && asJson(problem, language), columns: difference?.columns, rows };
}

async function collect(
  url: string,
  model: Model,
  mappings: readonly Mapping[],
  onResult: (result: ExampleResult) => void,
): Promise<ExampleResult[]> {
  const results: ExampleResult[] = [];
  if (mappings.every(({ examples }) => examples.length === 0)) return results;
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
  };
  // Ending at once would leave the scratch database on the server.
  const signals = driverOf(url) === 'pglite' ? [] : (['SIGINT', 'SIGTERM'] as const);
  for (const signal of signals) process.once(signal, interrupt);
  progress(words.preparing[model.language]);
  const scratch = await openScratch(url).finally(() => progress(''));
  try {
    for await (const result of runExamples(scratch, model, mappings)) {
      if (isInterrupted) throw new UsageError('Interrupted before all the examples had run.');
      results.push(result);
      onResult(result);
    }
    return results;
  } finally {
    await scratch.close();
    for (const signal of signals) process.off(signal, interrupt);
  }
}

export async function run(paths: string[], options: TestOptions): Promise<number> {
  const url = options.db ?? (process.env.HOVEDFLOW_DB || 'pglite:');
  const project = await openProject(paths, options);
  if (project === undefined) return 1;
  const { model, diagnostics } = project;
  const { language } = model;
  const isJson = options.format === 'json';
  const results = await collect(url, model, selectMappings(model, options.select), (result) => {
    if (!isJson) printResult(result, language);
  });

  const ok = countOf(results, 'failed') === 0;
  if (isJson) {
    const examples = results.map((result) => resultJson(result, language));
    printJson({ ok, examples, diagnostics: diagnosticsJson(diagnostics, language) });
  } else console.log(summary(results, url, language));
  if (options.junit !== undefined) {
    await mkdir(dirname(options.junit), { recursive: true });
    await writeFile(options.junit, junitXml(results, language));
  }
  return ok ? 0 : 1;
}
