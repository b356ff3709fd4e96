import { nameKey } from '../../language/text.ts';
import type { Mapping } from '../../model/mapping.ts';
import { findColumn, type Model, mappingOf, sourcesOf, tableOf } from '../../model/model.ts';
import type { ColumnId } from '../../model/table.ts';
import { typeKinds } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { children } from '../../rules/walk.ts';
import { formulasOf } from '../query/formulas.ts';

const isUntyped = ({ type }: Expr): boolean => type.kind === 'unknown' || type.kind === 'number' || !!type.assumed;
const keyOf = (owner: string, name: string): string => `${owner}\n${nameKey(name)}`;

/** The parts that decide a value's type. */
function typingParts(node: Expr): readonly Expr[] {
  if (node.kind === 'call') return node.args;
  return children(node).filter((child) => node.kind !== 'case' || child !== node.subject);
}

/**
 * The source columns without a type whose values some rule turns into text. SQL Server prints a datetime without its
 * seconds and a float with six digits, and only the deployment can see whether a column is one of those.
 */
export class PrintedColumns {
  private readonly model: Model;
  private readonly columns = new Set<string>();
  private readonly virtuals = new Set<string>();

  constructor(model: Model, mappings: Iterable<Mapping>) {
    this.model = model;
    for (const mapping of mappings) {
      for (const { expr } of formulasOf(mapping)) this.search(expr, mapping);
      const destination = tableOf(model, mapping.destination);
      for (const { name, rule } of mapping.columns) {
        if (rule?.expr === undefined || !isUntyped(rule.expr)) continue;
        const type = findColumn(destination, name)?.type;
        if (type !== undefined && typeKinds[type.name] === 'text') this.follow(rule.expr, mapping);
      }
    }
  }

  has({ table, column }: ColumnId): boolean {
    return this.columns.has(keyOf(table, column));
  }

  private search(node: Expr, mapping: Mapping): void {
    if (node.type.kind === 'text') {
      if (node.type.assumed) this.follow(node, mapping);
      else if (node.kind === 'cast' && node.style === undefined) this.follow(node.operand, mapping);
    }
    for (const child of children(node)) this.search(child, mapping);
  }

  private follow(node: Expr | undefined, mapping: Mapping): void {
    if (node === undefined || !isUntyped(node)) return;
    if (node.kind === 'column') {
      // A check names the destination's columns.
      const table = sourcesOf(mapping).find(({ alias }) => alias === node.source)?.table ?? mapping.destination;
      if (table !== undefined) this.add({ table, column: node.name });
    } else if (node.kind !== 'virtual') {
      for (const part of typingParts(node)) this.follow(part, mapping);
    } else if (!this.virtuals.has(keyOf(mapping.name, node.name))) {
      this.virtuals.add(keyOf(mapping.name, node.name));
      this.follow(mapping.virtuals.find(({ name }) => nameKey(name) === nameKey(node.name))?.rule.expr, mapping);
    }
  }

  private add(id: ColumnId): void {
    if (this.has(id)) return;
    this.columns.add(keyOf(id.table, id.column));
    const table = tableOf(this.model, id.table);
    if (table.kind === 'step') {
      for (const writer of table.writers.map((name) => mappingOf(this.model, name))) {
        this.follow(writer.columns.find(({ name }) => nameKey(name) === nameKey(id.column))?.rule?.expr, writer);
      }
      return;
    }
    const { typeFrom, typeAlsoFrom = [] } = findColumn(table, id.column) ?? {};
    for (const origin of typeFrom === undefined ? [] : [typeFrom, ...typeAlsoFrom]) this.add(origin);
  }
}
