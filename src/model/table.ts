import type { Place } from '../diagnostics/place.ts';
import type { SqlType } from '../rules/sql-type.ts';

export interface TableName {
  readonly database?: string | undefined;
  readonly schema: string;
  readonly name: string;
}

export const validityType: SqlType = { name: 'datetime2', scale: 6 };

/** A table's printed name in lower case: the key of `Model.tables`. */
export type TableId = string;

export interface ColumnId {
  readonly table: TableId;
  readonly column: string;
}

export interface Column {
  readonly name: string;
  readonly type: SqlType | undefined;
  /** For a copied column without a type: the source table's column whose type the deployment takes. */
  readonly typeFrom?: ColumnId | undefined;
  /** Further source columns that are copied into it, whose values that type must hold too. */
  readonly typeAlsoFrom?: readonly ColumnId[] | undefined;
  /** Declared Påkrævet. */
  readonly required: boolean;
  /** Declared Følsom, or holding what such a column holds. */
  readonly sensitive: boolean;
  readonly description: string;
  readonly previousName?: string | undefined;
  /** Filled by the load itself and not by a rule. */
  readonly generated?: 'surrogateKey' | 'validFrom' | 'validTo' | undefined;
  readonly place: Place;
}

export interface Table {
  readonly id: TableId;
  readonly name: TableName;
  readonly layer: string;
  readonly description: string;
  readonly kind: 'source' | 'destination' | 'step';
  /** A destination of a mapping that is no draft: the deployment creates and alters it. */
  readonly deployed: boolean;
  /** It holds versions, and its validity columns are among `columns`. */
  readonly history: boolean;
  readonly key: readonly string[];
  readonly columns: readonly Column[];
  /** Mapping names, in the model's order. A step with several writers is their union. */
  readonly writers: readonly string[];
  readonly readers: readonly string[];
}
