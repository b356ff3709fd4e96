import { problem } from '../../diagnostics/diagnostic.ts';
import type { DeclaredFunctions } from '../../rules/check.ts';
import type { Mapping } from '../mapping.ts';
import { type Body, readBody } from './body.ts';
import { readCheck } from './checks.ts';
import { shapers } from './destination.ts';
import { readExample } from './examples.ts';
import { settleTypes } from './infer-types.ts';
import { readFixedRows } from './literal-rows.ts';
import { checkLoad } from './load-checks.ts';
import type { Writers } from './order.ts';
import type { Outline } from './outline.ts';
import type { RemarkReader } from './remarks.ts';
import { checkSharing } from './sharing.ts';
import type { Warehouse } from './warehouse.ts';

export type Unprinted = Omit<Mapping, 'fingerprint'>;

/** Reads the rules table by table, so that each mapping sees the types of what it reads. */
export function readMappings(warehouse: Warehouse, functions: DeclaredFunctions, remarksOf: RemarkReader): Unprinted[] {
  const { writers, order, homeless, withHistory } = warehouse;
  const read = (outline: Outline): Body => readBody(outline, withHistory.has(outline), functions, remarksOf);
  const bodies = order.flatMap((table) => {
    const outlines = writers.get(table) ?? [];
    const own = outlines.map(read);
    const deciding = table.kind === 'step' ? outlines : shapers(outlines);
    const shaping = own.filter(({ context }) => deciding.includes(context.outline));
    settleTypes(table, shaping);
    checkSharing(table, shaping);
    table.key = shaping[0]?.sections.load.key ?? [];
    return own;
  });
  return [...bodies, ...homeless.map(read)].map((body) => finish(body, writers));
}

function finish(body: Body, writers: Writers): Unprinted {
  const { outline, remarksOf } = body.context;
  const { spec, name, draft, destination, loadType } = outline;
  checkSections(body);
  const table = loadType === 'step' ? undefined : destination;
  if (table) checkLoad(body, table);
  return {
    name,
    description: spec.overview.description.text,
    owner: spec.overview.owner.text,
    draft,
    destination: destination?.id,
    ...body.sections,
    checks: table ? spec.checks.map((row) => readCheck(row, body, table)) : [],
    fixedRows: table && spec.fixedRows && readFixedRows(spec.fixedRows, body, table),
    examples: table ? spec.examples.map((example) => readExample(example, outline, table, writers)) : [],
    remarks: { ...remarksOf(spec.overview), ...remarksOf(spec.primary) },
    place: spec.overview.name.place,
  };
}

/** A section that this kind of mapping cannot use is an error, never ignored. */
function checkSections({ context: { outline }, sections }: Body): void {
  const { spec, name, loadType, primary, report } = outline;
  const { place } = spec.overview.name;
  if (loadType === 'step') {
    const extras = [spec.checks[0]?.name, spec.fixedRows?.table, spec.examples[0]?.title];
    for (const extra of extras) if (extra) report(problem('step-extras', extra.place, {}));
  }
  if (spec.primary?.sourceTable.text === '' && spec.fixedRows !== undefined) {
    const filter = spec.primary.filter.text === '' ? undefined : spec.primary.filter;
    const needy = [filter, spec.joins[0]?.rightTable, spec.aggregations[0]?.column];
    for (const field of needy) if (field) report(problem('mapping-needs-source', field.place, { name }));
  }
  const fillsNothing = sections.columns.every((column) => column.name === sections.load.surrogateKey);
  if (fillsNothing && (primary || spec.fixedRows)) report(problem('mapping-without-columns', place, { name }));
}
