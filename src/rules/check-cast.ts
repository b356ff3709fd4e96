import type { Checker, FormulaOf } from './check.ts';
import { needsStyle } from './convert.ts';
import { isTemporal, type Kind, typeKinds, valueType } from './sql-type.ts';
import { dateStyles } from './styles.ts';
import type { Expr } from './tree.ts';
import { convertible } from './type-fit.ts';

/** A style is the form of a date as text; the other side may be of unknown type. */
function takesStyle(from: Kind, to: Kind): boolean {
  return to === 'text' ? isTemporal(from) || from === 'unknown' || from === 'null' : isTemporal(to);
}

export function checkCast(checker: Checker, node: FormulaOf<'cast'>): Expr {
  const { to, lenient, style, span } = node;
  const value = checker.value(node.operand);
  const [from, kind] = [value.expr.type.kind, typeKinds[to.name]];
  if (!convertible(from, kind) || to.name === 'rowversion') return checker.cannotConvert(value, to);
  if (style === undefined) {
    if (kind === 'text' && needsStyle(value.expr)) return checker.fail(span, 'rule-needs-style', {});
    if (isTemporal(kind) && !lenient) checker.checkLiteral(value, to);
  } else if (!takesStyle(from, kind)) {
    return checker.fail(span, 'rule-style-unused', { style });
  } else if (dateStyles[style] === undefined) {
    return checker.fail(span, 'rule-unknown-style', { style, styles: Object.keys(dateStyles).join(', ') });
  } else if (kind === 'text' && (from === 'date' || from === 'time')) {
    const isShown = dateStyles[style].includes(from === 'date' ? 'dd' : 'hh');
    if (!isShown) return checker.fail(span, 'rule-style-unused', { style });
  }
  return { kind: 'cast', operand: value.expr, to, lenient, style, type: valueType(to) };
}
