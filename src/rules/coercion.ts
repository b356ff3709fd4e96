import type { ArgumentsOf, Code, Report } from '../diagnostics/diagnostic.ts';
import type { Span } from '../diagnostics/place.ts';
import type { Localized } from '../language/language.ts';
import { problemIn } from './builder.ts';
import { asText, isIsoText, needsStyle, readsAs } from './convert.ts';
import { sharedType } from './result-types.ts';
import { isNumeric, isTemporal, type Kind, type SqlType, type ValueType } from './sql-type.ts';
import type { Expr } from './tree.ts';
import { convertible } from './type-fit.ts';
import { printType, type Written } from './types.ts';
import { implicitCast, numberLiteral, readValue } from './values.ts';

/** A checked part of a formula, and where it is written. */
export interface Operand {
  readonly expr: Expr;
  readonly span: Span;
}

const number = { da: 'et tal', en: 'a number' };
const kindWords: Readonly<Record<Kind, Localized>> = {
  integer: { da: 'et helt tal', en: 'a whole number' },
  decimal: number,
  float: { da: 'et flydende tal', en: 'a floating-point number' },
  number,
  bit: { da: 'en ja/nej-værdi', en: 'a yes/no value' },
  text: { da: 'tekst', en: 'text' },
  date: { da: 'en dato', en: 'a date' },
  time: { da: 'et klokkeslæt', en: 'a time of day' },
  datetime: { da: 'en dato med klokkeslæt', en: 'a date and time' },
  binary: { da: 'en binær værdi', en: 'a binary value' },
  guid: { da: 'en GUID', en: 'a GUID' },
  xml: { da: 'XML', en: 'XML' },
  condition: { da: 'en betingelse', en: 'a condition' },
  null: { da: 'NULL', en: 'NULL' },
  unknown: { da: 'en værdi uden type', en: 'a value without a type' },
};

export const condition: ValueType = { kind: 'condition' };

const assume = (expr: Expr, kind: Kind): Expr => ({ ...expr, type: { kind, assumed: true } });

/** Text such as '2024-01-31' or '7' may as well stand beside a date or a number, so it implies no kind. */
function impliesNothing({ expr }: Operand): boolean {
  if (expr.type.kind === 'unknown' || expr.type.kind === 'null') return true;
  return expr.kind === 'text' && (isIsoText(expr.value) || /^(-?\d+(\.\d+)?|true|false)$/i.test(expr.value));
}

/** Brings values to the kinds that their uses need, as SQL Server does, and reports where it cannot. */
export class Coercion {
  readonly field: Written;
  private readonly report: Report;
  failed = false;

  constructor(field: Written, report: Report) {
    this.field = field;
    this.report = report;
  }

  /** Gives a NULL, which goes with everything, so that one slip is reported once. */
  fail<C extends Code>(span: Span, code: C, args: ArgumentsOf<C>, suggestion?: string): Expr {
    this.report(problemIn(this.field, span, code, args, suggestion));
    return this.giveUp();
  }

  giveUp(): Expr {
    this.failed = true;
    return { kind: 'null', type: { kind: 'null' } };
  }

  mismatch({ expr, span }: Operand, needed: Kind): Expr {
    return this.fail(span, 'rule-wrong-kind', { found: kindWords[expr.type.kind], needed: kindWords[needed] });
  }

  cannotConvert({ expr, span }: Operand, to: SqlType): Expr {
    return this.fail(span, 'rule-cannot-convert', { found: kindWords[expr.type.kind], type: printType(to) });
  }

  /** Reports a text literal that the conversion is sure to refuse, or to read by the connection's language. */
  checkLiteral({ expr, span }: Operand, to: SqlType): void {
    if (expr.kind !== 'text' || readsAs(expr.value, to)) return;
    const meant = readValue(expr.value, to)?.replace(' 00:00:00', '');
    this.fail(span, 'rule-bad-literal', { value: expr.value, type: printType(to) }, meant && `'${meant}'`);
  }

  to(operand: Operand, type: SqlType): Expr {
    this.checkLiteral(operand, type);
    return implicitCast(operand.expr, type);
  }

  condition(operand: Operand): Expr {
    const { kind } = operand.expr.type;
    if (kind === 'condition' || (kind === 'null' && this.failed)) return operand.expr;
    if (kind !== 'bit' && kind !== 'unknown') return this.mismatch(operand, 'condition');
    const left = kind === 'bit' ? operand.expr : assume(operand.expr, 'number');
    return { kind: 'compare', operator: '=', left, right: numberLiteral('1'), type: condition };
  }

  text(operand: Operand): Expr {
    const { expr, span } = operand;
    const { kind, sql } = expr.type;
    if (kind === 'unknown') return assume(expr, 'text');
    if (kind === 'null' || (kind === 'text' && sql?.name !== 'text' && sql?.name !== 'ntext')) return expr;
    if (kind === 'binary') return this.mismatch(operand, 'text');
    if (kind === 'float') return this.fail(span, 'rule-float-as-text', {});
    return needsStyle(expr) ? this.fail(span, 'rule-needs-style', {}) : asText(expr);
  }

  /** Text becomes `otherwise`. */
  numeric(operand: Operand, otherwise: SqlType | undefined): Expr {
    const { expr } = operand;
    const { kind } = expr.type;
    if (kind === 'unknown') return assume(expr, 'number');
    if (kind === 'null' || isNumeric(kind)) return expr;
    if (kind === 'bit') {
      const cast = implicitCast(expr, { name: 'int' });
      return { ...cast, type: { ...cast.type, range: [0, 1] } };
    }
    return kind === 'text' && otherwise ? this.to(operand, otherwise) : this.mismatch(operand, 'number');
  }

  exactly(operand: Operand, name: 'int' | 'float'): Expr {
    const expr = operand.expr.type.kind === 'unknown' ? operand.expr : this.numeric(operand, { name });
    return expr.type.sql?.name === name ? expr : implicitCast(expr, { name });
  }

  /** Text becomes `otherwise`. */
  moment(operand: Operand, otherwise: SqlType): Expr {
    const { expr } = operand;
    const { kind } = expr.type;
    if (isTemporal(kind) || kind === 'unknown') return expr;
    if (kind === 'text' || kind === 'null') return this.to(operand, otherwise);
    // SQL Server counts days from 1900-01-01, which DATEADD(month, DATEDIFF(month, 0, x), 0) relies on.
    if (expr.kind !== 'number' || !/^\d{1,6}$/.test(expr.digits)) return this.mismatch(operand, 'date');
    const value = new Date(Date.UTC(1900, 0, 1 + Number(expr.digits))).toISOString().slice(0, 10);
    return implicitCast({ kind: 'text', value, type: { kind: 'text' } }, { name: 'datetime' });
  }

  /** A value that can be compared and sorted. */
  comparable(operand: Operand): Expr {
    const { kind } = operand.expr.type;
    if (kind === 'xml' || operand.expr.type.sql?.name === 'image') return this.mismatch(operand, 'text');
    return kind === 'text' ? this.text(operand) : operand.expr;
  }

  /** The values as one type, which is how SQL Server compares them or chooses among them. */
  alike(operands: readonly Operand[]): { exprs: Expr[]; type: ValueType } {
    const exprs = operands.map(({ expr }) => expr);
    if (exprs.some((expr) => expr.type.kind === 'unknown') && operands.every(impliesNothing)) {
      return { exprs, type: { kind: 'unknown' } };
    }
    const typed = operands.filter(({ expr }) => expr.type.kind !== 'unknown');
    let known: ValueType = { kind: 'null' };
    for (const operand of typed) {
      const shared = sharedType(known, operand.expr.type);
      if (shared === undefined) this.mismatch(operand, known.kind);
      known = shared ?? known;
    }
    const { kind, sql, range } = (typed.length < operands.length && sharedType(known, { kind: 'unknown' })) || known;
    const type = { kind, sql, range };
    // Text beside a date and an untyped value is still read as that date.
    return { exprs: operands.map((operand) => this.meet(operand, kind === 'unknown' ? known : type)), type };
  }

  private meet(operand: Operand, { kind, sql }: ValueType): Expr {
    const { expr } = operand;
    const from = expr.type.kind;
    if (from === 'unknown') return kind === 'text' || kind === 'number' ? assume(expr, kind) : expr;
    if (from === 'text' && kind === 'number') return this.to(operand, { name: 'float' });
    if (from === 'text' && kind === 'text') return this.text(operand);
    return from === 'text' && sql && convertible(from, kind) ? this.to(operand, sql) : expr;
  }
}
