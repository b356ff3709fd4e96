import { type Diagnostic, isError, type Report } from '../diagnostics/diagnostic.ts';
import type { Spec } from '../formats/spec.ts';
import { byText } from '../language/text.ts';
import { declareFunctions } from '../rules/check.ts';
import { configFileName, type Settings } from '../settings/settings.ts';
import { once } from '../shared/memo.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Mapping } from './mapping.ts';
import { type Model, sourcesOf } from './model.ts';
import { readMappings, type Unprinted } from './resolve/mappings.ts';
import type { ColumnEntry, TableEntry } from './resolve/registry.ts';
import { remarkReader } from './resolve/remarks.ts';
import { reportSensitiveSlips } from './resolve/sensitive-slips.ts';
import { outlineWarehouse } from './resolve/warehouse.ts';
import { hideDraftExamples, spreadSensitivity } from './sensitivity.ts';
import type { Column, Table, TableId } from './table.ts';

export interface Built {
  /** Where there are errors it may be incomplete anywhere, and no SQL may be made from it. */
  readonly model: Model;
  readonly diagnostics: readonly Diagnostic[];
}

export interface BuildOptions {
  /** Treats a mapping with errors as a draft. */
  readonly drafts?: boolean | undefined;
  /** What reading the files found. A draft's errors become warnings, like the model's own. */
  readonly found?: readonly Diagnostic[];
  /** Further checks, which only a model without errors is put to. */
  readonly check?: (model: Model) => readonly Diagnostic[];
}

export function buildModel(spec: Spec, settings: Settings, options: BuildOptions = {}): Built {
  const drafts = new Set<string>();
  let { found = [] } = options;
  for (;;) {
    const built = attempt(spec, settings, drafts, { ...options, found });
    const causes = built.diagnostics.filter((each) => isError(each) && each.mapping !== undefined);
    const before = drafts.size;
    for (const { mapping = '' } of causes) drafts.add(mapping);
    if (!options.drafts || drafts.size === before) return built;
    // Some checks pass over drafts, and the page must still say why the mapping became one.
    found = [...found, ...causes];
  }
}

function attempt(
  spec: Spec,
  settings: Settings,
  drafts: ReadonlySet<string>,
  { found = [], check }: BuildOptions,
): Built {
  const all = [...found];
  const report: Report = (diagnostic) => all.push(diagnostic);
  const functions = declareFunctions(settings.functions, { file: configFileName }, report);
  const warehouse = outlineWarehouse(spec, settings, drafts, report);
  const read = readMappings(warehouse, functions, remarkReader(spec, settings, report));
  spreadSensitivity(warehouse.registry.tables, read);
  reportSensitiveSlips(warehouse.registry.tables, read, report);
  const unprinted = read.map((mapping) => hideDraftExamples(mapping, warehouse.registry.tables));

  const tables = finishTables(warehouse.registry.tables, unprinted);
  const mappings = new Map<string, Mapping>();
  for (const mapping of unprinted) {
    // `check` needs none, and `serve` one. Those of steps are taken now, or a long chain of them would recurse.
    const fingerprint = once(() => fingerprintOf(mapping, { settings, tables, mappings }));
    if (mapping.load.type === 'step') fingerprint();
    mappings.set(mapping.name, {
      ...mapping,
      get fingerprint() {
        return fingerprint();
      },
    });
  }
  const model = { settings, language: settings.lang ?? spec.language ?? 'en', tables, mappings };

  const softened = (diagnostic: Diagnostic): Diagnostic => {
    const isDraft = diagnostic.mapping !== undefined && mappings.get(diagnostic.mapping)?.draft;
    return isDraft && isError(diagnostic) ? { ...diagnostic, severity: 'warning' } : diagnostic;
  };
  const own = all.map(softened);
  const further = own.some(isError) ? [] : (check?.(model) ?? []).map(softened);
  return { model, diagnostics: inReadingOrder([...own, ...further]) };
}

function finishColumn(entry: ColumnEntry): Column {
  const { name, type, typeFrom, typeAlsoFrom, required, sensitive, description, previousName, generated, place } =
    entry;
  return { name, type, typeFrom, typeAlsoFrom, required, sensitive, description, previousName, generated, place };
}

function finishTables(entries: ReadonlyMap<TableId, TableEntry>, mappings: readonly Unprinted[]): Map<TableId, Table> {
  const tables = new Map<TableId, Table & { writers: string[]; readers: string[] }>();
  for (const entry of [...entries.values()].sort((a, b) => byText(a.id, b.id))) {
    const columns = [...entry.columns.values()].map(finishColumn);
    tables.set(entry.id, { ...entry, layer: entry.layer?.text ?? '', columns, writers: [], readers: [] });
  }
  for (const mapping of mappings) {
    tables.get(mapping.destination ?? '')?.writers.push(mapping.name);
    for (const id of new Set(sourcesOf(mapping).map(({ table }) => table))) tables.get(id)?.readers.push(mapping.name);
  }
  return tables;
}

/** A cell that several rows take their table from is reported once. */
function inReadingOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const distinct = new Map(diagnostics.map((each) => [JSON.stringify(each), each]));
  return [...distinct.values()].sort(
    ({ place: a }, { place: b }) =>
      byText(a.file, b.file) ||
      byText(a.sheet ?? '', b.sheet ?? '') ||
      (a.row ?? 0) - (b.row ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}
