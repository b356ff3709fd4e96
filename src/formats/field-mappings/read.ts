import { isError, problem, type Report } from '../../diagnostics/diagnostic.ts';
import { describePlace } from '../../diagnostics/place.ts';
import { loadTypes, roles } from '../../language/keywords.ts';
import { byText, nameKey, nearest } from '../../language/text.ts';
import { columnName, splitName } from '../../rules/names.ts';
import type { Sheet } from '../../sheets/grid.ts';
import { type Field, type MappingSpec, makeMapping, makeRow, type Spec } from '../spec.ts';
import { isBlank, readKey } from './cells.ts';
import { Rules } from './rules.ts';
import { type FieldRow, type Header, readTable } from './table.ts';

type Rows = readonly [FieldRow, ...FieldRow[]];

/** The first of the cells, all of which must mean the same. */
function agreed(
  cells: readonly Field[],
  header: Header,
  meaning: (cell: Field) => unknown,
  report: Report,
): Field | undefined {
  const [first] = cells;
  if (first === undefined) return undefined;
  const wanted = meaning(first);
  for (const cell of cells.slice(1).filter((other) => meaning(other) !== wanted)) {
    const args = { header, text: cell.text, otherText: first.text, other: describePlace(first.place) };
    report(problem('field-mapping-disagrees', cell.place, args));
  }
  return first;
}

function tableOf(rows: Rows, header: 'SourceTable' | 'TargetTable', report: Report): Field {
  const cells = rows.map((row) => row[header]).filter(({ text }) => text !== '');
  const table = agreed(cells, header, ({ text }) => nameKey(splitName(text)?.join('\0') ?? text), report);
  if (table === undefined) report(problem('field-mapping-cell-empty', rows[0][header].place, { header }));
  return table ?? rows[0][header];
}

/** The `nameKey` of each key field. */
function keyOf(rows: Rows, report: Report): Set<string> {
  const cells = rows.map((row) => row.TargetKey).filter((cell) => !isBlank(cell));
  const keys = new Map(cells.map((cell) => [cell, readKey(cell, report)?.map(columnName)]));
  const sound = cells.filter((cell) => keys.get(cell) !== undefined);
  const cell = agreed(sound, 'TargetKey', (each) => keys.get(each)?.map(nameKey).sort(byText).join('\0'), report);
  if (cell === undefined) return new Set();
  const targets = rows.map((row) => columnName(row.TargetField.text));
  const names = keys.get(cell) ?? [];
  for (const name of names.filter((each) => !targets.some((target) => nameKey(target) === nameKey(each)))) {
    report(problem('field-mapping-key-unknown', cell.place, { name }, { suggestion: nearest(name, targets) }));
  }
  return new Set(names.map(nameKey));
}

function checkRowKeys(rows: Rows, report: Report): void {
  const seen = new Map<string, Field>();
  for (const { RowKey } of rows) {
    const { text, place } = RowKey;
    const other = seen.get(text);
    if (text === '') report(problem('field-mapping-cell-empty', place, { header: 'RowKey' }));
    else if (other === undefined) seen.set(text, RowKey);
    else report(problem('field-mapping-repeated', place, { text, other: describePlace(other.place) }));
  }
}

function lowerMapping(rows: Rows, report: Report): MappingSpec {
  const name = rows[0].PartitionKey;
  checkRowKeys(rows, report);
  const [sourceTable, destinationTable] = [tableOf(rows, 'SourceTable', report), tableOf(rows, 'TargetTable', report)];
  const key = keyOf(rows, report);
  const rules = new Rules(rows, sourceTable, report);
  const columns = rows.flatMap((row) => {
    const { SourceField, TargetField, remarks } = row;
    if (TargetField.text === '') {
      const onlyDefines = SourceField.text.startsWith('_') && isBlank(row.TargetOperation);
      if (!onlyDefines) report(problem('field-mapping-cell-empty', TargetField.place, { header: 'TargetField' }));
      return [];
    }
    const role = key.has(nameKey(columnName(TargetField.text))) ? roles.spell('key', 'en') : '';
    const cells = { sourceTable: sourceTable.text, sourceColumn: SourceField, rule: rules.ruleOf(row) ?? '', role };
    const target = { destinationTable: destinationTable.text, destinationColumn: TargetField };
    return [{ ...makeRow('rules', TargetField.place, { ...cells, ...target }), remarks }];
  });
  const loadType = loadTypes.spell(key.size > 0 ? 'delta' : 'append', 'en');
  return makeMapping(makeRow('overview', name.place, { name, loadType }), {
    primary: makeRow('primary', name.place, { sourceTable, destinationTable }),
    joins: rules.joins,
    rules: [...rules.supporting, ...columns],
  });
}

/** A mapping for each PartitionKey. One with a fault is left out, so that the fault is reported once. */
export function readFieldMappings(sheets: readonly Sheet[], report: Report): Spec {
  const partitions = new Map<string, [FieldRow, ...FieldRow[]]>();
  for (const row of sheets.flatMap((sheet) => readTable(sheet, report))) {
    const { text, place } = row.PartitionKey;
    if (text === '') report(problem('field-mapping-cell-empty', place, { header: 'PartitionKey' }));
    else if (partitions.get(text)?.push(row) === undefined) partitions.set(text, [row]);
  }
  const mappings = [...partitions.values()].flatMap((rows) => {
    let isSound = true;
    const mapping = lowerMapping(rows, (diagnostic) => {
      isSound &&= !isError(diagnostic);
      report(diagnostic);
    });
    return isSound ? [mapping] : [];
  });
  return { mappings, tables: [] };
}
