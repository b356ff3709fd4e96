import type { Report } from '../diagnostics/diagnostic.ts';
import type { Span } from '../diagnostics/place.ts';
import { checkArithmetic } from './check-arithmetic.ts';
import { checkCall, checkDeclaredCall } from './check-call.ts';
import { checkCast } from './check-cast.ts';
import { Coercion, condition, type Operand } from './coercion.ts';
import type { DeclaredFunctions } from './declared-functions.ts';
import { isNumberLookalike, unquotedCode } from './lookalikes.ts';
import { digitsOf } from './sql-type.ts';
import { hiddenDecimalComma } from './syntax-problem.ts';
import type { Expr, Formula } from './tree.ts';
import type { Written } from './types.ts';
import { implicitCast, negation, numberLiteral, textLiteral } from './values.ts';

export { convertTo } from './convert.ts';
export { type DeclaredFunctions, declareFunctions } from './declared-functions.ts';

export interface Scope {
  /** Reports by itself when it finds nothing. */
  resolve(parts: readonly string[], span: Span): Expr | undefined;
  readonly functions: DeclaredFunctions;
}

export type FormulaOf<K extends Formula['kind']> = Formula & { readonly kind: K };

export class Checker extends Coercion {
  readonly scope: Scope;

  constructor(field: Written, scope: Scope, report: Report) {
    super(field, report);
    this.scope = scope;
  }

  value(node: Formula): Operand {
    const expr = this.check(node);
    return { expr: expr.type.kind === 'condition' ? implicitCast(expr, { name: 'bit' }) : expr, span: node.span };
  }

  test(node: Formula): Expr {
    return this.condition({ expr: this.check(node), span: node.span });
  }

  /** `(1,5, 2,5)` is a list of four to SQL, and of two to its author. */
  refuseDecimalComma(list: readonly Formula[]): void {
    const found = hiddenDecimalComma(this.field.text, list);
    if (found) this.fail(found.span, 'rule-decimal-comma', { number: found.number }, found.number.replace(',', '.'));
  }

  refuseUnquoted(span: Span): Expr {
    const text = this.field.text.slice(span.start, span.end);
    return this.fail(span, 'rule-unquoted', { text }, `'${text}'`);
  }

  private refuseNull(compared: readonly Formula[], meant: string): void {
    const bare = compared.find((node) => node.kind === 'null');
    if (bare) this.fail(bare.span, 'rule-compared-with-null', {}, meant);
  }

  private compared(nodes: readonly Formula[]): [Expr, Expr, ...Expr[]] {
    const operands = nodes.map((node) => ({ expr: this.comparable(this.value(node)), span: node.span }));
    return this.alike(operands).exprs as [Expr, Expr, ...Expr[]];
  }

  private name(node: FormulaOf<'name'>): Expr {
    const found = this.scope.resolve(node.parts, node.span);
    if (found !== undefined) return found;
    const isDoubleQuoted = node.parts.length === 1 && /["“”„]/.test(this.field.text.charAt(node.span.start));
    return isDoubleQuoted ? this.fail(node.span, 'rule-double-quotes', {}, `'${node.parts[0]}'`) : this.giveUp();
  }

  private number({ digits, span }: FormulaOf<'number'>): Expr {
    const expr = numberLiteral(digits);
    const { whole, scale } = digitsOf(expr.type.sql ?? { name: 'int' });
    return whole + scale <= 38 && Number.isFinite(Number(digits)) ? expr : this.fail(span, 'rule-number-size', {});
  }

  private choice(node: FormulaOf<'case'>): Expr {
    const whens = node.branches.map(({ when }) => when);
    if (node.subject) this.refuseNull([node.subject, ...whens], 'CASE WHEN … IS NULL');
    const [subject, ...tests] = node.subject
      ? this.compared([node.subject, ...whens])
      : [undefined, ...whens.map((when) => this.test(when))];
    const outcomes = [...node.branches.map(({ result }) => result), ...(node.otherwise ? [node.otherwise] : [])];
    const { exprs, type } = this.alike(outcomes.map((outcome) => this.value(outcome)));
    if (type.kind === 'null' && !this.failed) return this.fail(node.span, 'rule-only-null', {});
    const branches = tests.map((when, index) => ({ when, result: exprs[index] as Expr }));
    return { kind: 'case', subject, branches, otherwise: exprs[branches.length], type };
  }

  private check(node: Formula): Expr {
    switch (node.kind) {
      case 'name':
        return this.name(node);
      case 'null':
        return { kind: 'null', type: { kind: 'null' } };
      case 'number':
        return this.number(node);
      case 'text':
        return node.value.includes('\0')
          ? this.fail(node.span, 'rule-unexpected', { found: 'NUL' })
          : textLiteral(node.value);
      case 'datePart':
        return { kind: 'datePart', part: node.part, type: { kind: 'null' } };
      case 'negate':
        if (node.operand.kind === 'null') return this.fail(node.span, 'rule-only-null', {});
        return negation(this.numeric(this.value(node.operand), undefined));
      case 'arithmetic': {
        const code = unquotedCode(this.field.text, node);
        return code ? this.refuseUnquoted(code) : checkArithmetic(this, node);
      }
      case 'compare': {
        const [left, right] = this.compared([node.left, node.right]);
        this.refuseNull([node.left, node.right], node.operator === '=' ? 'IS NULL' : 'IS NOT NULL');
        return { kind: 'compare', operator: node.operator, left, right, type: condition };
      }
      case 'logical': {
        const operands = node.operands.map((term) => this.test(term));
        return { kind: 'logical', operator: node.operator, operands, type: condition };
      }
      case 'not':
        return { kind: 'not', operand: this.test(node.operand), type: condition };
      case 'isNull':
        return { kind: 'isNull', negated: node.negated, operand: this.value(node.operand).expr, type: condition };
      case 'in': {
        this.refuseDecimalComma(node.list);
        const [operand, ...list] = this.compared([node.operand, ...node.list]);
        return { kind: 'in', negated: node.negated, operand, list, type: condition };
      }
      case 'between': {
        const [operand, low, high] = this.compared([node.operand, node.low, node.high]);
        return { kind: 'between', negated: node.negated, operand, low, high: high as Expr, type: condition };
      }
      case 'like': {
        const [operand, pattern] = [this.text(this.value(node.operand)), this.text(this.value(node.pattern))];
        if (node.escape !== undefined && !/^[!-~]$/.test(node.escape)) this.fail(node.span, 'rule-escape', {});
        return { kind: 'like', negated: node.negated, operand, pattern, escape: node.escape, type: condition };
      }
      case 'case':
        return this.choice(node);
      case 'cast':
        return checkCast(this, node);
      case 'call':
        return checkCall(this, node);
      case 'declaredCall':
        return checkDeclaredCall(this, node);
    }
  }
}

/** Resolves the names of a formula and gives every node its type. Reports all that is wrong in it. */
export function checkFormula(
  formula: Formula,
  field: Written,
  scope: Scope,
  want: 'value' | 'condition',
  report: Report,
): Expr | undefined {
  const checker = new Checker(field, scope, report);
  if (want === 'value' && isNumberLookalike(field.text)) {
    checker.refuseUnquoted(formula.span);
    return undefined;
  }
  const expr = want === 'value' ? checker.value(formula).expr : checker.test(formula);
  return checker.failed ? undefined : expr;
}
