import { type ArgumentsOf, type Code, type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import type { Place } from '../diagnostics/place.ts';
import { type FunctionName, functionSpec } from '../rules/functions.ts';
import { atom, binding, operand, overClause, type Printed } from '../rules/print.ts';
import type { Expr, SortKey } from '../rules/tree.ts';
import { implicitCast, literal } from '../rules/values.ts';
import type { Context, Dialect } from './dialect.ts';
import type { Quoting } from './quoting.ts';

export type NodeOf<K extends Expr['kind']> = Expr & { readonly kind: K };

/** The checker has counted the arguments. Optional ones are read from `call.args`. */
type Arguments = readonly [Expr, Expr, Expr, Expr];

/** Plain text stands for an atom. */
export type Spelling<P> = (sql: P, args: Arguments, call: NodeOf<'call'>) => Printed | string;

/** ANCESTORS is no expression: the plan turns it into a recursive query. */
export type Spellings<P> = Readonly<Record<Exclude<FunctionName, 'ANCESTORS'>, Spelling<P>>>;

/** A formula that the engine cannot compute as the manual says. `dialectProblems` reports it before SQL is written. */
export class Inexpressible extends Error {
  readonly at: (place: Place) => Diagnostic;

  constructor(code: Code, at: (place: Place) => Diagnostic) {
    super(code);
    this.at = at;
  }
}

export function refuse<C extends Code>(code: C, args: ArgumentsOf<C>): never {
  throw new Inexpressible(code, (place) => problem(code, place, args));
}

/** A few spellings repeat an argument, so nesting them multiplies the text. */
const longestExpression = 2_000_000;

/** A CASE, with a line for each branch where it is long. No literal holds a line break, so indenting is safe. */
export function caseOf(
  subject: Printed | undefined,
  branches: readonly [string, string][],
  otherwise?: string,
): Printed {
  const head = subject ? `CASE ${operand(subject, binding.sum)}` : 'CASE';
  const lines = branches.map(([when, result]) => `WHEN ${when} THEN ${result}`);
  if (otherwise !== undefined) lines.push(`ELSE ${otherwise}`);
  const flat = `${head} ${lines.join(' ')} END`;
  if (branches.length === 1 || flat.length <= 80) return atom(flat);
  return atom(`${[head, ...lines].join('\n').replaceAll('\n', '\n    ')}\nEND`);
}

/** What the dialects' expressions have in common. */
export abstract class Printer {
  readonly quoting: Quoting;
  readonly context: Context;

  constructor(quoting: Quoting, context: Context) {
    this.quoting = quoting;
    this.context = context;
  }

  protected abstract spell(expr: Expr): Printed;
  protected abstract partitionKey(expr: Expr): string;
  abstract sortKey(key: SortKey<Expr>): string;

  readonly print = (expr: Expr): Printed => {
    const printed = this.spell(expr);
    return printed.text.length > longestExpression ? refuse('sql-too-long', { limit: longestExpression }) : printed;
  };

  text(expr: Expr): string {
    return this.print(expr).text;
  }

  call(name: string, ...args: readonly (Expr | Printed | string)[]): string {
    const texts = args.map((arg) => (typeof arg === 'string' ? arg : 'kind' in arg ? this.text(arg) : arg.text));
    return `${name}(${texts.join(', ')})`;
  }

  /** The OVER clause with a space before it, or nothing. */
  over({ over }: NodeOf<'call'>): string {
    if (over === undefined) return '';
    const partitionKey = (expr: Expr): string => this.partitionKey(expr);
    return ` ${overClause(over, partitionKey, (key) => this.sortKey(key))}`;
  }

  orderBy(keys: readonly SortKey<Expr>[]): string {
    return `ORDER BY ${keys.map((key) => this.sortKey(key)).join(', ')}`;
  }

  reference(node: NodeOf<'column' | 'virtual'>): string {
    if (this.context.reference) return this.context.reference(node);
    const name = this.quoting.identifier(node.name);
    return node.kind === 'column' && node.source !== '' ? `${this.quoting.identifier(node.source)}.${name}` : name;
  }

  protected catalogueCall(node: NodeOf<'call'>, spellings: Spellings<this>): Printed {
    if (node.name === 'ANCESTORS' || functionSpec(node.name) === undefined) {
      if (this.context.otherCall) return atom(this.context.otherCall(node));
      throw new Error(`The plan left a call of ${node.name}`);
    }
    const spelled = spellings[node.name as keyof typeof spellings](this, node.args as Arguments, node);
    return typeof spelled === 'string' ? atom(spelled) : spelled;
  }
}

/** The members of a dialect that only start a printer. */
export function printing(
  start: (context: Context) => Printer,
): Pick<Dialect, 'print' | 'expression' | 'condition' | 'sortKey' | 'literal'> {
  const print = (expr: Expr, context: Context = {}): Printed => start(context).print(expr);
  return {
    print,
    expression: (expr, context) =>
      print(expr.type.kind === 'condition' ? implicitCast(expr, { name: 'bit' }) : expr, context).text,
    condition: (expr, context) => operand(print(expr, context), binding.and),
    sortKey: (key, context = {}) => start(context).sortKey(key),
    literal: (text, type) => print(literal(text, type)).text,
  };
}
