/** A SQL Server type. Synonyms are folded: numeric is decimal, timestamp is rowversion. */
export interface SqlType {
  readonly name: TypeName;
  /** Of text and binary types. */
  readonly length?: number | 'max';
  /** Of decimal. */
  readonly precision?: number;
  /** Of decimal, and the digits of a second in time, datetime2 and datetimeoffset. */
  readonly scale?: number;
}

export const typeKinds = {
  bit: 'bit',
  tinyint: 'integer',
  smallint: 'integer',
  int: 'integer',
  bigint: 'integer',
  decimal: 'decimal',
  money: 'decimal',
  smallmoney: 'decimal',
  float: 'float',
  real: 'float',
  char: 'text',
  varchar: 'text',
  nchar: 'text',
  nvarchar: 'text',
  text: 'text',
  ntext: 'text',
  date: 'date',
  time: 'time',
  smalldatetime: 'datetime',
  datetime: 'datetime',
  datetime2: 'datetime',
  datetimeoffset: 'datetime',
  binary: 'binary',
  varbinary: 'binary',
  image: 'binary',
  rowversion: 'binary',
  uniqueidentifier: 'guid',
  xml: 'xml',
} as const;

export type TypeName = keyof typeof typeKinds;

/** `number` is a number of unknown type; `condition` is true, false or unknown; `null` is the bare NULL. */
export type Kind = (typeof typeKinds)[TypeName] | 'number' | 'condition' | 'null' | 'unknown';

/** What is known of a value: its exact type, or only the kind that its use implies, or nothing. */
export interface ValueType {
  readonly kind: Kind;
  readonly sql?: SqlType | undefined;
}

export function valueType(sql: SqlType | undefined): ValueType {
  return sql === undefined ? { kind: 'unknown' } : { kind: typeKinds[sql.name], sql };
}
