import type { LoadFinding, LoadOptions } from '../database/load.ts';
import { type RunOutcome, runMappings } from '../database/run.ts';
import { oneLine } from '../diagnostics/format.ts';
import { UsageError } from '../diagnostics/usage-error.ts';
import { hasProcedure } from '../model/model.ts';
import { selectMappings } from '../model/select.ts';
import { type DatabaseOptions, interrupted, withDatabase } from './database.ts';
import { paint, printJson, progress } from './report.ts';

interface RunOptions extends DatabaseOptions, LoadOptions {
  readonly select?: readonly string[] | undefined;
}

const shownRows = 5;
const number = (value: number): string => value.toLocaleString('en');

function isFine(outcome: RunOutcome): boolean {
  return 'findings' in outcome && !outcome.findings.some((finding) => finding.refuses);
}

function findingLines({ message, refuses, rows }: LoadFinding): string[] {
  const label = refuses ? paint('red', 'would refuse:') : paint('yellow', 'warning:');
  const shown = rows.slice(0, shownRows).filter((row) => Object.keys(row).length > 0);
  return [`${label} ${oneLine(message)}`, ...shown.map((row) => `  ${JSON.stringify(row)}`)];
}

function textOf(outcome: RunOutcome, position: string, width: number): string {
  const colour = outcome.outcome === 'skipped' ? 'yellow' : isFine(outcome) ? 'green' : 'red';
  const start = `${position}  ${paint(colour, outcome.outcome.padEnd(9))}  ${outcome.mapping.padEnd(width)}`;
  if ('message' in outcome) return `${start}  ${oneLine(outcome.message)}`;
  const { rowsRead, rowsInserted, rowsUpdated, rowsRemoved, seconds, findings } = outcome;
  const counts = `${number(rowsRead)} read, ${number(rowsInserted)} inserted, ${number(rowsUpdated)} updated, ${number(rowsRemoved)} removed`;
  const indent = ' '.repeat(position.length + 2);
  return [`${start}  ${counts} (${seconds.toFixed(1)} s)`, ...findings.flatMap(findingLines)].join(`\n${indent}`);
}

function summaryOf(outcomes: readonly RunOutcome[]): string {
  const counts = new Map<string, number>();
  for (const { outcome } of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return `${[...counts].map(([outcome, count]) => `${count} ${outcome}`).join(', ')}.`;
}

export function run(paths: string[], options: RunOptions): Promise<number> {
  return withDatabase(paths, options, async ({ connection, model, signal }) => {
    const mappings = selectMappings(model, options.select).filter(hasProcedure);
    if (mappings.length === 0) throw new UsageError('Nothing to run: drafts and steps have no procedure.');
    const width = Math.max(...mappings.map(({ name }) => name.length));
    const outcomes: RunOutcome[] = [];
    const total = String(mappings.length);
    const position = (): string => `${String(outcomes.length + 1).padStart(total.length)}/${total}`;
    const onStart = ({ name }: { name: string }): void => progress(`${position()}  running    ${name}`);
    for await (const outcome of runMappings(connection, model, mappings, { ...options, signal, onStart })) {
      progress('');
      if (options.format !== 'json') console.log(textOf(outcome, position(), width));
      outcomes.push(outcome);
    }
    const ok = outcomes.every(isFine);
    if (options.format === 'json') printJson({ ok, loads: outcomes });
    else console.error(summaryOf(outcomes));
    if (ok) return 0;
    return signal.aborted ? interrupted : 1;
  });
}
