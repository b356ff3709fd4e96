import { type Diagnostic, problem, type Report } from '../../diagnostics/diagnostic.ts';
import { describePlace } from '../../diagnostics/place.ts';
import type { MappingSpec, Spec } from '../../formats/spec.ts';
import { statuses } from '../../language/keywords.ts';
import { byText, nameKey } from '../../language/text.ts';
import type { Settings } from '../../settings/settings.ts';
import { printTableName } from '../table-name.ts';
import { readKeyword, terms } from './cells.ts';
import { outlineDestination, outlineSource, shapers } from './destination.ts';
import { fillingOrder, type Writers } from './order.ts';
import { keepsHistory, type Outline, outlineOf } from './outline.ts';
import { type TableEntry, TableRegistry } from './registry.ts';

/** The tables and the mappings between them, before any rule is read. */
export interface Warehouse {
  readonly registry: TableRegistry;
  readonly writers: Writers;
  /** The filled tables, each after those that it is made from. */
  readonly order: readonly TableEntry[];
  /** Mappings that name no usable destination. */
  readonly homeless: readonly Outline[];
  readonly withHistory: ReadonlySet<Outline>;
}

const ownNames = ['LoadAll', 'StartLoad', 'LoadLog', 'LoadWatermark'].map(nameKey);

export function outlineWarehouse(
  spec: Spec,
  settings: Settings,
  drafts: ReadonlySet<string>,
  report: Report,
): Warehouse {
  const registry = new TableRegistry(settings);
  if (Object.values(settings.layers).some(({ database }) => database !== undefined)) noteLayers(spec, registry);
  for (const row of spec.tables) registry.declare(row, report);

  const outlines = distinctMappings(spec, report).map((mapping) => {
    const { name, status } = mapping.overview;
    const own: Report = (found: Diagnostic) => report({ ...found, mapping: name.text });
    const draft = readKeyword(status, statuses, terms.status, own) === 'draft' || drafts.has(name.text);
    if (ownNames.includes(nameKey(settings.procedures.prefix + name.text))) {
      own(problem('mapping-name-reserved', name.place, { name: name.text }));
    }
    return outlineOf(mapping, draft, registry, own);
  });

  const writers = new Map<TableEntry, Outline[]>();
  for (const outline of outlines) {
    const { destination } = outline;
    if (destination !== undefined) writers.set(destination, [...(writers.get(destination) ?? []), outline]);
  }
  for (const [table, own] of writers) table.kind = shapers(own)[0]?.loadType === 'step' ? 'step' : 'destination';
  const order = fillingOrder(writers);
  const withHistory = new Set(outlines.filter((outline) => keepsHistory(outline, registry)));

  for (const table of order) {
    const own = writers.get(table) ?? [];
    for (const outline of own) inheritDraft(outline, writers);
    table.deployed = table.kind === 'destination' && own.some(({ draft }) => !draft);
    table.history = shapers(own).some((outline) => withHistory.has(outline));
    outlineDestination(table, own, settings);
  }
  for (const table of registry.tables.values()) if (table.kind === 'source') outlineSource(table, settings);
  for (const outline of outlines.filter(({ draft }) => !draft)) warnOfDraftTables(outline, writers);
  return { registry, writers, order, homeless: outlines.filter(({ destination }) => !destination), withHistory };
}

function noteLayers(spec: Spec, registry: TableRegistry): void {
  for (const { table, layer } of spec.tables) registry.noteLayer(table, layer);
  for (const { primary, joins } of spec.mappings) {
    if (primary) registry.noteLayer(primary.sourceTable, primary.sourceLayer);
    if (primary) registry.noteLayer(primary.destinationTable, primary.destinationLayer);
    for (const { rightTable, rightLayer } of joins) registry.noteLayer(rightTable, rightLayer);
  }
}

/** By name, so that nothing depends on which file a mapping stands in. */
function distinctMappings(spec: Spec, report: Report): MappingSpec[] {
  const byName = new Map<string, MappingSpec>();
  for (const mapping of spec.mappings) {
    const { text: name, place } = mapping.overview.name;
    const other = byName.get(nameKey(name))?.overview.name.place;
    if (other === undefined) byName.set(nameKey(name), mapping);
    else report(problem('mapping-duplicate', place, { name, other: describePlace(other) }));
  }
  return [...byName].sort(([a], [b]) => byText(a, b)).map(([, mapping]) => mapping);
}

function inheritDraft(outline: Outline, writers: Writers): void {
  if (outline.draft) return;
  const source = outline.sources.find(
    ({ table }) => table.kind === 'step' && writers.get(table)?.some(({ draft }) => draft),
  );
  if (source === undefined) return;
  outline.draft = true;
  const args = { name: outline.name, step: printTableName(source.table.name) };
  outline.report(problem('mapping-needs-draft', source.field.place, args));
}

function warnOfDraftTables({ sources, report }: Outline, writers: Writers): void {
  for (const { table, field } of sources) {
    if (table.kind !== 'destination' || table.deployed) continue;
    const other = writers.get(table)?.[0]?.name ?? '';
    report(problem('destination-only-draft', field.place, { table: printTableName(table.name), other }));
  }
}
