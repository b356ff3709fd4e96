import { atom, type Printed, printOperator } from '../../rules/print.ts';
import type { Expr, SortKey } from '../../rules/tree.ts';
import { caseOf, type NodeOf, Printer } from '../printer.ts';
import { cast } from './casts.ts';
import { spellings } from './functions.ts';
import { joining, like, textConstant } from './text.ts';

function asSearchedCase(expr: Expr | undefined): Pick<NodeOf<'case'>, 'branches' | 'otherwise'> | undefined {
  if (expr?.kind === 'case') return expr.subject ? undefined : expr;
  const [when, result, otherwise] = expr?.kind === 'call' && expr.name === 'IIF' ? expr.args : [];
  return when && result && { branches: [{ when, result }], otherwise };
}

/** A chain of IIFs becomes one CASE, since SQL Server nests only ten. */
function flattened(node: NodeOf<'case'>): NodeOf<'case'> {
  const rest = node.subject ? undefined : asSearchedCase(node.otherwise);
  if (rest === undefined) return node;
  return flattened({ ...node, branches: [...node.branches, ...rest.branches], otherwise: rest.otherwise });
}

export class SqlServerPrinter extends Printer {
  protected spell(expr: Expr): Printed {
    switch (expr.kind) {
      case 'column':
      case 'virtual':
        return atom(this.reference(expr));
      case 'text':
        return atom(textConstant(expr.value));
      case 'like':
        return like(this, expr);
      case 'case': {
        const { subject, branches, otherwise } = flattened(expr);
        const pairs = branches.map(({ when, result }): [string, string] => [this.text(when), this.text(result)]);
        return caseOf(subject && this.print(subject), pairs, otherwise && this.text(otherwise));
      }
      case 'cast':
        return atom(cast(this, expr));
      case 'call':
        return this.catalogueCall(expr, spellings);
      case 'declaredCall':
        return atom(this.call(this.quoting.table(expr), ...expr.args));
      default:
        if (expr.kind === 'arithmetic' && expr.type.kind === 'text') return joining(this, expr);
        return printOperator<Expr>(expr, this.print) as Printed;
    }
  }

  protected partitionKey(expr: Expr): string {
    return this.text(expr);
  }

  sortKey({ value, descending }: SortKey<Expr>): string {
    return this.text(value) + (descending ? ' DESC' : '');
  }
}
