import type { CheckLevel } from '../../language/keywords.ts';
import type { TableName } from '../../model/table.ts';
import type { SqlType } from '../../rules/sql-type.ts';
import type { Named, Query, Rows, StoredRelation, Term, Variable } from './terms.ts';

type Columns = readonly string[];

/** The destination rows that a delivery speaks for. */
export type Scope =
  | { readonly kind: 'all' | 'none' }
  | { readonly kind: 'slices'; readonly slice: Columns }
  | { readonly kind: 'onward'; readonly period: string; readonly slice: Columns };

/** What a node does for the business, so that the page can say it. */
export type Effect =
  | { readonly kind: 'addRows' | 'keepAll' | 'keepMissing' | 'fixedRows' | 'removeUnlisted' | 'closeUnlisted' }
  | { readonly kind: 'removeScope' | 'removeMissing' | 'closeMissing'; readonly scope: Scope }
  | { readonly kind: 'closeDiffering'; readonly scope: Scope; readonly columns: Columns }
  | { readonly kind: 'readFromMark'; readonly columns: Columns; readonly window: number; readonly minutes: boolean }
  | {
      readonly kind:
        | 'ownSlice'
        | 'insertNew'
        | 'keepExisting'
        | 'updateChanged'
        | 'updateMatched'
        | 'versionChanged'
        | 'overwrite'
        | 'ignoreVolatile'
        | 'removeFlagged'
        | 'closeFlagged'
        | 'highestWins'
        | 'numberRows'
        | 'validFromLoad'
        | 'validFromColumn';
      readonly columns: Columns;
    };

/** Why a load refuses or warns. */
export type Reason =
  | { readonly kind: 'emptyDelivery' }
  | { readonly kind: 'check'; readonly name: string; readonly level: CheckLevel }
  | { readonly kind: 'loss'; readonly columns: Columns; readonly share: number; readonly minimum: number }
  | { readonly kind: 'periodGap'; readonly columns: Columns; readonly months: boolean }
  | {
      readonly kind: 'nullValue' | 'duplicateKey' | 'fixedRowClash' | 'futureMark' | 'backwards';
      readonly columns: Columns;
    };

/** What stops the sources from being read at all. The delivery's own plan holds those checks. */
export type DeliveryFault =
  { readonly kind: 'severalMatches'; readonly table: string } | { readonly kind: 'brokenHierarchy' };

export type NodeBody =
  /** An empty work table whose columns have the destination's types and collation, and all allow NULL. */
  | { readonly kind: 'shape'; readonly table: StoredRelation; readonly columns: Columns }
  /** Reads the sources into a work table, counts the rows, and sets `keysRepeat` if two have the same key. */
  | { readonly kind: 'stage'; readonly table: StoredRelation; readonly key: readonly Term[] }
  | {
      readonly kind: 'values';
      readonly table: StoredRelation;
      readonly columns: Columns;
      readonly rows: readonly (readonly Term[])[];
      /** The columns whose values may not be shown. */
      readonly sensitive?: Columns;
    }
  /** A new work table with the rows of a query. */
  | { readonly kind: 'derive'; readonly table: StoredRelation; readonly query: Query }
  | {
      readonly kind: 'assert';
      readonly reason: Reason;
      readonly offenders: Query;
      /** The column of `offenders` whose sum is reported; without it, their number is. */
      readonly measure?: string;
    }
  /** `declares` is the type of a variable that not every procedure has. */
  | { readonly kind: 'assign'; readonly variable: Variable; readonly value: Term; readonly declares?: SqlType }
  | { readonly kind: 'insert'; readonly table: StoredRelation; readonly query: Query }
  | {
      readonly kind: 'update';
      readonly rows: Rows<StoredRelation>;
      readonly set: readonly Named[];
      readonly join?: Rows & { readonly on: Term };
      readonly where: Term;
    }
  | { readonly kind: 'delete'; readonly rows: Rows<StoredRelation>; readonly where: Term };

export type LoadNode = NodeBody & {
  /** The comment above it. */
  readonly note?: string;
  /** Skipped unless this holds. */
  readonly when?: Term;
  readonly effects?: readonly Effect[];
};

export interface Steps {
  /** Read, check and count. They write only work tables, and a preview stops after them. */
  readonly prepare: readonly LoadNode[];
  readonly write: readonly LoadNode[];
}

export interface LoadPlan extends Steps {
  readonly destination: TableName;
  readonly deliveryFaults: readonly DeliveryFault[];
}
