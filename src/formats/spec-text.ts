import { createHash } from 'node:crypto';
import { oneLine } from '../diagnostics/format.ts';
import { blockWords, type Header, headers, sectionTitles } from '../language/headers.ts';
import type { Language } from '../language/language.ts';
import { byText } from '../language/text.ts';
import {
  type DataBlock,
  type Field,
  type MappingSpec,
  type Row,
  type Section,
  type Spec,
  sectionFields,
} from './spec.ts';

/** Cells that read as one: a layer, a table and a column, or a whole comparison. */
const titles: { readonly [S in Section]: string } = {
  overview: '{name}',
  primary: '{sourceLayer} {sourceTable} → {destinationLayer} {destinationTable}',
  joins:
    '{leftLayer} {leftTable} {leftColumn} {leftExpression} {operator} {rightLayer} {rightTable} {rightColumn} {rightExpression}',
  aggregations: '{layer} {table} {column}',
  rules: '{destinationLayer} {destinationTable} {destinationColumn} ← {sourceLayer} {sourceTable} {sourceColumn}',
  checks: '{name}',
  tables: '{layer} {table} {column}',
};

const flat = (text: string): string => oneLine(text.replaceAll('\n', ' ⏎ '));

function rowLines<S extends Section>(section: S, row: Row<S>, language: Language): string[] {
  const cells: Readonly<Record<string, Field>> = row as Record<string, Field>;
  const labels: Readonly<Record<string, Header>> = headers[section];
  const title = titles[section].replace(/\{(\w+)\} ?/g, (_, field: string) =>
    cells[field]?.text ? `${cells[field].text} ` : '',
  );
  const fields: readonly string[] = sectionFields[section];
  const own = fields
    .filter((field) => !titles[section].includes(`{${field}}`))
    .map((field) => [labels[field]?.[language], cells[field]?.text]);
  const remarks = Object.entries(row.remarks ?? {}).sort(([a], [b]) => byText(a, b));
  const details = [...own, ...remarks].flatMap(([label, text]) => (text ? `  ${label}: ${text}` : []));
  return [title.trim(), ...details].map(flat);
}

function sectionLines<S extends Section>(section: S, rows: readonly Row<S>[], language: Language): string[] {
  const lines = rows.flatMap((row) => rowLines(section, row, language));
  return lines.length === 0
    ? []
    : [`  ${sectionTitles.spell(section, language)}`, ...lines.map((line) => `    ${line}`)];
}

/**
 * One file cannot tell which values are sensitive, since another may declare them, so none is shown.
 * The checksum is of the whole block, and just long enough to show that something changed.
 */
function blockLine(word: string, { table, columns, rows }: DataBlock): string {
  const values = JSON.stringify(rows.map((row) => row.map(({ text }) => text)));
  const checksum = createHash('sha256').update(values).digest('hex').slice(0, 4);
  return flat(`${word} ${table.text} (${columns.map(({ text }) => text).join(', ')}) × ${rows.length} #${checksum}`);
}

function mappingLines(mapping: MappingSpec, language: Language): string[] {
  const [name, ...details] = rowLines('overview', mapping.overview, language);
  const { primary, fixedRows } = mapping;
  return [
    `${headers.overview.name[language]} ${name}`,
    ...details,
    ...sectionLines('primary', primary ? [primary] : [], language),
    ...sectionLines('joins', mapping.joins, language),
    ...sectionLines('aggregations', mapping.aggregations, language),
    ...sectionLines('rules', mapping.rules, language),
    ...sectionLines('checks', mapping.checks, language),
    ...(fixedRows ? [`  ${blockLine(blockWords.spell('fixedRows', language), fixedRows)}`] : []),
    ...mapping.examples.flatMap(({ title, blocks }) => [
      `  ${blockWords.spell('example', language)} ${flat(title.text)}`,
      ...blocks.map((block) => `    ${blockLine(blockWords.spell(block.kind, language), block)}`),
    ]),
  ];
}

/** A Spec as text for a line diff. It has no cell addresses, and each mapping starts in the margin, where git looks for a heading. */
export function specText({ mappings, tables }: Spec, language: Language): string {
  const sorted = mappings.toSorted((a, b) => byText(a.overview.name.text, b.overview.name.text));
  const declared = sectionLines('tables', tables, language).map((line) => line.slice(2));
  const parts = [...sorted.map((mapping) => mappingLines(mapping, language)), declared];
  return parts.flatMap((lines) => (lines.length === 0 ? [] : `${lines.join('\n')}\n`)).join('\n');
}
