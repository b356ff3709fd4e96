import { functions } from '../../dist/rules/functions.js';
import { dateStyles } from '../../dist/rules/styles.js';
import { dateParts } from '../../dist/rules/syntax.js';

const titles = {
  null: 'Choices and NULL',
  text: 'Text',
  number: 'Numbers',
  date: 'Dates',
  aggregate: 'Aggregates',
  window: 'Windows and hierarchies',
  load: 'The load and the clock',
};

const code = (text) => `\`${text}\``;

/** With its columns aligned, as the formatter wants them. */
function table(header, rows) {
  const lines = [header, ...rows].map((cells) => cells.map((cell) => cell.replaceAll('|', '\\|')));
  const widths = header.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines.map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}

function groupSection([group, title]) {
  const rows = Object.entries(functions)
    .filter(([, spec]) => spec.group === group)
    .map(([name, { usage, summary }]) => [code(`${name}(${usage})`), summary.en]);
  return `## ${title}\n\n${table(['Function', 'Result'], rows)}`;
}

export function functionsPage() {
  const parts = Object.entries(dateParts).map(([part, others]) => [code(part), others.map(code).join(', ')]);
  const styles = Object.entries(dateStyles).map(([style, form]) => [style, code(form)]);
  const sections = [
    '<!-- Generated from src/rules by `npm run docs`. -->\n# Functions',
    'The functions of the [rule language](rules.md). A function of single values gives NULL when an argument is NULL, unless its row says otherwise.',
    ...Object.entries(titles).map(groupSection),
    `## Date parts\n\nThe first argument of DATEPART, DATEADD and DATEDIFF, without quotes. Only DATEPART takes \`iso_week\`.`,
    table(['Part', 'Also written'], parts),
    '## Date styles\n\nThe third argument of CONVERT and TRY_CONVERT, from text to a date or back. A two-digit year is 1950 to 2049.',
    table(['Style', 'Form'], styles),
  ];
  return `${sections.join('\n\n')}\n`;
}
