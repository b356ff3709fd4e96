import { explain } from '../../diagnostics/diagnostic.ts';
import { oneLine } from '../../diagnostics/format.ts';
import { describePlace } from '../../diagnostics/place.ts';
import type { Language } from '../../language/language.ts';
import { differenceTable } from './difference-table.ts';
import type { ExampleResult } from './run.ts';

/** Where and why an example failed or was skipped. No lines for one that passed. */
export function explanation({ problem, difference }: ExampleResult, language: Language): string[] {
  if (problem === undefined) return [];
  const { message, fix } = explain(problem, language);
  const table = difference === undefined ? [] : ['', ...differenceTable(difference, language), ''];
  return [`${describePlace(problem.place)}: ${message}`, ...table, fix].map(oneLine);
}

export function countOf(results: readonly ExampleResult[], outcome: ExampleResult['outcome']): number {
  return results.filter((result) => result.outcome === outcome).length;
}

// XML cannot hold most control characters at all, not even escaped.
function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
}

function testCase(result: ExampleResult, language: Language): string {
  const { mapping, title, seconds, outcome, problem } = result;
  const start = `    <testcase classname="${escaped(mapping)}" name="${escaped(title)}" time="${seconds.toFixed(3)}"`;
  if (problem === undefined) return `${start}/>`;
  const tag = outcome === 'failed' ? 'failure' : 'skipped';
  const text = escaped(explanation(result, language).join('\n'));
  const detail = `<${tag} message="${escaped(explain(problem, language).message)}">${text}</${tag}>`;
  return `${start} file="${escaped(problem.place.file)}">\n      ${detail}\n    </testcase>`;
}

export function junitXml(results: readonly ExampleResult[], language: Language): string {
  const counts = `tests="${results.length}" failures="${countOf(results, 'failed')}" skipped="${countOf(results, 'skipped')}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="hovedflow" ${counts}>`,
    ...results.map((result) => testCase(result, language)),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
