import type { FunctionSpec } from './catalogue/function-spec.ts';
import type { Checker, FormulaOf } from './check.ts';
import { isNumeric } from './sql-type.ts';
import type { Expr, Formula, SortKey, Window } from './tree.ts';
import { asWritten, integerOf, isAggregate, isReference, isWindow, someNode, stageOf } from './walk.ts';

interface Clauses {
  readonly distinct?: boolean | undefined;
  readonly withinGroup?: SortKey<Expr>[] | undefined;
  readonly over?: Window<Expr> | undefined;
}

function checkKeys(checker: Checker, keys: readonly SortKey<Formula>[]): SortKey<Expr>[] {
  return keys.map(({ value, descending }) => {
    const expr = checker.comparable(checker.value(value));
    const varies = someNode(expr, (node) => isReference(node) || isAggregate(node));
    if (!varies && !checker.failed) checker.fail(value.span, 'rule-constant-order', {});
    return { value: expr, descending };
  });
}

/** Without an order, the same rows could give another text on the next run, which a load would take for a change. */
function defaultOrder(name: string, [text]: readonly Expr[]): SortKey<Expr>[] | undefined {
  if (name !== 'STRING_AGG' || text === undefined || !someNode(text, isReference)) return undefined;
  const written = asWritten(text);
  return [{ value: isNumeric(written.type.kind) ? written : text, descending: false }];
}

/** The first clause that is written and that the function does not take. */
function surplusClause(
  { name, distinct, withinGroup, over }: FormulaOf<'call'>,
  spec: FunctionSpec,
): string | undefined {
  const isPlainAggregate = spec.group === 'aggregate' && name !== 'STRING_AGG';
  if (distinct && (!isPlainAggregate || over)) return over ? 'DISTINCT + OVER' : 'DISTINCT';
  if (withinGroup && name !== 'STRING_AGG') return 'WITHIN GROUP';
  if (over && !isPlainAggregate && (spec.group !== 'window' || name === 'ANCESTORS')) return 'OVER';
  return over?.rows && !isPlainAggregate && !name.endsWith('_VALUE') ? 'ROWS' : undefined;
}

function checkWindow(checker: Checker, node: FormulaOf<'call'>, over: Window<Formula>): Window<Expr> {
  const { rows } = over;
  if (rows && rows.from !== null && rows.to !== null && rows.from > rows.to) checker.fail(node.span, 'rule-frame', {});
  const partitionBy = over.partitionBy.map((value) => checker.comparable(checker.value(value)));
  return { partitionBy, orderBy: checkKeys(checker, over.orderBy), rows };
}

/** Checks DISTINCT, WITHIN GROUP and OVER, and what may stand inside an aggregate or a window. */
export function checkClauses(checker: Checker, node: FormulaOf<'call'>, spec: FunctionSpec, args: Expr[]): Clauses {
  const { name, span, distinct } = node;
  const surplus = surplusClause(node, spec);
  if (surplus) checker.fail(span, 'rule-clause', { name, clause: surplus });
  if (surplus || (spec.group !== 'aggregate' && spec.group !== 'window')) return {};
  const needsOrder = (spec.group === 'window' && name !== 'ANCESTORS') || node.over?.rows !== undefined;
  if (needsOrder && !node.over?.orderBy.length) checker.fail(span, 'rule-needs-order', { name });
  if (name.startsWith('L') && (integerOf(args[1]) ?? 0) < 0) checker.fail(span, 'rule-negative-distance', { name });
  const withinGroup = node.withinGroup ? checkKeys(checker, node.withinGroup) : defaultOrder(name, args);
  const over = node.over && checkWindow(checker, node, node.over);
  const keys = [...(withinGroup ?? []), ...(over?.orderBy ?? [])].map((key) => key.value);
  const inside = [...args, ...keys, ...(over?.partitionBy ?? [])];
  const isNested = isAggregate(node)
    ? inside.some((expr) => stageOf(expr) !== 'row')
    : inside.some((expr) => someNode(expr, isWindow));
  if (isNested) checker.fail(span, 'rule-nested-aggregate', { name });
  return { distinct, withinGroup, over };
}
