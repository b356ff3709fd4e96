import type { Place } from '../../diagnostics/place.ts';
import { nameKey } from '../../language/text.ts';
import type { Mapping, Rule } from '../../model/mapping.ts';
import { findColumn, type Model, present, sourcesOf, tableOf } from '../../model/model.ts';
import type { Column, Table } from '../../model/table.ts';
import type { Expr, Reference } from '../../rules/tree.ts';
import { children, isWindow, mapChildren, references } from '../../rules/walk.ts';
import type { ColumnNode } from './nodes.ts';

export function exprOf(rule: Rule): Expr {
  return present(rule.expr, `the formula ${rule.text}`);
}

export interface Placed {
  readonly expr: Expr;
  readonly place: Place;
}

/** Every formula that takes part in a mapping's load. */
export function formulasOf({ columns, virtuals, joins, filter, checks }: Mapping): Placed[] {
  return [
    ...[...columns, ...virtuals].map(({ rule }) => rule),
    ...joins.flatMap(({ conditions, sorting, place }) => [
      ...conditions,
      ...sorting.map(({ value }) => ({ expr: value, place })),
    ]),
    ...checks.map(({ condition }) => condition),
    filter,
  ].filter((rule): rule is Placed => rule?.expr !== undefined);
}

/** What tells two values apart. */
export function keyOf(node: Expr): string {
  if (node.kind === 'column') return nameKey(`${node.source}\0${node.name}`);
  return node.kind === 'virtual' ? nameKey(node.name) : `\0${JSON.stringify(node)}`;
}

export function distinct<T extends Expr>(nodes: readonly T[]): T[] {
  return [...new Map(nodes.map((node) => [keyOf(node), node])).values()];
}

/** Answers what a mapping's formulas stand on, through its virtual columns. */
export class Formulas {
  private readonly virtuals: ReadonlyMap<string, Expr>;
  private readonly tables: ReadonlyMap<string, Table>;

  constructor(model: Model, mapping: Mapping) {
    this.virtuals = new Map(mapping.virtuals.map(({ name, rule }) => [nameKey(name), exprOf(rule)]));
    this.tables = new Map(sourcesOf(mapping).map(({ alias, table }) => [alias, tableOf(model, table)]));
  }

  definition(virtual: string): Expr {
    return present(this.virtuals.get(nameKey(virtual)), `the virtual column ${virtual}`);
  }

  /**
   * Whether a condition needs this virtual column's formula and not its value. One that reads both sides of the join
   * with `joining` has no value until they are joined, and one that reads a validity column must see it widened.
   */
  isSpelledOut(virtual: Expr, joining: string | undefined): boolean {
    const generated = this.columns([virtual]).map((used) => this.columnOf(used)?.generated);
    if (generated.includes('validFrom') || generated.includes('validTo')) return true;
    return joining !== undefined && this.side(virtual, joining) === 'both';
  }

  spelledOut(node: Expr, joining?: string): Expr {
    const isReplaced = node.kind === 'virtual' && this.isSpelledOut(node, joining);
    if (isReplaced) return this.spelledOut(this.definition(node.name), joining);
    return mapChildren(node, (child) => this.spelledOut(child, joining));
  }

  /** The outermost nodes that pass the test, in reading order. */
  find(exprs: readonly Expr[], test: (node: Expr) => boolean): Expr[] {
    const found: Expr[] = [];
    const seen = new Set<string>();
    const visit = (node: Expr): void => {
      if (test(node)) found.push(node);
      else if (node.kind !== 'virtual') children(node).forEach(visit);
      else if (!seen.has(keyOf(node))) {
        seen.add(keyOf(node));
        visit(this.definition(node.name));
      }
    };
    exprs.forEach(visit);
    return distinct(found);
  }

  columns(exprs: readonly Expr[]): ColumnNode[] {
    return this.find(exprs, (node) => node.kind === 'column').filter((node) => node.kind === 'column');
  }

  /** The windows in the formulas, and the virtual columns that stand on one. */
  windows(exprs: readonly Expr[]): Expr[] {
    return this.find(exprs, (node) => isWindow(node) || (node.kind === 'virtual' && node.stage === 'window'));
  }

  virtualsBehind(exprs: readonly Expr[]): Expr[] {
    const virtuals: Expr[] = [];
    this.find(exprs, (node) => {
      if (node.kind === 'virtual') virtuals.push(node);
      return false;
    });
    return virtuals;
  }

  /** Whether a value comes from this source alone, from others alone, from both or from none. */
  side(expr: Expr, alias: string): 'own' | 'other' | 'both' | 'none' {
    const columns = this.columns([expr]);
    const own = columns.filter(({ source }) => source === alias).length;
    if (own === 0) return columns.length === 0 ? 'none' : 'other';
    return own === columns.length ? 'own' : 'both';
  }

  /** The columns and virtual columns in the formulas that owe nothing to this source. */
  referencesBeside(exprs: readonly Expr[], alias: string): (Expr & Reference)[] {
    return distinct(exprs.flatMap(references)).filter((used) => this.side(used, alias) !== 'own');
  }

  isSensitive(expr: Expr): boolean {
    return this.columns([expr]).some((used) => this.columnOf(used)?.sensitive);
  }

  private columnOf({ source, name }: ColumnNode): Column | undefined {
    const table = this.tables.get(source);
    return table && findColumn(table, name);
  }
}
