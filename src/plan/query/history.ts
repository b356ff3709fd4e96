import type { Source } from '../../model/mapping.ts';
import { columnOf, type Model, mappingOf, tableOf } from '../../model/model.ts';
import { type Table, validityType } from '../../model/table.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { implicitCast, literal } from '../../rules/values.ts';
import { children, mapChildren, references } from '../../rules/walk.ts';
import { keyOf } from './formulas.ts';
import { type ColumnNode, column, compare, isNotNull, isNull, logical } from './nodes.ts';
import type { Rows } from './rows.ts';

const earliest = literal('0001-01-01 00:00:00', validityType);
const latest = literal('9999-12-31 23:59:59.999999', validityType);

/** One end of a version's validity, as conditions see it. */
interface Bound {
  readonly stored: ColumnNode;
  /** Holds where the version has no end on this side. */
  readonly isOpen: Expr;
  readonly limit: Expr;
  /** The stored value or else the limit, where there is a shorter way to say it than CASE. */
  readonly widened?: Expr | undefined;
}

function either(when: Expr, result: Expr, otherwise: Expr): Expr {
  return { kind: 'case', branches: [{ when, result }], otherwise, type: result.type };
}

function isColumn(node: Expr, wanted: ColumnNode): boolean {
  return node.kind === 'column' && keyOf(node) === keyOf(wanted);
}

/** A whole time that is computed from the bound is replaced, because DATEADD would overflow on the limit. */
function widen(node: Expr, bound: Bound): Expr {
  const used = references(node);
  if (!used.some((reference) => isColumn(reference, bound.stored))) return node;
  if (node.kind === 'isNull' || (node.kind === 'call' && ['ISNULL', 'COALESCE'].includes(node.name))) return node;
  if (used.length > 1 || !['date', 'datetime'].includes(node.type.kind)) {
    return mapChildren(node, (child) => widen(child, bound));
  }
  return (node.kind === 'column' ? bound.widened : undefined) ?? either(bound.isOpen, bound.limit, node);
}

/** Validity is rounded to microseconds, so the very time that began a version can lie just before it unless it is too. */
function rounded(time: Expr): Expr {
  const { name, scale } = time.type.sql ?? {};
  return name === 'datetime' || (name === 'datetime2' && scale === 7) ? implicitCast(time, validityType) : time;
}

/** The validity of one source with history. */
export class Validity {
  private readonly from: ColumnNode;
  private readonly to: ColumnNode;
  /** The start, or the earliest of all times in a key's first version. */
  private readonly reachesFrom: ColumnNode;
  private readonly openEnd: string | null;
  private readonly versionsOf: readonly ColumnNode[];

  constructor(model: Model, source: Source) {
    const { validFrom, validTo, openEnd } = model.settings.history;
    const table = tableOf(model, source.table);
    const node = (name: string) => column(source.alias, name, valueType(columnOf(table, name).type));
    this.from = node(validFrom);
    this.to = node(validTo);
    this.reachesFrom = { ...this.from, name: `${validFrom} (widened)` };
    this.openEnd = openEnd;
    this.versionsOf = versionedBy(model, table).map(node);
  }

  isCurrent(): Expr {
    if (this.openEnd === null) return isNull(this.to);
    return compare(this.to, '=', literal(`${this.openEnd} 00:00:00`, validityType));
  }

  /** Gives the rows what the widened conditions need. */
  prepare(rows: Rows, conditions: readonly Expr[]): void {
    if (!conditions.flatMap(references).some((used) => isColumn(used, this.reachesFrom))) return;
    const over = { partitionBy: this.versionsOf, orderBy: [] };
    const first: Expr = { kind: 'call', name: 'MIN', args: [this.from], over, type: this.from.type };
    rows.define(this.reachesFrom, 'ReachesFrom', either(compare(this.from, '=', first), earliest, this.from));
    rows.nest('Versions', `The versions of ${rows.title}. A key's first version reaches back to all earlier times`);
  }

  /**
   * Where a condition asks for before or after, an open end is infinity and a first version has always been.
   * `isMatched` says that the row is surely there, as it is in its own join's conditions.
   */
  widenCondition(node: Expr, isMatched: boolean): Expr {
    const ordering = node.kind === 'between' || (node.kind === 'compare' && !['=', '<>'].includes(node.operator));
    if (ordering) {
      const meetsBound = children(node).some((operand) => isColumn(operand, this.from) || isColumn(operand, this.to));
      const widened = mapChildren(node, (operand) => this.widenEnd(this.widenStart(operand), isMatched));
      return meetsBound ? mapChildren(widened, rounded) : widened;
    }
    if (node.kind === 'isNull' && this.openEnd !== null && isColumn(node.operand, this.to)) {
      const open = logical('OR', [isNull(this.to), this.isCurrent()]);
      return node.negated ? { kind: 'not', operand: open, type: node.type } : open;
    }
    return mapChildren(node, (child) => this.widenCondition(child, isMatched));
  }

  widenEnd(value: Expr, isMatched: boolean): Expr {
    const bound = { stored: this.to, isOpen: this.isCurrent(), limit: latest };
    if (this.openEnd !== null) return widen(value, bound);
    // A row that an outer join did not match has no end either, but it has no start.
    if (!isMatched) return widen(value, { ...bound, isOpen: logical('AND', [bound.isOpen, isNotNull(this.from)]) });
    return widen(value, {
      ...bound,
      widened: { kind: 'call', name: 'COALESCE', args: [this.to, latest], type: latest.type },
    });
  }

  private widenStart(value: Expr): Expr {
    const isOpen = compare(this.reachesFrom, '=', earliest);
    return widen(value, { stored: this.from, isOpen, limit: earliest, widened: this.reachesFrom });
  }
}

/** The columns whose values get versions. Without a key, it is a slice or the whole table that gets a new one. */
export function versionedBy(model: Model, table: Table): readonly string[] {
  const [writer] = table.writers;
  return table.key.length > 0 || writer === undefined ? table.key : mappingOf(model, writer).load.slice;
}
