import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { type Field, type MappingSpec, makeRow, type Row } from '../../formats/spec.ts';
import { answers, type JoinType, joinTypes, type LoadType, loadTypes } from '../../language/keywords.ts';
import { nameKey } from '../../language/text.ts';
import { columnName } from '../../rules/names.ts';
import { isFilled, isUsableName, readKeyword, terms } from './cells.ts';
import type { TableEntry, TableRegistry } from './registry.ts';

export interface SourceEntry {
  readonly alias: string;
  /** The alias stands in an Alias cell. */
  readonly hasOwnAlias?: boolean;
  readonly table: TableEntry;
  readonly field: Field;
}

export interface JoinOutline {
  readonly source: SourceEntry;
  readonly type: JoinType;
  readonly rows: readonly [Row<'joins'>, ...Row<'joins'>[]];
}

/** Which tables a mapping reads and fills: enough to put the mappings in order, before any rule is read. */
export interface Outline {
  readonly spec: MappingSpec;
  readonly name: string;
  draft: boolean;
  readonly loadType: LoadType | undefined;
  readonly primary: SourceEntry | undefined;
  readonly joins: readonly JoinOutline[];
  readonly sources: readonly SourceEntry[];
  readonly destination: TableEntry | undefined;
  /** Files a problem under this mapping. */
  readonly report: Report;
}

/** Fixed rows that stand alone name their own destination. */
function withPrimary(spec: MappingSpec): MappingSpec {
  const table = spec.fixedRows?.table;
  if (spec.primary !== undefined || !table?.text) return spec;
  return { ...spec, primary: makeRow('primary', table.place, { destinationTable: table }) };
}

export function outlineOf(written: MappingSpec, draft: boolean, registry: TableRegistry, report: Report): Outline {
  const spec = withPrimary(written);
  const { overview, primary: row } = spec;
  const name = overview.name.text;
  if (isFilled(overview.name, terms.mapping, report)) isUsableName(name, overview.name, report);
  isFilled(overview.loadType, terms.loadType, report);
  const loadType = readKeyword(overview.loadType, loadTypes, terms.loadType, report);

  let primary: SourceEntry | undefined;
  let destination: TableEntry | undefined;
  if (row === undefined) report(problem('mapping-without-primary', overview.name.place, { name }));
  else {
    const isCodeList = row.sourceTable.text === '' && spec.fixedRows !== undefined;
    if (!isCodeList && isFilled(row.sourceTable, terms.table, report)) {
      const table = registry.enter(row.sourceTable, row.sourceLayer, report);
      primary = table && { alias: table.name.name, table, field: row.sourceTable };
    }
    if (isFilled(row.destinationTable, terms.destinationTable, report)) {
      destination = registry.enter(row.destinationTable, row.destinationLayer, report);
    }
  }

  const joins = outlineJoins(spec.joins, primary, registry, report);
  const sources = [...(primary ? [primary] : []), ...joins.map((join) => join.source)];
  return { spec, name, draft, loadType, primary, joins, sources, destination, report };
}

interface JoinGroup {
  readonly table: TableEntry;
  readonly type: JoinType;
  readonly rows: [Row<'joins'>, ...Row<'joins'>[]];
  alias: string;
}

function groupJoinRows(rows: readonly Row<'joins'>[], registry: TableRegistry, report: Report): JoinGroup[] {
  const groups: JoinGroup[] = [];
  for (const row of rows) {
    const hasTable = isFilled(row.rightTable, terms.table, report);
    const table = hasTable ? registry.enter(row.rightTable, row.rightLayer, report) : undefined;
    isFilled(row.joinType, terms.joinType, report);
    const type = readKeyword(row.joinType, joinTypes, terms.joinType, report) ?? 'left';
    const alias = columnName(row.alias.text);
    if (table === undefined || (alias !== '' && !isUsableName(alias, row.alias, report))) continue;
    const group = groups.findLast(
      (known) =>
        known.table === table &&
        known.type === type &&
        [known.rows[0].order.text, ''].includes(row.order.text) &&
        (alias === '' || known.alias === '' || nameKey(known.alias) === nameKey(alias)),
    );
    if (group === undefined) groups.push({ table, type, rows: [row], alias });
    else {
      group.rows.push(row);
      group.alias ||= alias;
    }
  }
  return groups.sort((a, b) => Number(a.rows[0].order.text) - Number(b.rows[0].order.text) || 0);
}

function outlineJoins(
  rows: readonly Row<'joins'>[],
  primary: SourceEntry | undefined,
  registry: TableRegistry,
  report: Report,
): JoinOutline[] {
  const groups = groupJoinRows(rows, registry, report);
  const bareNames = [primary?.table, ...groups.map((group) => group.table)].map((table) =>
    nameKey(table?.name.name ?? ''),
  );
  const taken = new Set([nameKey(primary?.alias ?? '')]);
  return groups.flatMap(({ table, type, rows: joinRows, alias: given }, index) => {
    const [first] = joinRows;
    const bare = table.name.name;
    const readTwice = bareNames.indexOf(nameKey(bare)) !== bareNames.lastIndexOf(nameKey(bare));
    const alias = given || (readTwice ? `${bare}_${first.order.text || index + 1}` : bare);
    if (taken.has(nameKey(alias))) {
      report(problem('source-alias-taken', first.alias.place, { alias }));
      return [];
    }
    taken.add(nameKey(alias));
    return [{ source: { alias, hasOwnAlias: given !== '', table, field: first.rightTable }, type, rows: joinRows }];
  });
}

/** Asked once every mapping has named its tables, since any of them may be the one that gives the layer. */
export function keepsHistory({ spec, destination, loadType, report }: Outline, registry: TableRegistry): boolean {
  const { history } = spec.overview;
  const answer = readKeyword(history, answers, terms.history, report);
  if (loadType === 'step') {
    if (answer === 'yes') report(problem('step-extras', history.place, {}));
    return false;
  }
  const byLayer = destination !== undefined && registry.isHistoricalLayer(destination);
  if (byLayer && answer === 'no') {
    report(problem('history-layer-conflict', history.place, { layer: destination.layer?.text ?? '' }));
  }
  return byLayer || answer === 'yes';
}
