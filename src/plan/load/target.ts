import { nameKey } from '../../language/text.ts';
import type { Load, Mapping } from '../../model/mapping.ts';
import { columnOf, type Model, tableOf } from '../../model/model.ts';
import { type Table, validityType } from '../../model/table.ts';
import { convertTo } from '../../rules/convert.ts';
import { type SqlType, typeKinds } from '../../rules/sql-type.ts';
import { literal } from '../../rules/values.ts';
import { references, stageOf } from '../../rules/walk.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Effect } from './nodes.ts';
import {
  and,
  binary,
  call,
  column,
  constant,
  isNull,
  type Named,
  not,
  or,
  type Rows,
  type StoredRelation,
  type Term,
  typed,
  work,
} from './terms.ts';

export const delivered: Rows<StoredRelation> = { of: work('Delivery'), as: 'd' };

/** A mapping's destination, and the conditions that all parts of a plan put on its rows. */
export class Target {
  readonly mapping: Mapping;
  readonly settings: Settings;
  readonly load: Load;
  readonly table: Table;
  readonly stored: Rows<StoredRelation>;
  /** The columns that rules fill. */
  readonly filled: readonly string[];
  /** Those of them that come from the clock or LOAD_ID(). */
  readonly volatile: readonly string[];

  constructor(model: Model, mapping: Mapping) {
    this.mapping = mapping;
    this.settings = model.settings;
    this.load = mapping.load;
    this.table = tableOf(model, mapping.destination);
    this.stored = { of: { kind: 'table', name: this.table.name }, as: 't' };
    const filled = mapping.columns.filter(({ name }) => name !== mapping.load.surrogateKey);
    this.filled = filled.map(({ name }) => name);
    this.volatile = filled.filter((rule) => rule.volatile).map(({ name }) => name);
  }

  get compared(): string[] {
    return this.filled.filter((name) => !this.volatile.includes(name));
  }

  typeOf(name: string): SqlType | undefined {
    return columnOf(this.table, name).type;
  }

  kindOf(name: string): string {
    const type = this.typeOf(name);
    return type === undefined ? 'unknown' : typeKinds[type.name];
  }

  isSensitive(name: string): boolean {
    return columnOf(this.table, name).sensitive;
  }

  /** A name for a column of the load's own, which no column of the destination has. */
  spare(name: string): string {
    return this.table.columns.some((other) => nameKey(other.name) === nameKey(name)) ? this.spare(`${name}_`) : name;
  }

  matchable(rows: Rows, name: string): Term {
    return typed('matchable', column(rows, name), this.typeOf(name));
  }

  /** To group by and to select; text is then folded, so it serves for matching but not for showing. */
  groups(rows: Rows, names: readonly string[]): Named[] {
    return names.map((name) => [name, this.matchable(rows, name)]);
  }

  groupBy(rows: Rows, names: readonly string[]): Term[] {
    return names.map((name) => this.matchable(rows, name));
  }

  match(a: Rows, b: Rows, names: readonly string[] = this.load.key): Term {
    return and(...names.map((name) => binary(this.matchable(a, name), '=', this.matchable(b, name))));
  }

  exact(rows: Rows, names: readonly string[]): Term[] {
    return names.map((name) => typed('exact', column(rows, name), this.typeOf(name)));
  }

  /** Any difference in any of the columns. */
  differs(a: Rows, b: Rows, names: readonly string[]): Term {
    return names.length === 0 ? or() : { kind: 'differs', left: this.exact(a, names), right: this.exact(b, names) };
  }

  /** Columns as a preview lists them. In a query grouped by them, text is one of its spellings. */
  shown(rows: Rows, names: readonly string[], grouped = false): Named[] {
    return [...new Set(names)].map((name) => {
      if (this.isSensitive(name)) return [name, constant('***')];
      if (!grouped) return [name, column(rows, name)];
      return [name, this.kindOf(name) === 'text' ? call('min', column(rows, name)) : this.matchable(rows, name)];
    });
  }

  get openEnd(): Term {
    const { openEnd } = this.settings.history;
    if (openEnd === null) return constant(null);
    return { kind: 'rule', expr: literal(`${openEnd} 00:00:00`, validityType), row: '' };
  }

  /** Spelled as the filter of the destination's key index, so that the engine can use it. */
  isCurrent(rows: Rows = this.stored): Term {
    if (!this.load.history) return and();
    const { validTo, openEnd } = this.settings.history;
    return openEnd === null ? isNull(column(rows, validTo)) : binary(column(rows, validTo), '=', this.openEnd);
  }

  /** Where mappings share a destination: the slice columns whose constants tell this one's rows from the others'. */
  private get ownSlice(): Named[] {
    if (this.table.writers.length === 1) return [];
    return this.mapping.columns.flatMap(({ name, rule, volatile }): Named[] => {
      const [expr, type] = [rule?.expr, this.typeOf(name)];
      if (!this.load.slice.includes(name) || expr === undefined) return [];
      if (volatile || references(expr).length > 0 || stageOf(expr) !== 'row') return [];
      return [[name, { kind: 'rule', expr: type === undefined ? expr : convertTo(expr, type), row: '' }]];
    });
  }

  /** Of a stored row. */
  get isOwn(): Term {
    const isOurs = ([name, value]: Named): Term =>
      binary(this.matchable(this.stored, name), '=', typed('matchable', value, this.typeOf(name)));
    return and(...this.ownSlice.map(isOurs));
  }

  get sharingEffects(): Effect[] {
    const columns = this.ownSlice.map(([name]) => name);
    return columns.length > 0 ? [{ kind: 'ownSlice', columns }] : [];
  }

  /** What the load itself gives each new row. */
  get newRowEffects(): Effect[] {
    const { surrogateKey, history, validFrom } = this.load;
    const effects: Effect[] = surrogateKey === undefined ? [] : [{ kind: 'numberRows', columns: [surrogateKey] }];
    if (validFrom !== undefined) return [...effects, { kind: 'validFromColumn', columns: [validFrom] }];
    return history ? [...effects, { kind: 'validFromLoad', columns: [] }] : effects;
  }

  isFlagged(rows: Rows): Term | undefined {
    return this.load.deleted === undefined ? undefined : call('isTrue', column(rows, this.load.deleted));
  }

  /** A row that only asks for a removal need not hold more than its key. */
  isKept(rows: Rows): Term | undefined {
    const flagged = this.isFlagged(rows);
    return flagged && not(flagged);
  }
}
