import { byText } from '../language/text.ts';
import { sourcesOf } from '../model/model.ts';
import type { Table, TableId } from '../model/table.ts';
import { groupBy } from '../shared/memo.ts';
import type { Html } from './html.ts';
import { counted } from './labels.ts';
import { pageIn } from './paths.ts';
import { type Arrow, type Box, bounded, drawPicture } from './picture.ts';
import type { Site } from './site.ts';

export interface Layer {
  readonly name: string;
  readonly tables: readonly Table[];
}

/** For each layer, the others that its mappings read. */
type SourceLayers = ReadonlyMap<string, ReadonlySet<string>>;

const mostPictures = 4;

export function layerTitle(site: Site, layer: string): string {
  return layer === '' ? site.labels.no_layer : layer;
}

/** Layers are free text, so their order is that of the data: by how many loads lie behind their tables, on average. */
function layersInOrder({ model }: Site): Layer[] {
  const depths = new Map<TableId | undefined, number>();
  for (const mapping of model.mappings.values()) {
    // A code list has no source, and so says nothing of where its layer lies.
    if (mapping.primary === undefined) continue;
    const depth = 1 + Math.max(...sourcesOf(mapping).map((source) => depths.get(source.table) ?? 0));
    depths.set(mapping.destination, Math.max(depth, depths.get(mapping.destination) ?? 0));
  }
  const meanDepth = (tables: readonly Table[]): number => {
    const known = tables.flatMap((table) => depths.get(table.id) ?? []);
    return known.reduce((sum, depth) => sum + depth, 0) / Math.max(1, known.length);
  };
  return [...groupBy(model.tables.values(), (table) => table.layer)]
    .map(([name, tables]) => ({ name, tables, depth: meanDepth(tables) }))
    .sort((a, b) => a.depth - b.depth || byText(a.name, b.name));
}

function sourceLayersOf(site: Site): SourceLayers {
  const sourceLayers = new Map<string, Set<string>>();
  for (const mapping of site.model.mappings.values()) {
    const to = site.table(mapping.destination)?.layer;
    if (to === undefined) continue;
    const sources = sourceLayers.get(to) ?? new Set();
    sourceLayers.set(to, sources);
    for (const source of sourcesOf(mapping)) sources.add(site.table(source.table)?.layer ?? to);
    sources.delete(to);
  }
  return sourceLayers;
}

/** The layers that data flows between, directly or not, the largest group first. */
export function layerGroups(site: Site): Layer[][] {
  const layers = layersInOrder(site);
  const groups = new Map(layers.map(({ name }) => [name, name]));
  for (const [to, sources] of sourceLayersOf(site)) {
    const merged = new Set([to, ...sources].map((name) => groups.get(name)));
    const lead = groups.get(to) ?? to;
    for (const [name, group] of groups) if (merged.has(group)) groups.set(name, lead);
  }
  return [...groupBy(layers, ({ name }) => groups.get(name)).values()].sort((a, b) => b.length - a.length);
}

/** For the front page. Flows that share no layer are drawn apart, so that their arrows do not cross. */
export function layerPictures(site: Site, groups: readonly Layer[][]): Html {
  const sourceLayers = sourceLayersOf(site);
  const rows =
    groups.length > mostPictures
      ? [...groups.slice(0, mostPictures - 1), groups.slice(mostPictures - 1).flat()]
      : groups;
  return rows.map((row) => layerPicture(site, row, sourceLayers)).join('');
}

function layerPicture(site: Site, layers: readonly Layer[], sourceLayers: SourceLayers): Html {
  const { labels } = site;
  const ranks = new Map<string, number>();
  const arrows: Arrow[] = [];
  for (const { name } of layers) {
    const sources = [...(sourceLayers.get(name) ?? [])];
    ranks.set(
      name,
      sources.reduce((rank, source) => Math.max(rank, (ranks.get(source) ?? -1) + 1), 0),
    );
    for (const source of sources) arrows.push([site.layerFolder(source), site.layerFolder(name)]);
  }
  const boxOf = ({ name, tables }: Layer): Box => ({
    key: site.layerFolder(name),
    caption: tables.length === 1 ? labels.one_table : counted(labels.n_tables, tables.length),
    name: layerTitle(site, name),
    href: pageIn(site.layerFolder(name)),
    style: 'mapping',
  });
  const columns = [...groupBy(layers, (layer) => ranks.get(layer.name) ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => bounded(labels, column, boxOf, pageIn('mappings')));
  return drawPicture(labels.layer_flow, columns, arrows);
}
