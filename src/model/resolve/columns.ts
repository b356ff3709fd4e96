import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { describePlace } from '../../diagnostics/place.ts';
import type { Field, Row } from '../../formats/spec.ts';
import type { Role } from '../../language/keywords.ts';
import { nameKey } from '../../language/text.ts';
import { columnName, splitName } from '../../rules/names.ts';
import { parseFormula } from '../../rules/parse.ts';
import type { ColumnRule, Mapping } from '../mapping.ts';
import { printTableName } from '../table-name.ts';
import { isFilledDown, isUsableName } from './cells.ts';
import { type Context, distinctColumns, type Input, trace } from './context.ts';
import type { Outline } from './outline.ts';
import { readRoles } from './roles.ts';
import { hasFormula, readRule, type WrittenRule } from './rule-cell.ts';
import { namesTable, reference } from './sources.ts';

/** A column's rule, with what the later checks need of its row. */
export interface Filled {
  readonly column: ColumnRule;
  readonly row: Row<'rules'> | undefined;
  readonly inputs: readonly Input[];
}

export type RowKind = 'column' | 'star' | 'virtual' | 'listing';

export function kindOf(row: Row<'rules'>): RowKind {
  if (row.destinationColumn.text === '*') return 'star';
  if (row.destinationColumn.text !== '') return 'column';
  if (row.sourceColumn.text === '*') return 'star';
  return hasFormula(row) ? 'virtual' : 'listing';
}

/** The cells that name what a mapping fills, before any rule is read. A code list's are its fixed rows' headers. */
export function destinationCells({ spec, primary }: Outline): { field: Field; row?: Row<'rules'> }[] {
  const ruled = spec.rules.filter((row) => kindOf(row) === 'column');
  const cells = ruled.map((row) => ({ field: row.destinationColumn, row }));
  if (primary !== undefined || spec.fixedRows === undefined) return cells;
  const named = new Set(cells.map(({ field }) => nameKey(columnName(field.text))));
  const others = spec.fixedRows.columns.filter(({ text }) => !named.has(nameKey(columnName(text))));
  return [...cells, ...others.map((field) => ({ field }))];
}

export function checkNamesDestination(field: Field, { destination, spec }: Outline, report: Report): void {
  if (destination === undefined || field.text === '' || field.text === spec.primary?.destinationTable.text) return;
  if (namesTable(splitName(field.text) ?? [field.text], destination.name)) return;
  report(
    problem('destination-differs', field.place, { table: field.text, destination: printTableName(destination.name) }),
  );
}

const noRule: WrittenRule = { rule: undefined, direct: false, prose: '' };

export function readColumns(context: Context): Filled[] {
  const { outline, report } = context;
  const filled = new Map<string, Filled>();
  const add = (field: Field, name: string, written: WrittenRule, roles: readonly Role[], row?: Row<'rules'>): void => {
    const key = nameKey(name);
    const other = filled.get(key)?.column.place;
    if (other) {
      report(problem('column-filled-twice', field.place, { name, other: describePlace(other) }));
      return;
    }
    const { inputs, volatile } = trace(context, written.rule?.expr);
    const column: ColumnRule = {
      name: outline.destination?.columns.get(key)?.name ?? name,
      source: sourceCells(context, row, written, inputs),
      rule: written.rule,
      direct: written.direct,
      prose: written.prose,
      roles,
      inputs: distinctColumns(inputs),
      volatile,
      remarks: context.remarksOf(row),
      place: field.place,
    };
    filled.set(key, { column, row, inputs });
  };

  for (const { field, row } of destinationCells(outline)) {
    const name = columnName(field.text);
    if (!isUsableName(name, field, report)) continue;
    const roles = row ? readRoles(row.role, report) : [];
    add(field, name, row ? ruleOfColumn(row, name, roles, context) : noRule, roles, row);
  }
  const explicit = new Set(filled.keys());
  for (const row of outline.spec.rules.filter((each) => kindOf(each) === 'star')) {
    for (const { source, column } of starred(row, context).filter((each) => !explicit.has(nameKey(each.column.name)))) {
      const rule = { text: '', expr: reference(source, column), place: row.sourceColumn.place };
      add(row.sourceColumn, column.name, { rule, direct: true, prose: '' }, []);
    }
  }
  return [...filled.values()];
}

function ruleOfColumn(row: Row<'rules'>, name: string, roles: readonly Role[], context: Context): WrittenRule {
  const { outline, report } = context;
  if (!isFilledDown(row.destinationTable, row.destinationColumn))
    checkNamesDestination(row.destinationTable, outline, report);
  const isCodeList = outline.spec.primary?.sourceTable.text === '' && outline.spec.fixedRows !== undefined;
  if (roles.includes('surrogateKey') || isCodeList) {
    const written = [row.sourceColumn, row.expression].find(({ text }) => text !== '');
    if (written && isCodeList) report(problem('mapping-needs-source', written.place, { name: outline.name }));
    else if (written) report(problem('surrogate-with-rule', written.place, {}));
    else if (isFormula(row.rule))
      report(
        problem(isCodeList ? 'mapping-needs-source' : 'surrogate-with-rule', row.rule.place, { name: outline.name }),
      );
    return { ...noRule, prose: hasFormula(row) ? row.rule.text : '' };
  }
  const written = readRule(row, context);
  if (written.rule === undefined) report(problem('column-without-rule', row.destinationColumn.place, { name }));
  return written;
}

function isFormula(field: Field): boolean {
  const parsed = field.text === '' ? undefined : parseFormula(field);
  return parsed !== undefined && 'formula' in parsed && parsed.formula.kind !== 'name';
}

function sourceCells(
  { listed }: Context,
  row: Row<'rules'> | undefined,
  { direct, rule }: WrittenRule,
  [input]: readonly Input[],
): ColumnRule['source'] {
  if (direct && input && rule?.expr?.kind === 'column')
    return { table: input.source.table.id, column: input.column.name };
  return {
    table: row && listed.get(row.sourceColumn)?.source?.table.id,
    column: columnName(row?.sourceColumn.text ?? ''),
  };
}

function starred(row: Row<'rules'>, { outline, formulas: { sources }, report }: Context): Input[] {
  const { sourceLayer, sourceTable, sourceColumn, destinationColumn } = row;
  if (outline.loadType !== 'step' || sourceColumn.text !== '*' || hasFormula(row)) {
    report(problem('column-star', (sourceColumn.text === '*' ? sourceColumn : destinationColumn).place, {}));
    return [];
  }
  const source = sourceTable.text === '' ? outline.primary : sources.inCell(sourceTable, sourceLayer);
  if (source === undefined) return [];
  const columns = sources.knownColumns(source);
  const table = printTableName(source.table.name);
  if (columns.length === 0) report(problem('column-star-empty', sourceColumn.place, { table }));
  return columns.map((column) => ({ source, column }));
}

/** The rows that only list a source column. */
export function readListings({ outline, listed, report }: Context): Mapping['listed'] {
  return outline.spec.rules.flatMap((row) => {
    const kind = kindOf(row);
    if (kind === 'column') return [];
    const extra = [row.dataType, row.role, row.previousName].find(({ text }) => text !== '');
    if (extra) report(problem('virtual-extras', extra.place, {}));
    if (kind !== 'listing') return [];
    if (row.rule.text !== '') report(problem('virtual-unnamed', row.destinationColumn.place, {}));
    const table = listed.get(row.sourceColumn)?.source?.table.id;
    return table === undefined
      ? []
      : { table, column: columnName(row.sourceColumn.text), place: row.sourceColumn.place };
  });
}
