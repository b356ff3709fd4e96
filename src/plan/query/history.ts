import type { Source } from '../../model/mapping.ts';
import { columnOf, type Model, mappingOf, tableOf } from '../../model/model.ts';
import type { Table } from '../../model/table.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { literal } from '../../rules/values.ts';
import { mapChildren, references } from '../../rules/walk.ts';
import { keyOf } from './formulas.ts';
import { type ColumnNode, column, compare, isNotNull, isNull, logical } from './nodes.ts';
import type { Rows } from './rows.ts';

const instant = { name: 'datetime2', scale: 6 } as const;
const earliest = literal('0001-01-01 00:00:00', instant);
const latest = literal('9999-12-31 23:59:59.999999', instant);

/** The validity of one source with history. */
export class Validity {
  private readonly from: ColumnNode;
  private readonly to: ColumnNode;
  /** The start of the key's first version. */
  private readonly firstFrom: ColumnNode;
  private readonly openEnd: string | null;
  private readonly versionsOf: readonly ColumnNode[];

  constructor(model: Model, source: Source) {
    const { validFrom, validTo, openEnd } = model.settings.history;
    const table = tableOf(model, source.table);
    const node = (name: string) => column(source.alias, name, valueType(columnOf(table, name).type));
    this.from = node(validFrom);
    this.to = node(validTo);
    this.firstFrom = { ...this.from, name: `${validFrom} (first)` };
    this.openEnd = openEnd;
    this.versionsOf = versionedBy(model, table).map(node);
  }

  isCurrent(): Expr {
    if (this.openEnd === null) return isNull(this.to);
    return compare(this.to, '=', literal(`${this.openEnd} 00:00:00`, instant));
  }

  /** Gives the rows what the widened conditions need. */
  prepare(rows: Rows, conditions: readonly Expr[]): void {
    if (!conditions.flatMap(references).some((used) => this.is(used, this.firstFrom))) return;
    const over = { partitionBy: this.versionsOf, orderBy: [] };
    const first: Expr = { kind: 'call', name: 'MIN', args: [this.from], over, type: this.from.type };
    rows.define(this.firstFrom, 'FirstValidFrom', first);
    rows.nest('Versions', `The versions of ${rows.title}, each with the start of its key's first version`);
  }

  /** Where a condition asks for before or after, an open end is infinity and a first version has always been. */
  widenCondition(node: Expr): Expr {
    const ordering = node.kind === 'between' || (node.kind === 'compare' && !['=', '<>'].includes(node.operator));
    if (ordering) return mapChildren(node, (operand) => this.widenEnd(this.widenStart(operand)));
    if (node.kind === 'isNull' && this.openEnd !== null && this.is(node.operand, this.to)) {
      const open = logical('OR', [isNull(this.to), this.isCurrent()]);
      return node.negated ? { kind: 'not', operand: open, type: node.type } : open;
    }
    return mapChildren(node, (child) => this.widenCondition(child));
  }

  widenEnd(value: Expr): Expr {
    // A row that an outer join did not match has no end either, but it has no start.
    const open = this.openEnd === null ? logical('AND', [this.isCurrent(), isNotNull(this.from)]) : this.isCurrent();
    return this.replace(value, this.to, open, latest);
  }

  private widenStart(value: Expr): Expr {
    return this.replace(value, this.from, compare(this.from, '=', this.firstFrom), earliest);
  }

  /** A whole time that is computed from the bound is replaced, because DATEADD would overflow on the limit. */
  private replace(node: Expr, bound: ColumnNode, when: Expr, limit: Expr): Expr {
    const used = references(node);
    if (!used.some((reference) => this.is(reference, bound))) return node;
    if (node.kind === 'isNull' || (node.kind === 'call' && ['ISNULL', 'COALESCE'].includes(node.name))) return node;
    if (used.length > 1 || !['date', 'datetime'].includes(node.type.kind)) {
      return mapChildren(node, (child) => this.replace(child, bound, when, limit));
    }
    return { kind: 'case', branches: [{ when, result: limit }], otherwise: node, type: limit.type };
  }

  private is(node: Expr, bound: ColumnNode): boolean {
    return node.kind === 'column' && keyOf(node) === keyOf(bound);
  }
}

/** Without a key, it is a slice or the whole table that gets a new version. */
function versionedBy(model: Model, table: Table): readonly string[] {
  const [writer] = table.writers;
  return table.key.length > 0 || writer === undefined ? table.key : mappingOf(model, writer).load.slice;
}
