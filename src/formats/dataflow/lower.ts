import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Language } from '../../language/language.ts';
import type { Settings } from '../../settings/settings.ts';
import { type MappingSpec, makeMapping, type Spec } from '../spec.ts';
import { linkNodes, registersInOrder } from './graph.ts';
import type { Dataflow } from './nodes.ts';
import type { Output } from './outputs.ts';
import { Round } from './round.ts';
import type { Table } from './term.ts';
import { Warehouse } from './warehouse.ts';
import { overviewOf, writeMapping } from './write-mapping.ts';

/** A page that names the dataset and says why it is not loaded. */
function recipeDrafts({ file, recipeOutputs }: Dataflow, language: Language, report: Report): MappingSpec[] {
  return recipeOutputs.map(({ node, alias }) => {
    const reason = problem('dataflow-recipe', { file, node }, {}, { mapping: alias });
    report(reason);
    return makeMapping(overviewOf({ name: alias, isStep: false, place: reason.place }, [], [reason], language));
  });
}

/** Readers are written first, so that a step delivers only the columns that are read. */
function writeMappings(outputs: readonly Output[], language: Language, report: Report): MappingSpec[] {
  const read = new Map<Table, Set<string>>();
  const written = outputs.toReversed().map((output) => {
    const all = [...output.columns];
    const wanted = output.isStep ? all.filter(([name]) => read.get(output.destination)?.has(name)) : all;
    // Its rows count even where none of its values do.
    const columns = new Map(wanted.length > 0 ? wanted : all.slice(0, 1));
    const { mapping, used, reasons } = writeMapping({ ...output, columns }, language);
    for (const { source, column } of used)
      read.set(source.table, (read.get(source.table) ?? new Set<string>()).add(column));
    for (const reason of reasons) report({ ...reason, mapping: output.name });
    return mapping;
  });
  return written.reverse();
}

/** Lowers a project's dataflows together, since one may read what another, or one of the `others`, loads. */
export function lowerDataflows(dataflows: readonly Dataflow[], others: Spec, settings: Settings, report: Report): Spec {
  const { variables, waiveRowSecurity } = settings.dataflows;
  const vertices = dataflows.flatMap((dataflow) => linkNodes(dataflow, variables, report));
  const objects = vertices.flatMap(({ node }) => (node.action === 'digest' ? [node.parameters.object] : []));
  const warehouse = new Warehouse(others, settings.defaultSchema, objects);
  const registers = registersInOrder(vertices);

  // A dataset's columns may be learnt from a node further on, and must then pass through the nodes before it.
  let round: Round;
  let known: number;
  do {
    known = warehouse.columnCount();
    round = new Round(registers, warehouse, waiveRowSecurity);
  } while (round.readsOpenDataset && warehouse.columnCount() > known);

  for (const warning of [...warehouse.warnings, ...round.warnings]) report(warning);
  const language = settings.lang ?? others.language ?? 'en';
  const recipes = dataflows.flatMap((dataflow) => recipeDrafts(dataflow, language, report));
  const mappings = [...writeMappings(round.outputs.all, language, report), ...recipes];
  return { mappings, tables: warehouse.declarations(new Set(round.registered.keys())) };
}
