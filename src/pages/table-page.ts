import type { Column, Table } from '../model/table.ts';
import { printType } from '../rules/types.ts';
import { memo } from '../shared/memo.ts';
import { chainBack, chainForward, type Reach } from './chains.ts';
import { columnGraph, type Node } from './column-graph.ts';
import { escaped, type Html, link, markdown } from './html.ts';
import { layerTitle } from './layers.ts';
import { tablePicture } from './neighbourhood.ts';
import { mostOrigins, originFinder } from './origins.ts';
import { anchorOf, pageIn, slugsOf } from './paths.ts';
import { detailRoot, mappingLink, type Page, type Site, tableLink } from './site.ts';

const reachOnTablePage: Reach = { hops: 8, lines: 24 };
const reachOnColumnPage: Reach = { hops: 30, lines: 1000 };

/** A table with more readers than this gives each column a page of its own for all that it affects. */
const mostInlineReaders = 20;

const generatedLabels = { surrogateKey: 'surrogate_key', validFrom: 'valid_from', validTo: 'valid_to' } as const;

function note(text: string): Html {
  return `<li class='note'>${text}`;
}

function tagsOf({ labels }: Site, table: Table, column: Column): string[] {
  const tags = [
    table.key.includes(column.name) && labels.key,
    column.required && labels.required,
    column.sensitive && labels.sensitive,
    column.previousName !== undefined && `${labels.previous_name}: ${column.previousName}`,
  ];
  return tags.filter((tag) => tag !== false);
}

/** The pages of the tables, and of the columns of much-read tables, by folder. */
export function tablePages(site: Site): Map<string, () => Page> {
  const { labels, model } = site;
  const nodeOf = columnGraph(site);
  const originsOf = originFinder(model);
  const description = memo(markdown);
  const muchRead = [...model.tables.values()].filter((table) => table.readers.length > mostInlineReaders);
  const columnKey = (table: Table, column: Column): string => `${table.id}.[${column.name}]`;
  const columnSlugs = slugsOf(muchRead.flatMap((table) => table.columns.map((column) => columnKey(table, column))));
  const columnFolder = (table: Table, column: Column): string => `columns/${columnSlugs.get(columnKey(table, column))}`;

  const back = (column: Column, node: Node, reach: Reach): Html => {
    const { html, isCut } = chainBack(node, reach, labels);
    if (html === '' && column.generated !== undefined) return note(labels[generatedLabels[column.generated]]);
    if (html === '') return note(node.table.kind === 'source' ? labels.is_origin : labels.not_filled);
    if (!isCut) return html;
    const origins = originsOf(node);
    const items = origins.slice(0, mostOrigins).map((origin) => `<li>${origin.html}`);
    return `${html}${note(`${labels.origin}:`)}<ul>${items.join('')}${origins.length > mostOrigins ? note(labels.among_others) : ''}</ul>`;
  };
  const forward = (node: Node, reach: Reach): Html =>
    chainForward(node, reach, labels).html || note(labels.affects_nothing);

  const columnRow = (table: Table, column: Column): object => {
    const node = nodeOf(table, column);
    const tags = tagsOf(site, table, column);
    const hasOwnPage = table.readers.length > mostInlineReaders && node.targets.length + node.uses.length > 0;
    return {
      id: `c-${anchorOf(column.name)}`,
      name: column.name,
      type: column.type ? printType(column.type) : column.typeFrom && labels.type_as_source,
      tags: tags.length === 0 ? undefined : tags,
      description: description(column.description) || undefined,
      back: back(column, node, reachOnTablePage),
      forward: hasOwnPage
        ? `<li class='use'>${link(detailRoot + pageIn(columnFolder(table, column)), labels.all_uses)}`
        : forward(node, reachOnTablePage),
    };
  };

  const tablePage = (table: Table): Page => ({
    layout: 'table',
    title: site.tableName(table),
    data: {
      layer: link(detailRoot + pageIn(site.layerFolder(table.layer)), escaped(layerTitle(site, table.layer))),
      is_source: table.kind === 'source',
      is_step: table.kind === 'step',
      is_draft: table.kind === 'destination' && !table.deployed,
      history: table.history,
      description: markdown(table.description),
      picture: tablePicture(site, table),
      writers: table.writers.map((name) => mappingLink(site, name)),
      readers: table.readers.map((name) => mappingLink(site, name)),
      columns: table.columns.map((column) => columnRow(table, column)),
    },
  });

  const columnPage = (table: Table, column: Column): Page => ({
    layout: 'column',
    title: `${site.tableName(table)}.${column.name}`,
    data: {
      table: tableLink(site, table.id),
      description: description(column.description),
      back: back(column, nodeOf(table, column), reachOnTablePage),
      forward: forward(nodeOf(table, column), reachOnColumnPage),
    },
  });

  const pages = new Map<string, () => Page>();
  for (const table of model.tables.values()) pages.set(site.tableFolder(table.id), () => tablePage(table));
  for (const table of muchRead) {
    for (const column of table.columns) pages.set(columnFolder(table, column), () => columnPage(table, column));
  }
  return pages;
}
