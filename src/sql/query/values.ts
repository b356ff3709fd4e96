import { present } from '../../model/model.ts';
import type { CallNode, PlanFunction } from '../../plan/query/nodes.ts';
import { binding, operand } from '../../rules/print.ts';
import type { Expr } from '../../rules/tree.ts';
import type { Context, Dialect } from '../dialect.ts';
import { spellings } from './spelling.ts';

/** Spells the formulas of one SELECT. */
export class Values {
  private readonly dialect: Dialect;
  private readonly readFrom: string;
  private readonly context: Context;

  /** `aliasOf` gives the SQL for the alias of a column's source. */
  constructor(dialect: Dialect, readFrom: string, aliasOf: (source: string) => string) {
    this.dialect = dialect;
    this.readFrom = readFrom;
    this.context = {
      reference: (node) => `${aliasOf(node.kind === 'column' ? node.source : '')}.${dialect.identifier(node.name)}`,
      otherCall: (node) => this.planCall(node),
    };
  }

  value(expr: Expr): string {
    return this.dialect.expression(expr, this.context);
  }

  condition(expr: Expr): string {
    return this.dialect.condition(expr, this.context);
  }

  groupKey(expr: Expr): string {
    return this.dialect.matchable(this.value(expr), expr.type);
  }

  private planCall(node: CallNode): string {
    const argument = (): Expr => present(node.args[0], `the argument of ${node.name}`);
    const spell: Readonly<Record<PlanFunction, () => string>> = {
      'plan:groupKey': () => this.groupKey(argument()),
      'plan:groupValue': () => this.groupValue(argument()),
      'plan:rank': () => this.rank(node),
      'plan:collated': () => this.collated(argument()),
      'plan:readFrom': () => this.readFrom,
    };
    return spell[node.name as PlanFunction]();
  }

  private collated(text: Expr): string {
    const sql = operand(this.dialect.print(text, this.context), binding.atom);
    return `${sql} COLLATE ${spellings[this.dialect.name].usualCollation}`;
  }

  private groupValue(key: Expr): string {
    const sql = this.value(key);
    const spelling = spellings[this.dialect.name];
    const exact = this.dialect.exact(sql, key.type);
    if (key.type.kind === 'unknown' || key.type.assumed) return spelling.untypedGroupValue(sql, exact);
    if (key.type.kind !== 'text' && key.type.kind !== 'xml') return this.groupKey(key);
    return `MIN(${exact[0]}) COLLATE ${spelling.usualCollation}`;
  }

  private rank({ args, over }: CallNode): string {
    const partition = (over?.partitionBy ?? []).map((value) => this.groupKey(value));
    const keys = over?.orderBy ?? [];
    const settled = new Set([...partition, ...keys.map(({ value }) => this.value(value))]);
    const ties = args.flatMap((value) => this.dialect.exact(this.value(value), value.type));
    const order = [
      ...keys.map((key) => this.dialect.sortKey(key, this.context)),
      ...ties.filter((term) => !settled.has(term)).map((term) => term + spellings[this.dialect.name].nullLowest),
    ];
    const clauses = [
      partition.length > 0 ? `PARTITION BY ${partition.join(', ')}` : '',
      order.length > 0 ? `ORDER BY ${order.join(', ')}` : spellings[this.dialect.name].anyOrder,
    ];
    return `ROW_NUMBER() OVER (${clauses.join(' ').trim()})`;
  }
}
