import { arithmetic, atom, type Printed, printOperator } from '../../rules/print.ts';
import { digitsOf, isPadded } from '../../rules/sql-type.ts';
import type { Expr, SortKey } from '../../rules/tree.ts';
import type { Context } from '../dialect.ts';
import { type NodeOf, Printer } from '../printer.ts';
import { cast, converted } from './casts.ts';
import { choice, comparison, like, matchable, sortable } from './comparisons.ts';
import { spellings } from './functions.ts';
import { limited } from './numbers.ts';
import { quoting } from './quoting.ts';
import type { SupportFunction } from './support.ts';
import { as } from './types.ts';

export class PostgresPrinter extends Printer {
  private readonly schema: string;

  /** `schema` is quoted, and holds the support functions. */
  constructor(schema: string, context: Context) {
    super(quoting, context);
    this.schema = schema;
  }

  support(name: SupportFunction, ...args: readonly (Expr | Printed | string)[]): Printed {
    return atom(this.call(`${this.schema}.${name}`, ...args));
  }

  /** A value for a function or operator that takes text only. */
  textual(expr: Expr): Printed {
    return expr.type.kind === 'null' ? as('NULL', 'text') : this.print(expr);
  }

  protected spell(expr: Expr): Printed {
    if (expr.type.assumed && expr.type.kind === 'text') {
      return this.support('as_text', { ...expr, type: { kind: 'unknown' } });
    }
    switch (expr.kind) {
      case 'column':
      case 'virtual':
        return this.column(expr);
      case 'text':
        return atom(quoting.text(expr.value));
      case 'number':
        // Past the range of int, a whole number is a decimal to SQL Server and a bigint to PostgreSQL.
        if (expr.type.kind === 'decimal' && !expr.digits.includes('.')) return as(expr.digits, 'numeric');
        return expr.type.kind === 'float' ? as(expr.digits, 'double precision') : atom(expr.digits);
      case 'arithmetic':
        return this.arithmetic(expr);
      case 'compare':
      case 'in':
      case 'between':
        return comparison(this, expr);
      case 'like':
        return like(this, expr);
      case 'case':
        return choice(this, expr);
      case 'cast':
        return cast(this, expr);
      case 'call':
        return this.catalogueCall(expr, spellings);
      case 'declaredCall':
        return atom(this.call(quoting.table(expr), ...expr.args));
      default:
        return printOperator<Expr>(expr, this.print) as Printed;
    }
  }

  protected partitionKey(expr: Expr): string {
    return matchable(this, expr).text;
  }

  sortKey({ value, descending }: SortKey<Expr>): string {
    return `${sortable(this, value).text} ${descending ? 'DESC NULLS LAST' : 'NULLS FIRST'}`;
  }

  private column(node: NodeOf<'column' | 'virtual'>): Printed {
    const { sql } = node.type;
    const name = this.reference(node);
    // PostgreSQL drops the padding of char(n) as soon as the value is used.
    return atom(isPadded(sql) ? `rpad(${name}, ${sql?.length})` : name);
  }

  private arithmetic({ operator, left, right, type }: NodeOf<'arithmetic'>): Printed {
    if (type.kind === 'text') return arithmetic(this.textual(left), '||', this.textual(right));
    const side = (expr: Expr): Printed => (type.sql?.name === 'real' ? converted(this, expr, type) : this.print(expr));
    const [a, b] = [side(left), side(right)];
    if (type.sql?.name === 'tinyint') return limited(this, arithmetic(a, operator, b), type.sql, false);
    if (type.kind !== 'decimal' || type.sql === undefined) return arithmetic(a, operator, b);
    const { scale } = digitsOf(type.sql);
    if (operator === '/') return this.support('divide', a, b, String(scale));
    const [x, y] = [left, right].map((expr) => (expr.type.sql ? digitsOf(expr.type.sql).scale : 0)) as [number, number];
    const result = arithmetic(a, operator, b);
    return (operator === '*' ? x + y : Math.max(x, y)) > scale ? atom(`round(${result.text}, ${scale})`) : result;
  }
}
