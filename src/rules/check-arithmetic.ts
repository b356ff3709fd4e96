import { joinedText } from './catalogue/text.ts';
import type { Checker, FormulaOf } from './check.ts';
import type { Operand } from './coercion.ts';
import { needsStyle } from './convert.ts';
import { arithmeticType } from './result-types.ts';
import { isNumeric, isTemporal, type SqlType } from './sql-type.ts';
import type { Expr } from './tree.ts';
import { negation } from './values.ts';

/** `GETDATE() - 1`, which SQL Server allows for the old date types only. */
function shiftedByDays(node: FormulaOf<'arithmetic'>, moment: Expr, days: Expr): Expr | undefined {
  if (!needsStyle(moment) || days.type.sql?.name !== 'int' || !'+-'.includes(node.operator)) return undefined;
  const day: Expr = { kind: 'datePart', part: 'day', type: { kind: 'null' } };
  const args = [day, node.operator === '-' ? negation(days) : days, moment];
  return { kind: 'call', name: 'DATEADD', args, type: moment.type };
}

/** Text beside a number is read as that number's type. */
function textBeside({ expr }: Operand): SqlType | undefined {
  return isNumeric(expr.type.kind) ? (expr.type.sql ?? { name: 'float' }) : undefined;
}

export function checkArithmetic(checker: Checker, node: FormulaOf<'arithmetic'>): Expr {
  const { operator, span } = node;
  const [a, b] = [checker.value(node.left), checker.value(node.right)];
  const kinds = [a.expr.type.kind, b.expr.type.kind];
  if (checker.failed && kinds.includes('null')) return checker.giveUp();
  if (kinds.every((kind) => kind === 'null')) return checker.fail(span, 'rule-only-null', {});
  if (kinds.some(isTemporal)) {
    return shiftedByDays(node, a.expr, b.expr) ?? checker.fail(span, 'rule-date-arithmetic', { operator });
  }
  if (operator === '+' && kinds.every((kind) => kind === 'text' || kind === 'unknown' || kind === 'null')) {
    if (!kinds.includes('text')) return checker.fail(span, 'rule-needs-type', {});
    const [left, right] = [checker.text(a), checker.text(b)];
    return { kind: 'arithmetic', operator, left, right, type: joinedText([left, right]) };
  }
  const [left, right] = [checker.numeric(a, textBeside(b)), checker.numeric(b, textBeside(a))];
  const type = arithmeticType(operator, left, right);
  if (operator === '%' && type.kind === 'float') return checker.mismatch(kinds[0] === 'float' ? a : b, 'integer');
  return { kind: 'arithmetic', operator, left, right, type };
}
