import { nameKey } from '../../language/text.ts';
import type { Join } from '../../model/mapping.ts';
import { tableOf } from '../../model/model.ts';
import type { Table } from '../../model/table.ts';
import { printTableName } from '../../model/table-name.ts';
import type { Expr, SortKey } from '../../rules/tree.ts';
import { children, mapChildren, references } from '../../rules/walk.ts';
import { compute } from './compute.ts';
import { distinct, type Formulas } from './formulas.ts';
import { Names } from './names.ts';
import { collated, column, compare, countRows, one, rank, rowNumber, several } from './nodes.ts';
import { trim } from './prune.ts';
import { joiningsOf } from './query.ts';
import type { Rows } from './rows.ts';

export interface JoinRequest {
  readonly join: Join;
  /** The rows of the table that is joined. */
  readonly joined: Rows;
  readonly conditions: readonly Expr[];
  /** Of the joined table's columns alone. */
  readonly sorting: readonly SortKey<Expr>[];
  /** The joined table's columns that the mapping uses. */
  readonly fetched: readonly Expr[];
}

/** A Lookup's check repeats the joins that it depends on. Past this many they are stored, to keep the SQL linear. */
const repeatedJoinLimit = 4;

const numberRef = column('', 'RowNumber', rowNumber.type);
const rankRef = column('', 'MatchNumber', rowNumber.type);

/**
 * SQL Server refuses to compare columns of two collations, so one side is given ours. That is the joined side,
 * whose matches are ranked by it, unless that has it already and an index to lose.
 */
function withOneCollation(condition: Expr, formulas: Formulas, alias: string, table: Table): Expr {
  const sideOf = (operand: Expr): string => formulas.side(operand, alias);
  const other = children(condition).find((operand) => sideOf(operand) === 'other');
  if (other === undefined || (condition.kind !== 'compare' && condition.kind !== 'like')) return condition;
  const isOurs = table.deployed && table.name.database === undefined;
  const side = isOurs && collated(other) !== other ? 'other' : 'own';
  return mapChildren(condition, (operand) => (sideOf(operand) === side ? collated(operand) : operand));
}

export function addJoin(rows: Rows, formulas: Formulas, written: JoinRequest): void {
  const { join, joined, sorting } = written;
  const { alias } = join.source;
  const table = tableOf(rows.planner.model, join.source.table);
  const conditions = rows.planner.spansDatabases
    ? written.conditions.map((condition) => withOneCollation(condition, formulas, alias, table))
    : written.conditions;
  const request = { ...written, conditions };
  const exprs = [...conditions, ...sorting.map(({ value }) => value)];
  const own = distinct(exprs.flatMap(references)).filter((used) => formulas.side(used, alias) === 'own');
  compute(rows, formulas, formulas.referencesBeside(exprs, alias), 'lift');
  compute(joined, formulas, own, 'lift');
  joined.settle('Computed', `The rows of ${joined.title} with the virtual columns that their join uses`);

  if (join.type === 'inner' || join.type === 'left') rows.join(join.type, joined, conditions);
  else if (matchesByKey(table, formulas, request)) {
    rows.join('left', joined, conditions, true);
  } else if (join.type === 'lookup') {
    assertOneMatch(rows, formulas, request);
    rows.join('left', joined, conditions, true);
  } else joinFirst(rows, formulas, request);

  // Where nothing matched, such a column is its formula of NULLs, which need not be NULL.
  for (const virtual of formulas.virtualsBehind(own)) rows.forget(virtual);
}

/** Of `a = b`, the side that the joined table gives, where the other side owes nothing to it. */
function equatedSide(condition: Expr, formulas: Formulas, alias: string): Expr | undefined {
  if (condition.kind !== 'compare' || condition.operator !== '=') return undefined;
  const { left, right } = condition;
  const [own, other] = formulas.side(right, alias) === 'own' ? [right, left] : [left, right];
  if (formulas.side(own, alias) !== 'own' || ['own', 'both'].includes(formulas.side(other, alias))) return undefined;
  // Untyped text that meets a number is converted, and then '1' and '01' are the same.
  const mayConvert = own.type.sql === undefined && !['text', 'unknown'].includes(other.type.kind);
  return mayConvert ? undefined : own;
}

/** Whether an index of ours already rules out a second match. */
function matchesByKey(table: Table, formulas: Formulas, { join, conditions }: JoinRequest): boolean {
  const sides = conditions.map((condition) => equatedSide(condition, formulas, join.source.alias));
  const equated = new Set(sides.flatMap((side) => (side?.kind === 'column' ? [nameKey(side.name)] : [])));
  const isEquated = (name: string) => equated.has(nameKey(name));
  const bySurrogate = table.columns.some(({ name, generated }) => generated === 'surrogateKey' && isEquated(name));
  const byKey = table.key.length > 0 && join.source.versions !== 'all' && table.key.every(isEquated);
  return table.deployed && (bySurrogate || byKey);
}

function numberRows(rows: Rows): void {
  rows.define(numberRef, numberRef.name, rowNumber);
  rows.nest('Numbered', `The rows of ${rows.title}, each with a number`);
}

/** Only what some row asks for counts: the joined table may hold other values twice. */
function assertOneMatch(rows: Rows, formulas: Formulas, { join, joined, conditions }: JoinRequest): void {
  const { alias, table } = join.source;
  const asked = formulas.referencesBeside(conditions, alias);
  const names = new Names();
  const outputs = asked.map((value) => ({ name: names.take(value.name), value }));
  if (joiningsOf(trim(rows.select(outputs))).length > repeatedJoinLimit) {
    rows.nest('Joined', `The rows of ${rows.title} before the lookup in ${alias}`);
  }

  const isComparedAsItIs = (node: Expr): boolean =>
    node.kind === 'column' || node.kind === 'virtual' || formulas.referencesBeside([node], alias).length === 0;
  const comparesPlainly = (condition: Expr): boolean =>
    condition.kind === 'compare'
      ? [condition.left, condition.right].every(isComparedAsItIs)
      : formulas.side(condition, alias) === 'own';
  // Values that count as equal get the same matches, unless a formula can tell them apart.
  const byValue = asked.length > 0 && conditions.every(comparesPlainly);
  const wanted = rows.copy();
  if (byValue) {
    wanted.group(asked, [], 'compare');
    wanted.nest('Wanted', `The values that are looked up in ${alias}`);
  } else {
    numberRows(wanted);
  }
  wanted.join('inner', joined, conditions);
  wanted.group(byValue ? asked : [numberRef, ...asked], [], 'compare');

  const shown = outputs.filter(({ value }) => !formulas.isSensitive(value));
  const by = outputs.length === 0 ? '' : ` by ${outputs.map(({ name }) => name).join(', ')}`;
  rows.planner.assert(
    `The lookup in ${alias} may find at most one match for a row`,
    `The lookup in ${printTableName(tableOf(rows.planner.model, table).name)}${by} finds several matches`,
    wanted.select([...shown, { name: names.take('Matches'), value: countRows }], [several]),
  );
}

/** Both ways let the engine hash on the equalities, where TOP 1 for each row would scan a table with no index. */
function joinFirst(rows: Rows, formulas: Formulas, { join, joined, conditions, sorting, fetched }: JoinRequest): void {
  const { alias } = join.source;
  const isFirst = compare(rankRef, '=', one);
  const own = conditions.filter((condition) => formulas.side(condition, alias) === 'own');
  const rest = conditions.filter((condition) => !own.includes(condition));
  const linking = rest.filter((condition) => formulas.side(condition, alias) === 'both');
  const sides = linking.flatMap((condition) => equatedSide(condition, formulas, alias) ?? []);

  if (sides.length === linking.length) {
    joined.keep(own);
    joined.define(rankRef, rankRef.name, joined.lower(rank(sides, sorting, fetched)));
    joined.nest('Ranked', `The rows of ${joined.title}, numbered among those that match the same values`);
    rows.join('left', joined, [...rest, isFirst], true);
  } else {
    numberRows(rows);
    rows.join('left', joined, conditions);
    rows.define(rankRef, rankRef.name, rows.lower(rank([numberRef], sorting, fetched)));
    rows.nest('Matches', `The rows of ${rows.title} with their matches in ${alias}, numbered for each row`);
    rows.keep([isFirst]);
  }
}
