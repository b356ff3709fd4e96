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
  /** The kind is only what the use implies; the real column may be of another, which the engine converts. */
  readonly assumed?: boolean | undefined;
  /** The bounds of a whole number, where they are tighter than its type's. */
  readonly range?: readonly [low: number, high: number] | undefined;
}

export function valueType(sql: SqlType | undefined): ValueType {
  return sql === undefined ? { kind: 'unknown' } : { kind: typeKinds[sql.name], sql };
}

/** The greatest length short of max, for the types that have one. */
export const longest: Readonly<Partial<Record<TypeName, number>>> = {
  char: 8000,
  varchar: 8000,
  nchar: 4000,
  nvarchar: 4000,
  binary: 8000,
  varbinary: 8000,
};

export function isNumeric(kind: Kind): boolean {
  return kind === 'integer' || kind === 'decimal' || kind === 'float' || kind === 'number';
}

export function isTemporal(kind: Kind): boolean {
  return kind === 'date' || kind === 'datetime' || kind === 'time';
}

export function isUnicode({ name }: SqlType): boolean {
  return name === 'nvarchar' || name === 'nchar' || name === 'ntext';
}

export function isPadded(type: SqlType | undefined): boolean {
  return type?.name === 'char' || type?.name === 'nchar';
}

/** Of text or binary; Infinity where there is no bound. */
export function lengthOf({ name, length }: SqlType): number {
  if (name === 'rowversion') return 8;
  return typeof length === 'number' ? length : Number.POSITIVE_INFINITY;
}

export function textType(length: number, unicode: boolean): SqlType {
  const name = unicode ? 'nvarchar' : 'varchar';
  return { name, length: length > (unicode ? 4000 : 8000) ? 'max' : Math.max(1, length) };
}

export function decimalType(precision: number, scale: number): SqlType {
  return { name: 'decimal', precision, scale };
}

export interface Digits {
  readonly whole: number;
  readonly scale: number;
}

const fixedDigits: Readonly<Partial<Record<TypeName, Digits>>> = {
  bit: { whole: 1, scale: 0 },
  tinyint: { whole: 3, scale: 0 },
  smallint: { whole: 5, scale: 0 },
  int: { whole: 10, scale: 0 },
  bigint: { whole: 19, scale: 0 },
  smallmoney: { whole: 6, scale: 4 },
  money: { whole: 15, scale: 4 },
};

/** The digits before and after the point of an exact number. */
export function digitsOf({ name, precision = 18, scale = 0 }: SqlType): Digits {
  return fixedDigits[name] ?? { whole: precision - scale, scale };
}

/** The digits of a second. */
export function secondDigits({ name, scale }: SqlType): number {
  return name === 'datetime' ? 3 : (scale ?? 0);
}

/** In the type's smallest unit. */
export const ranges: Readonly<Partial<Record<TypeName, readonly [bigint, bigint]>>> = {
  tinyint: [0n, 255n],
  smallint: [-(2n ** 15n), 2n ** 15n - 1n],
  int: [-(2n ** 31n), 2n ** 31n - 1n],
  bigint: [-(2n ** 63n), 2n ** 63n - 1n],
  smallmoney: [-(2n ** 31n), 2n ** 31n - 1n],
  money: [-(2n ** 63n), 2n ** 63n - 1n],
};
