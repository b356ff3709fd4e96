import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Field, Row } from '../../formats/spec.ts';
import { checkFormula } from '../../rules/check.ts';
import { columnName } from '../../rules/names.ts';
import { parseSorting } from '../../rules/parse.ts';
import type { Expr } from '../../rules/tree.ts';
import { stageOf } from '../../rules/walk.ts';
import type { Join, JoinCondition } from '../mapping.ts';
import { inDependencyOrder } from '../topological.ts';
import { isFilled, terms } from './cells.ts';
import { type Context, type Input, trace } from './context.ts';
import { parseCell } from './formulas.ts';
import type { JoinOutline, SourceEntry } from './outline.ts';

const valueOperators = ['=', '<>', '<', '<=', '>', '>=', 'LIKE', 'NOT LIKE'];
/** Their right side is not one value, so it is parsed with the operator. */
const listOperators = ['IN', 'NOT IN', 'BETWEEN', 'NOT BETWEEN'];
const nullOperators = ['IS NULL', 'IS NOT NULL'];
const operators = [...valueOperators, ...listOperators, ...nullOperators];
const synonyms: Readonly<Record<string, string>> = { '': '=', '==': '=', '!=': '<>', '≠': '<>', '≤': '<=', '≥': '>=' };

export interface ReadJoin extends Omit<Join, 'source'> {
  readonly source: SourceEntry;
  /** What the conditions read, and what the sorting reads. */
  readonly compared: readonly Input[];
  readonly sorted: readonly Input[];
}

/** The joins in the order that they run. */
export function readJoins(context: Context): ReadJoin[] {
  const joins = context.outline.joins.map((join) => readJoin(join, context));
  const needs = (join: ReadJoin): ReadJoin[] =>
    joins.filter((other) => other !== join && join.compared.some(({ source }) => source === other.source));
  return inDependencyOrder(joins, needs, ([{ place, source }]) =>
    context.report(problem('join-cycle', place, { alias: source.alias })),
  );
}

function readJoin(join: JoinOutline, context: Context): ReadJoin {
  const { source, type, rows } = join;
  const conditions = rows.map((row) => readCondition(row, source, context));
  const sorting = readSorting(join, context);
  const compared = conditions.flatMap(({ expr }) => trace(context, expr).inputs);
  const isRead = conditions.every(({ expr }) => expr !== undefined);
  const matchesColumns = conditions.some(
    ({ expr }) =>
      expr?.kind === 'compare' && [expr.left, expr.right].every((side) => trace(context, side).inputs.length > 0),
  );
  if (isRead && matchesColumns && !compared.some((input) => input.source === source)) {
    context.report(problem('join-unconnected', source.field.place, { alias: source.alias }));
  }
  const sorted = sorting.flatMap(({ value }) => trace(context, value).inputs);
  return { source, type, order: rows[0].order.text, conditions, sorting, compared, sorted, place: source.field.place };
}

function readCondition(row: Row<'joins'>, joined: SourceEntry, context: Context): JoinCondition {
  const { formulas, listed, report } = context;
  const written = row.operator.text.toUpperCase().replace(/\s+/g, ' ');
  const operator = Object.hasOwn(synonyms, written) ? (synonyms[written] ?? written) : written;
  const named =
    row.leftColumn.text === '' && row.leftTable.text !== ''
      ? formulas.sources.inCell(row.leftTable, row.leftLayer)
      : undefined;
  const leftSource = listed.get(row.leftColumn)?.source ?? named;
  const side = (expression: Field, column: Field, source: SourceEntry | undefined): Expr | undefined => {
    if (expression.text !== '') return formulas.read(expression, 'value', { source, isSide: true });
    return isFilled(column, terms.column, report) ? listed.get(column)?.value() : undefined;
  };
  const left = (): Expr | undefined => side(row.leftExpression, row.leftColumn, leftSource ?? context.outline.primary);
  const right = (): Expr | undefined => side(row.rightExpression, row.rightColumn, joined);
  const [leftText, rightText] = [
    row.leftExpression.text || row.leftColumn.text,
    row.rightExpression.text || row.rightColumn.text,
  ];

  let expr: Expr | undefined;
  if (!operators.includes(operator)) {
    report(problem('join-operator', row.operator.place, { text: row.operator.text, choices: operators.join(', ') }));
  } else if (leftText === '' && written === '' && row.rightExpression.text !== '') {
    expr = formulas.read(row.rightExpression, 'condition', { source: joined });
  } else if (nullOperators.includes(operator)) {
    if (leftText !== '' && rightText !== '') report(problem('join-null-sides', row.operator.place, { operator }));
    else expr = combine([rightText === '' ? left() : right()], operator, row.operator, joined, context);
  } else if (listOperators.includes(operator)) {
    const list = operator.endsWith('IN') && !rightText.startsWith('(') ? `(${rightText})` : rightText;
    expr = combine([left()], `${operator} ${list}`, row.rightExpression, joined, context);
  } else expr = combine([left(), right()], `${operator} [ 1]`, row.operator, joined, context);

  if (expr && stageOf(expr) !== 'row') report(problem('join-late-value', row.operator.place, {}));
  return {
    text: [leftText, operator, rightText].filter((part) => part !== '').join(' '),
    expr,
    place: row.operator.place,
    leftTable: leftSource?.table.id,
    left: { expression: row.leftExpression.text, column: columnName(row.leftColumn.text) },
    operator,
    right: { expression: row.rightExpression.text, column: columnName(row.rightColumn.text) },
  };
}

/** Checks `[ 0] <rest>`, where the names that start with a space stand for sides that are already checked. */
function combine(
  sides: readonly (Expr | undefined)[],
  rest: string,
  { place }: Field,
  joined: SourceEntry,
  context: Context,
): Expr | undefined {
  if (sides.includes(undefined)) return undefined;
  const field = { text: `[ 0] ${rest}`, place };
  const report: Report = (found) => context.report({ ...found, excerpt: undefined });
  const formula = parseCell(field, report);
  const scope = context.formulas.scope(field, { source: joined, isSide: true }, report);
  const resolve: typeof scope.resolve = (parts, span) =>
    (/^\[ \d\]$/.test(field.text.slice(span.start, span.end)) && sides[Number(parts[0])]) || scope.resolve(parts, span);
  return formula && checkFormula(formula, field, { ...scope, resolve }, 'condition', report);
}

function readSorting({ rows, type, source }: JoinOutline, context: Context): Join['sorting'] {
  const { formulas, report } = context;
  const [field, ...others] = rows.map((row) => row.sorting).filter(({ text }) => text !== '');
  if (field === undefined) return [];
  const misplaced = type === 'lookupFirst' ? others.find(({ text }) => text !== field.text) : field;
  const parsed = misplaced ? { problem: problem('join-sorting', misplaced.place, {}) } : parseSorting(field);
  if ('problem' in parsed) {
    report(parsed.problem);
    return [];
  }
  return parsed.keys.flatMap(({ value: formula, descending }) => {
    const value = formulas.check(formula, field, 'value', { source, isSide: true });
    const isOwn = trace(context, value).inputs.every((input) => input.source === source);
    if (value && (!isOwn || stageOf(value) !== 'row')) report(problem('join-sorting', field.place, {}));
    return value ? { value, descending } : [];
  });
}
