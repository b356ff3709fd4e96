import { type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import type { Model } from '../model/model.ts';
import { formulasOf, type Placed } from '../plan/query/formulas.ts';
import { oversizedConditions } from '../plan/query/limits.ts';
import { functionSpec } from '../rules/functions.ts';
import type { Expr } from '../rules/tree.ts';
import { keyBytes } from '../rules/type-fit.ts';
import { isReference, someNode } from '../rules/walk.ts';
import type { Context, Dialect } from './dialect.ts';
import { Inexpressible } from './printer.ts';

const deepestCase = 10;
const widestRangeOrder = 900;

/** Counted in the T-SQL, since some conversions are spelled with a CASE and a chain of IIFs with only one. */
function caseDepth(tsql: string): number {
  let [depth, deepest] = [0, 0];
  for (const [token] of tsql.matchAll(/'[^']*'|\[(?:[^\]]|\]\])*\]|\bCASE\b|\bEND\b/g)) {
    if (token === 'CASE') deepest = Math.max(deepest, ++depth);
    if (token === 'END') depth--;
  }
  return deepest;
}

/** Without ROWS, a running aggregate or LAST_VALUE has a RANGE frame, whose order SQL Server limits. */
function hasWideRange(node: Expr): boolean {
  if (node.kind !== 'call' || node.over === undefined || node.over.rows !== undefined) return false;
  if (node.name !== 'LAST_VALUE' && functionSpec(node.name)?.group !== 'aggregate') return false;
  const widths = node.over.orderBy.map(({ value }) => (value.type.sql ? keyBytes(value.type.sql) : 0));
  return widths.reduce((sum, width) => sum + width, 0) > widestRangeOrder;
}

/** Why the engine cannot compute this formula as the manual says, if it cannot. */
export function formulaProblem({ expr, place }: Placed, dialect: Dialect): Diagnostic | undefined {
  const context: Context = {
    reference: () => 'x',
    otherCall: ({ args }) => args.map((arg) => dialect.expression(arg, context)).join(),
  };
  try {
    const { text } = dialect.print(expr, context);
    if (dialect.name !== 'sqlserver') return undefined;
    if (someNode(expr, hasWideRange)) return problem('sql-wide-order', place, { limit: widestRangeOrder });
    const isTooDeep = text.includes('CASE') && caseDepth(text) > deepestCase;
    return isTooDeep ? problem('sql-case-depth', place, { limit: deepestCase }) : undefined;
  } catch (error) {
    if (error instanceof Inexpressible) return error.at(place);
    throw error;
  }
}

/** The ordered aggregates of one SELECT must share their order on SQL Server. */
function clashingOrders(formulas: readonly Placed[], dialect: Dialect): Diagnostic[] {
  let first: string | undefined;
  const clashes = (node: Expr): boolean => {
    if (node.kind !== 'call' || node.withinGroup === undefined) return false;
    const order = node.withinGroup.map((key) => dialect.sortKey(key)).join();
    first ??= order;
    return order !== first;
  };
  return formulas
    .filter(({ expr }) => someNode(expr, clashes))
    .map(({ place }) => problem('sql-two-orders', place, {}));
}

/** The formulas that this engine cannot compute as the manual says. SQL may be written only when there are none. */
export function dialectProblems(model: Model, dialect: Dialect): Diagnostic[] {
  return [...model.mappings.values()].flatMap((mapping) => {
    if (mapping.draft) return [];
    const formulas = formulasOf(mapping).filter(({ expr }) => !isReference(expr));
    const own = [
      ...oversizedConditions(model, mapping),
      ...formulas.flatMap((formula) => formulaProblem(formula, dialect) ?? []),
    ];
    const isGrouped = dialect.name === 'sqlserver' && mapping.groupBy !== undefined && own.length === 0;
    return (isGrouped ? clashingOrders(formulas, dialect) : own).map((found) => ({ ...found, mapping: mapping.name }));
  });
}
