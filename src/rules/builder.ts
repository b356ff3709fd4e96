import { type ArgumentsOf, type Code, type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import type { Span } from '../diagnostics/place.ts';
import { functionSpec } from './functions.ts';
import { splitName } from './names.ts';
import type { SqlType } from './sql-type.ts';
import { isReserved, limits, readDatePart, type Sorting } from './syntax.ts';
import type { ArithmeticOperator, CompareOperator, Formula, Window } from './tree.ts';
import { readType, type Written } from './types.ts';

/** Ends the reading of a formula. It is no Error, since a stack trace would only cost time. */
export class Refusal {
  readonly diagnostic: Diagnostic;
  constructor(diagnostic: Diagnostic) {
    this.diagnostic = diagnostic;
  }
}

export function problemIn<C extends Code>(
  field: Written,
  span: Span,
  code: C,
  args: ArgumentsOf<C>,
  suggestion?: string,
): Diagnostic {
  return problem(code, field.place, args, { excerpt: { text: field.text, span }, suggestion });
}

interface CallParts {
  readonly distinct: unknown;
  readonly args: Formula[] | '*' | null;
  readonly withinGroup: Sorting | null;
  readonly over: Window<Formula> | null;
}

const comparisons: Readonly<Record<string, CompareOperator>> = {
  '!=': '<>',
  '≠': '<>',
  '!>': '<=',
  '≤': '<=',
  '!<': '>=',
  '≥': '>=',
};

const specialForm = /(?:CASE|NULL|CURRENT_TIMESTAMP|(?:TRY_)?(?:CAST|CONVERT)(?=\s*\())(?![\p{L}\p{M}\p{N}_$])/iuy;

/** What the grammar's actions call. `source` is the text parsed: the cell's, perhaps after a restored apostrophe. */
export class Builder {
  readonly isReserved = isReserved;
  private readonly field: Written;
  private readonly source: string;
  private depth = 0;

  constructor(field: Written, source: string) {
    this.field = field;
    this.source = source;
  }

  private span({ start, end }: Span): Span {
    const shift = this.source.length - this.field.text.length;
    let last = end;
    while (this.source.charCodeAt(last - 1) <= 32) last--;
    return { start: Math.max(0, start - shift), end: last - shift };
  }

  private refuse<C extends Code>(range: Span, code: C, args: ArgumentsOf<C>): never {
    throw new Refusal(problemIn(this.field, this.span(range), code, args));
  }

  enter(start: number): boolean {
    if (++this.depth > limits.depth) this.refuse({ start, end: start + 1 }, 'rule-too-deep', { limit: limits.depth });
    return true;
  }

  leave(value: Formula | null): boolean {
    this.depth--;
    return value !== null;
  }

  startsForm(offset: number): boolean {
    specialForm.lastIndex = offset;
    return specialForm.test(this.source);
  }

  node(fields: object, range: Span): Formula {
    (fields as { span?: Span }).span = this.span(range);
    return fields as Formula;
  }

  grouped(inner: Formula, range: Span): Formula {
    return { ...inner, span: this.span(range) };
  }

  number(digits: string, range: Span): Formula {
    return this.node({ kind: 'number', digits: digits.toLowerCase() }, range);
  }

  comparison(written: string): string {
    return comparisons[written] ?? written;
  }

  test(operand: Formula, test: { kind: string }, range: Span): Formula {
    return this.node(test.kind === 'compare' ? { ...test, left: operand } : { ...test, operand }, range);
  }

  /** `(a OR b) OR c` is one list, so that a long chain is shallow however it is bracketed. */
  logical(operator: 'AND' | 'OR', head: Formula, tail: Formula[]): Formula {
    const last = tail.at(-1);
    if (last === undefined) return head;
    const operands = [head, ...tail].flatMap((term) =>
      term.kind === 'logical' && term.operator === operator ? term.operands : [term],
    );
    return { kind: 'logical', operator, operands, span: { start: head.span.start, end: last.span.end } };
  }

  arithmetic(head: Formula, tail: [string, Formula][]): Formula {
    let left = head;
    for (const [sign, right] of tail) {
      const operator = ('–−'.includes(sign) ? '-' : sign) as ArithmeticOperator;
      left = { kind: 'arithmetic', operator, left, right, span: { start: head.span.start, end: right.span.end } };
    }
    return left;
  }

  prefixed(kind: 'not' | 'negate', starts: (number | null)[], inner: Formula): Formula {
    let operand = inner;
    for (const start of starts.reverse()) {
      if (start === null) continue;
      operand = { kind, operand, span: { start: this.span({ start, end: start + 1 }).start, end: inner.span.end } };
    }
    return operand;
  }

  dotted(text: string, range: Span): string[] {
    return splitName(text) ?? this.refuse(range, 'rule-unexpected', { found: `#${text}#` });
  }

  type(range: Span): SqlType {
    const type = readType({ text: this.source.slice(range.start, range.end).trim(), place: this.field.place });
    if ('name' in type) return type;
    throw new Refusal({ ...type, excerpt: { text: this.field.text, span: this.span(range) } });
  }

  cast(operand: Formula, to: SqlType, lenient: string | null, style: string | null, range: Span): Formula {
    const styled = style === null ? undefined : Number(style);
    return this.node({ kind: 'cast', operand, to, lenient: lenient !== null, style: styled }, range);
  }

  call(parts: string[], { distinct, args: written, withinGroup, over }: CallParts, range: Span): Formula {
    const args = Array.isArray(written) ? written : [];
    const [word = '', ...qualifiers] = parts.toReversed();
    const name = word.toUpperCase();
    if (qualifiers.length > 0) {
      if (qualifiers.length > 1 || distinct || written === '*' || withinGroup || over) {
        this.refuse(range, 'rule-undeclared-function', { name: parts.join('.') });
      }
      return this.node({ kind: 'declaredCall', schema: qualifiers[0], name: word, args }, range);
    }
    if (written === '*' ? name !== 'COUNT' || distinct : name === 'COUNT' && written === null) {
      this.refuse(range, 'rule-star', {});
    }
    const [first] = args;
    const takesPart = first?.kind === 'name' && functionSpec(name)?.parameters[0] === 'datePart';
    const part = takesPart ? readDatePart(first.parts.join('.')) : undefined;
    if (first !== undefined && part !== undefined) args[0] = { kind: 'datePart', part, span: first.span };
    const clauses = { distinct: distinct ? true : undefined, withinGroup: withinGroup ?? undefined };
    return this.node({ kind: 'call', name, args, ...clauses, over: over ?? undefined }, range);
  }
}
