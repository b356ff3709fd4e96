import { byText, nameKey } from '../language/text.ts';
import type { Mapping } from '../model/mapping.ts';
import type { Table } from '../model/table.ts';
import { groupBy } from '../shared/memo.ts';
import { type Grid, gridOf } from './grid.ts';
import { escaped } from './html.ts';
import { type Layer, layerTitle } from './layers.ts';
import { loadTypeText } from './mapping-sections.ts';
import { pageIn, rootFrom, slugsOf } from './paths.ts';
import { layerText, mappingLink, type Page, type Site, tableLink } from './site.ts';

/** A part of the warehouse with a page of its own, so that lists can be filtered without JavaScript. */
interface Selection {
  readonly folder: string;
  readonly title: string;
  readonly mappings: readonly Mapping[];
  readonly tables?: readonly Table[];
}

export interface Facet {
  readonly label: string;
  readonly selections: readonly Selection[];
}

const mostChoices = 40;

export function facetsOf(site: Site, layers: readonly Layer[]): Facet[] {
  const { labels, model } = site;
  const byLayer = groupBy(model.mappings.values(), (mapping) => site.table(mapping.destination)?.layer);
  const selectionsBy = (parent: string, titleOf: (mapping: Mapping) => string): Selection[] => {
    const groups = groupBy(model.mappings.values(), titleOf);
    groups.delete('');
    const slugs = slugsOf(groups.keys());
    return [...groups]
      .sort(([a], [b]) => byText(nameKey(a), nameKey(b)))
      .map(([title, mappings]) => ({ folder: `${parent}/${slugs.get(title)}`, title, mappings }));
  };
  const layerSelections = layers.map(({ name, tables }) => ({
    folder: site.layerFolder(name),
    title: layerTitle(site, name),
    mappings: byLayer.get(name) ?? [],
    tables,
  }));
  const facets = [
    { label: labels.layer, selections: layerSelections },
    { label: labels.load_type, selections: selectionsBy('load-types', (mapping) => loadTypeText(site, mapping)) },
    { label: labels.owner, selections: selectionsBy('owners', (mapping) => mapping.owner) },
  ];
  return facets.filter((facet) => facet.selections.length > 0);
}

/** Only the full list of mappings shows every choice, or a thousand owners would each list a thousand. */
export function facetLinks(facets: readonly Facet[], folder: string): object[] {
  return facets.map(({ label, selections }) => ({
    label,
    choices: selections.slice(0, folder === 'mappings' ? undefined : mostChoices).map((selection) => ({
      title: selection.title,
      href: rootFrom(folder) + pageIn(selection.folder),
      count: (folder === 'tables' ? selection.tables : selection.mappings)?.length,
      current: selection.folder === folder,
    })),
    more: folder !== 'mappings' && selections.length > mostChoices,
  }));
}

export function mappingsGrid(site: Site, mappings: Iterable<Mapping>, root: string): Grid | undefined {
  const { labels } = site;
  const sorted = [...mappings].sort((a, b) => byText(nameKey(a.name), nameKey(b.name)));
  return gridOf(sorted, [
    { header: labels.mapping, style: 'name', cell: (mapping) => mappingLink(site, mapping.name, root) },
    { header: labels.layer, optional: true, cell: (mapping) => layerText(site, mapping.destination) },
    { header: labels.destination_table, style: 'table', cell: (mapping) => tableLink(site, mapping.destination, root) },
    { header: labels.load_type, cell: (mapping) => loadTypeText(site, mapping) },
    { header: labels.owner, optional: true, cell: (mapping) => escaped(mapping.owner) },
    { header: labels.status, optional: true, cell: (mapping) => (mapping.draft ? `<mark>${labels.draft}</mark>` : '') },
    { header: labels.columns, cell: (mapping) => String(mapping.columns.length) },
  ]);
}

function tablesGrid(site: Site, tables: Iterable<Table>, root: string): Grid | undefined {
  const { labels } = site;
  const kinds = { source: labels.source_table, destination: labels.destination_table, step: labels.step_kind };
  return gridOf(
    [...tables].sort((a, b) => byText(a.id, b.id)),
    [
      { header: labels.table, style: 'name', cell: (table) => tableLink(site, table.id, root) },
      { header: labels.layer, optional: true, cell: (table) => escaped(table.layer) },
      { header: labels.table_kind, cell: (table) => kinds[table.kind] },
      { header: labels.columns, cell: (table) => String(table.columns.length) },
      { header: labels.loaded_by, cell: (table) => String(table.writers.length) },
      { header: labels.read_by, cell: (table) => String(table.readers.length) },
    ],
  );
}

export function listPages(site: Site, facets: readonly Facet[]): Map<string, () => Page> {
  const { labels, model } = site;
  const selections: (Selection & { label?: string })[] = [
    { folder: 'mappings', title: labels.mappings, mappings: [...model.mappings.values()] },
    { folder: 'tables', title: labels.tables, mappings: [], tables: [...model.tables.values()] },
    ...facets.flatMap(({ label, selections }) => selections.map((selection) => ({ label, ...selection }))),
  ];
  return new Map(
    selections.map(({ folder, title, label, mappings, tables = [] }) => [
      folder,
      () => ({
        layout: 'list',
        title,
        data: {
          label,
          facets: facetLinks(folder === 'tables' ? facets.slice(0, 1) : facets, folder),
          mappings: mappingsGrid(site, mappings, rootFrom(folder)),
          tables: tablesGrid(site, tables, rootFrom(folder)),
        },
      }),
    ]),
  );
}
