import type { Mapping } from '../model/mapping.ts';
import type { Table } from '../model/table.ts';
import { anchorOf, pageIn } from './paths.ts';
import { formulaWords, ruleWords } from './rule-text.ts';
import type { Site } from './site.ts';

/** A part of a page: its name, any further text, and its anchor where that is not the page's prefix and the name. */
type Part = string | readonly [name: string, text: string, anchor?: string];

/** Read by search.js in the theme. */
type Entry = readonly [page: string, name: string, layer: string, text: string, parts: readonly Part[]];

function part(name: string, text: string, prefix: string): Part {
  const anchor = anchorOf(name);
  if (anchor !== name) return [name, text, prefix + anchor];
  return text === '' ? name : [name, text];
}

function joined(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}

function tableEntry(site: Site, table: Table): Entry {
  const columns = table.columns.map((column) =>
    part(column.name, joined(column.description, column.previousName), 'c-'),
  );
  return [pageIn(site.tableFolder(table.id)), site.tableName(table), table.layer, table.description, columns];
}

function mappingEntry(site: Site, mapping: Mapping): Entry {
  const { labels } = site;
  const { filter } = mapping;
  const parts: Part[] = [];
  for (const column of mapping.columns) {
    // A direct rule says nothing that its columns' names do not.
    const text = column.direct
      ? column.prose
      : joined(ruleWords(site, mapping, column), column.rule?.text, column.prose);
    if (text !== '') parts.push(part(column.name, text, 'r-'));
  }
  for (const { name, rule, prose } of mapping.virtuals) {
    parts.push([name, joined(formulaWords(site, mapping, rule), rule.text, prose), `v-${anchorOf(name)}`]);
  }
  if (filter !== undefined)
    parts.push([labels.filter_word, joined(formulaWords(site, mapping, filter, 'condition'), filter.text), 'primary']);
  for (const { source, conditions } of mapping.joins)
    parts.push([source.alias, joined(...conditions.map(({ text }) => text)), 'joins']);
  for (const { name, condition } of mapping.checks) {
    parts.push([name, joined(formulaWords(site, mapping, condition, 'condition'), condition.text), 'checks']);
  }
  const layer = site.table(mapping.destination)?.layer ?? '';
  return [
    pageIn(site.mappingFolder(mapping.name)),
    mapping.name,
    layer,
    joined(mapping.description, mapping.owner),
    parts,
  ];
}

/** A script and not JSON, since a page on file:// may not fetch. The data is a string because JSON.parse is faster. */
export function searchIndex(site: Site): string {
  const tables = [...site.model.tables.values()].map((table) => tableEntry(site, table));
  const mappings = [...site.model.mappings.values()].map((mapping) => mappingEntry(site, mapping));
  return `window.hovedflowIndex = JSON.parse(${JSON.stringify(JSON.stringify({ tables, mappings }))});\n`;
}
