import { present } from '../../model/model.ts';
import type { Expr } from '../../rules/tree.ts';
import { isAggregate, isWindow, mapChildren } from '../../rules/walk.ts';
import { costLimit, costOf } from './cost.ts';
import { keyOf } from './formulas.ts';
import { Names } from './names.ts';
import { type ColumnNode, column, planCall } from './nodes.ts';
import type { Planner } from './planner.ts';
import type { Attachment, Block, Joining, Output, Reading } from './query.ts';

/**
 * A SELECT under construction, and where in it each of a mapping's values stands.
 * What one SELECT cannot express is done by `nest`, which turns it into a relation and starts a new one on top.
 * A nested relation passes every value on; pruning removes those that nothing reads.
 */
export class Rows {
  private attachments: Attachment[] = [];
  private where: Expr[] = [];
  private groupBy: Expr[] | undefined;
  private values = new Map<string, Output>();
  private readonly costs = new Map<string, number>();
  /** Until a join or a grouping, the rows are those of one source and keep its alias. */
  private plain = true;
  private from: Reading;
  readonly planner: Planner;
  readonly title: string;

  constructor(planner: Planner, title: string, from: Reading, columns: readonly ColumnNode[]) {
    this.planner = planner;
    this.title = title;
    this.from = from;
    for (const node of columns) this.define(node, node.name, node);
  }

  copy(): Rows {
    const copy = new Rows(this.planner, this.title, this.from, []);
    copy.attachments = [...this.attachments];
    copy.where = [...this.where];
    copy.values = new Map(this.values);
    copy.plain = this.plain;
    return copy;
  }

  has(node: Expr): boolean {
    return this.values.has(keyOf(node));
  }

  /** A window cannot be read in the SELECT that computes it. */
  isPending(node: Expr): boolean {
    const value = this.values.get(keyOf(node))?.value;
    return value !== undefined && isWindow(value);
  }

  /** The formula in terms of this SELECT. */
  lower(node: Expr): Expr {
    if (node.kind === 'column' || node.kind === 'virtual') {
      const { value } = present(this.values.get(keyOf(node)), `the value ${node.name}`);
      return value.kind === 'column' && value.type !== node.type ? { ...value, type: node.type } : value;
    }
    const known = isAggregate(node) || isWindow(node) ? this.values.get(keyOf(node)) : undefined;
    return known?.value ?? mapChildren(node, (child) => this.lower(child));
  }

  define(node: Expr, name: string, value: Expr): void {
    this.values.set(keyOf(node), { name, value });
  }

  forget(node: Expr): void {
    this.values.delete(keyOf(node));
  }

  /** Computes a value once for each row. */
  bind(node: Expr, name: string, formula: Expr): void {
    const value = this.lower(formula);
    if (value.kind === 'column' || value.kind === 'null') {
      this.define(node, name, value);
      return;
    }
    const alias = this.planner.names.take('calc');
    const cost = costOf(value, ({ source }) => this.costs.get(source) ?? 0);
    this.attachments.push({ kind: 'binding', alias, name, value });
    this.costs.set(alias, cost);
    this.define(node, name, column(alias, name, value.type));
    if (cost > costLimit) this.nest('Computed', `The rows of ${this.title}, as far as ${name}`);
  }

  keep(conditions: readonly Expr[]): void {
    this.where.push(...conditions.map((condition) => this.lower(condition)));
  }

  /** `other` must be a bare source or have been nested. Its own conditions become part of the join's. */
  join(kind: Joining['kind'], other: Rows, conditions: readonly Expr[], optional = false): void {
    for (const [key, value] of other.values) this.values.set(key, value);
    const on = [...conditions.map((condition) => this.lower(condition)), ...other.where];
    this.attachments.push({ kind, ...other.from, on, optional });
    this.plain = false;
  }

  /** Leaves only the keys and the aggregates. A key that is only compared needs no settled spelling. */
  group(keys: readonly Expr[], aggregates: readonly (Output & { node: Expr })[], use: 'deliver' | 'compare'): void {
    const values = new Map<string, Output>();
    for (const key of keys) {
      const { name, value } = present(this.values.get(keyOf(key)), 'a grouping column');
      const shown = planCall(use === 'deliver' ? 'plan:groupValue' : 'plan:groupKey', [this.lower(key)], key.type);
      values.set(keyOf(key), { name, value: value.kind === 'null' ? value : shown });
    }
    for (const { node, name, value } of aggregates) values.set(keyOf(node), { name, value: this.lower(value) });
    this.groupBy = keys.map((key) => this.lower(key)).filter((value) => value.kind !== 'null');
    this.values = values;
    this.plain = false;
  }

  nest(suffix: string, note: string): void {
    const name = this.planner.nameFor(this.title, suffix);
    const alias = this.plain ? this.from.alias : name;
    const names = new Names();
    const outputs: Output[] = [];
    const values = new Map<string, Output>();
    for (const [key, { name: wanted, value }] of this.values) {
      // A bare NULL would get a type from the engine, and not the one that its use needs.
      const output = value.kind === 'null' ? undefined : { name: names.take(wanted), value };
      if (output !== undefined) outputs.push(output);
      values.set(key, { name: wanted, value: output === undefined ? value : column(alias, output.name, value.type) });
    }
    this.from = { input: this.planner.relation(name, note, [this.blockOf(outputs)]), alias };
    this.attachments = [];
    this.where = [];
    this.groupBy = undefined;
    this.values = values;
  }

  /** Makes the rows fit to be joined. */
  settle(suffix: string, note: string): void {
    if (this.attachments.length > 0) this.nest(suffix, note);
  }

  select(outputs: readonly Output[], having: readonly Expr[] = []): Block {
    const block = this.blockOf(outputs.map(({ name, value }) => ({ name, value: this.lower(value) })));
    return { ...block, having: having.map((condition) => this.lower(condition)) };
  }

  private blockOf(outputs: readonly Output[]): Block {
    const { from, attachments, where, groupBy } = this;
    return { outputs, from, attachments: [...attachments], where: [...where], groupBy };
  }
}
