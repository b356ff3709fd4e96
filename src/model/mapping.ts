import type { Place } from '../diagnostics/place.ts';
import type { CheckLevel, JoinType, LoadType, Role } from '../language/keywords.ts';
import type { Expr, SortKey, Stage } from '../rules/tree.ts';
import type { ColumnId, TableId } from './table.ts';

/** A formula in a cell. Only in a draft can `expr` be missing. */
export interface Rule {
  readonly text: string;
  readonly expr: Expr | undefined;
  readonly place: Place;
}

export interface Source {
  /** Unique in the mapping: the Alias, or else the table's bare name. */
  readonly alias: string;
  readonly table: TableId;
  /** Of a table with history: 'all' when a condition names a validity column or the surrogate key. */
  readonly versions: 'current' | 'all' | undefined;
}

/** A row of Sekundære kilder. `expr` is the whole comparison; the other fields are the row as written. */
export interface JoinCondition extends Rule {
  readonly leftTable: TableId | undefined;
  readonly left: { readonly expression: string; readonly column: string };
  readonly operator: string;
  readonly right: { readonly expression: string; readonly column: string };
}

export interface Join {
  readonly source: Source;
  readonly type: JoinType;
  readonly order: string;
  readonly conditions: readonly JoinCondition[];
  readonly sorting: readonly SortKey<Expr>[];
  readonly place: Place;
}

export interface VirtualColumn {
  readonly name: string;
  readonly rule: Rule;
  readonly stage: Stage;
  /** The section that defines it. */
  readonly section: 'rules' | 'aggregations';
  readonly prose: string;
}

/** Extra workbook cells that the configuration publishes, by header. */
export type Remarks = Readonly<Record<string, string>>;

export interface ColumnRule {
  /** The destination column, spelled as in its table. */
  readonly name: string;
  /** The source cells of the rule's row. */
  readonly source: { readonly table: TableId | undefined; readonly column: string };
  /** A direct rule's `expr` is a bare reference. A surrogate key has no rule. */
  readonly rule: Rule | undefined;
  readonly direct: boolean;
  /** The author's explanation, or in a draft the rule that has no formula yet. */
  readonly prose: string;
  readonly roles: readonly Role[];
  /** The columns of the mapping's sources that the value is made from, through any virtual columns. */
  readonly inputs: readonly ColumnId[];
  /** The value comes from the clock or LOAD_ID(), also through steps, so loads do not compare it. */
  readonly volatile: boolean;
  readonly remarks: Remarks;
  readonly place: Place;
}

/** Destination column names by their role. */
export interface Load {
  /** Missing only in a draft. */
  readonly type: LoadType | undefined;
  readonly history: boolean;
  readonly key: readonly string[];
  readonly slice: readonly string[];
  readonly overwrite: readonly string[];
  readonly surrogateKey: string | undefined;
  readonly period: string | undefined;
  readonly watermark: string | undefined;
  readonly deleted: string | undefined;
  readonly validFrom: string | undefined;
}

export interface Check {
  readonly name: string;
  readonly condition: Rule;
  readonly level: CheckLevel;
}

export interface Value {
  /** Canonical where the column's type is known (ISO dates, a decimal point), else as written. */
  readonly text: string | null;
  readonly place: Place;
}

export interface Rows {
  readonly table: TableId;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Value[])[];
  /** No value may be shown, whatever its column. */
  readonly hidden?: boolean;
  readonly place: Place;
}

/** Its values are real, also those of sensitive columns: whatever shows them must mask those. */
export interface Example {
  readonly title: string;
  /** Each round replaces the rows of its given tables, runs the load once and compares the destination. */
  readonly rounds: readonly { readonly given: readonly Rows[]; readonly expected: Rows }[];
  readonly place: Place;
}

/** A source column that decides which rows arrive, as opposed to what they hold. */
export interface RowInput extends ColumnId {
  readonly use: 'join' | 'filter' | 'grouping';
}

export interface Mapping {
  readonly name: string;
  readonly description: string;
  readonly owner: string;
  /** Kladde, or in need of a draft's step. A draft may be incomplete anywhere, and gets no procedure. */
  readonly draft: boolean;
  readonly fingerprint: string;
  readonly load: Load;
  /** Missing in a code list, which has only fixed rows. */
  readonly primary: Source | undefined;
  /** Missing only in a draft. */
  readonly destination: TableId | undefined;
  /** In the order that they run. */
  readonly joins: readonly Join[];
  /** Each after those that it uses. */
  readonly virtuals: readonly VirtualColumn[];
  readonly filter: Rule | undefined;
  /** Bare references. Present whenever rows are aggregated; empty for one group of all rows. */
  readonly groupBy: readonly Rule[] | undefined;
  readonly columns: readonly ColumnRule[];
  /** Rows of Forretningsregler that only list a source column. */
  readonly listed: readonly (ColumnId & { readonly place: Place })[];
  readonly checks: readonly Check[];
  readonly fixedRows: Rows | undefined;
  readonly examples: readonly Example[];
  readonly rowInputs: readonly RowInput[];
  readonly remarks: Remarks;
  readonly place: Place;
}
