import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Mapping, Rule } from '../model/mapping.ts';
import { findColumn, type Model, present } from '../model/model.ts';
import type { Table, TableId } from '../model/table.ts';
import { printTableName } from '../model/table-name.ts';
import { groupBy, memo } from '../shared/memo.ts';
import { escaped, type Html, link, wrappable } from './html.ts';
import { type Labels, labelsIn } from './labels.ts';
import { anchorOf, pageIn, slugsOf } from './paths.ts';

/** What every page may know of the whole. */
export interface Site {
  readonly model: Model;
  readonly labels: Labels;
  readonly problems: readonly Diagnostic[];
  /** The plain words of the rules described so far, which chains and the search repeat. */
  readonly words: Map<Rule, string>;
  problemsOf(mapping: Mapping): readonly Diagnostic[];
  mappingFolder(name: string): string;
  tableFolder(id: TableId): string;
  layerFolder(layer: string): string;
  tableName(table: Table): string;
  /** A draft may name a table that the model lacks. */
  table(id: TableId | undefined): Table | undefined;
}

/** The front matter of a page, for the layout of that name. Its keys are in lower case, as Hugo folds them. */
export interface Page {
  readonly layout: 'home' | 'mapping' | 'table' | 'column' | 'list' | 'issues';
  readonly title: string;
  readonly data: object;
}

/** All pages about one thing lie at this depth, so the links in a piece of markup hold on any of them. */
export const detailRoot = '../../';

export function siteOf(model: Model, diagnostics: readonly Diagnostic[]): Site {
  const tables = [...model.tables.values()];
  const folders = (parent: string, names: Iterable<string>): ((name: string) => string) => {
    const slugs = slugsOf(names);
    return memo((name) => `${parent}/${present(slugs.get(name), `a page for ${name}`)}`);
  };
  // Notes are advice to the author, and may name columns that are not published.
  const problems = diagnostics.filter((diagnostic) => diagnostic.severity !== 'note');
  const byMapping = groupBy(problems, (problem) => problem.mapping);
  return {
    model,
    labels: labelsIn(model.language),
    problems,
    words: new Map(),
    problemsOf: (mapping) => byMapping.get(mapping.name) ?? [],
    mappingFolder: folders('mappings', model.mappings.keys()),
    tableFolder: folders('tables', model.tables.keys()),
    layerFolder: folders('layers', new Set(tables.map((table) => table.layer))),
    tableName: memo((table: Table) => printTableName(table.name)),
    table: (id) => (id === undefined ? undefined : model.tables.get(id)),
  };
}

export function mappingHref(site: Site, name: string, root = detailRoot): string {
  return root + pageIn(site.mappingFolder(name));
}

export function tableHref(site: Site, id: TableId, root = detailRoot): string {
  return root + pageIn(site.tableFolder(id));
}

export function mappingLink(site: Site, name: string, root = detailRoot): Html {
  return link(mappingHref(site, name, root), wrappable(name));
}

export function tableLink(site: Site, id: TableId | undefined, root = detailRoot): Html {
  const table = site.table(id);
  return table === undefined ? '' : link(tableHref(site, table.id, root), wrappable(site.tableName(table)));
}

export function layerText(site: Site, id: TableId | undefined): Html {
  return escaped(site.table(id)?.layer ?? '');
}

/** A link where the table has the column, and else the bare text. */
export function columnLink(site: Site, id: TableId | undefined, name: string, text = name): Html {
  const table = site.table(id);
  const column = table && findColumn(table, name);
  if (table === undefined || column === undefined) return wrappable(text);
  return link(`${tableHref(site, table.id)}#c-${anchorOf(column.name)}`, wrappable(text));
}
