import {
  decimalType,
  digitsOf,
  isNumeric,
  isTemporal,
  isUnicode,
  type Kind,
  lengthOf,
  ranges,
  type SqlType,
  secondDigits,
  type TypeName,
  textType,
  typeKinds,
  type ValueType,
  valueType,
} from './sql-type.ts';

export type Fit = 'fits' | 'narrows' | 'losesUnicode' | 'converts' | 'incompatible';

/** SQL Server's data type precedence, lowest first. */
// biome-ignore format: a ladder reads best in a few lines
const ladder: readonly TypeName[] = [
  'binary', 'varbinary', 'char', 'varchar', 'nchar', 'nvarchar', 'uniqueidentifier', 'rowversion', 'image', 'text',
  'ntext', 'bit', 'tinyint', 'smallint', 'int', 'bigint', 'smallmoney', 'money', 'decimal', 'real', 'float', 'time',
  'date', 'smalldatetime', 'datetime', 'datetime2', 'datetimeoffset', 'xml',
];

export function higherType(a: SqlType, b: SqlType): SqlType {
  return ladder.indexOf(b.name) > ladder.indexOf(a.name) ? b : a;
}

/** The column type that holds such a value without loss. */
export function storageType({ kind, sql }: ValueType): SqlType | undefined {
  if (sql !== undefined) return sql.name === 'rowversion' ? { name: 'binary', length: 8 } : sql;
  if (kind === 'text') return { name: 'nvarchar', length: 'max' };
  return kind === 'condition' ? { name: 'bit' } : undefined;
}

const countable = (kind: Kind): boolean => isNumeric(kind) || kind === 'bit' || kind === 'condition';

/** Whether the rule language converts between two kinds at all. */
export function convertible(from: Kind, to: Kind): boolean {
  if (from === to || from === 'unknown' || from === 'null') return true;
  if (from === 'binary' || to === 'binary') return false;
  if (from === 'text' || to === 'text') return true;
  if (countable(from)) return countable(to);
  return isTemporal(from) && isTemporal(to) && (from === 'datetime' || to === 'datetime');
}

function holdsNumber(from: SqlType, to: SqlType): boolean {
  if (typeKinds[from.name] === 'float') return to.name === 'float';
  if (to.name === 'bit') return false;
  const [a, b] = [digitsOf(from), digitsOf(to)];
  if (to.name === 'float' || to.name === 'real') return a.whole + a.scale <= (to.name === 'float' ? 15 : 6);
  // The top digit of an integer or money type is only partly there.
  const hasRoom = to.name === 'decimal' || from.name === 'bit' ? a.whole <= b.whole : a.whole < b.whole;
  return hasRoom && a.scale <= b.scale && (to.name !== 'tinyint' || from.name === 'bit');
}

function holdsMoment(from: SqlType, to: SqlType): boolean {
  if (from.name === 'date') return to.name !== 'smalldatetime';
  if (from.name === 'datetimeoffset' && to.name !== from.name) return false;
  if (typeKinds[from.name] !== typeKinds[to.name] || to.name === 'smalldatetime') return false;
  if (to.name === 'datetime') return secondDigits(from) <= 2;
  return secondDigits(from) <= secondDigits(to);
}

function holds(from: SqlType, to: SqlType): boolean {
  const kind = typeKinds[from.name];
  if (kind === 'text' || kind === 'binary') return lengthOf(from) <= lengthOf(to);
  if (from.name === to.name && from.scale === undefined) return true;
  return isTemporal(kind) ? holdsMoment(from, to) : holdsNumber(from, to);
}

/** A whole number with known bounds counts as the smallest decimal that holds it, as SQL Server counts a constant. */
export function tightest({ sql, range }: ValueType): SqlType | undefined {
  return range === undefined ? sql : decimalType(String(Math.max(-range[0], range[1], 1)).length, 0);
}

function holdsRange([low, high]: readonly [number, number], to: SqlType): boolean {
  if (to.name === 'bit') return low >= 0 && high <= 1;
  const bounds = typeKinds[to.name] === 'integer' ? ranges[to.name] : undefined;
  return bounds !== undefined && low >= bounds[0] && high <= bounds[1];
}

/** What storing a value in a column does to it. `converts` is a change of kind, which some values may not survive. */
export function fit(from: ValueType, to: SqlType): Fit {
  const kind = typeKinds[to.name];
  if (!convertible(from.kind, kind)) return 'incompatible';
  if (from.kind === 'unknown' || from.kind === 'null') return 'fits';
  const alike =
    from.kind === kind || (countable(from.kind) && countable(kind)) || (isTemporal(from.kind) && isTemporal(kind));
  if (!alike) return 'converts';
  if (from.sql === undefined) return 'fits';
  if (kind === 'text' && isUnicode(from.sql) && !isUnicode(to)) return 'losesUnicode';
  if (from.range !== undefined && holdsRange(from.range, to)) return 'fits';
  return holds(from.sql, to) || holds(tightest(from) ?? from.sql, to) ? 'fits' : 'narrows';
}

/** The type that holds the values of both, if there is one. */
export function commonType(a: SqlType, b: SqlType): SqlType | undefined {
  const [kind, top] = [typeKinds[a.name], higherType(a, b)];
  const length = Math.max(lengthOf(a), lengthOf(b));
  if (a.name === b.name && a.length === b.length && a.precision === b.precision && a.scale === b.scale) return a;
  if (fit(valueType(a), b) === 'converts' || !convertible(kind, typeKinds[b.name])) return undefined;
  if (kind === 'text') return textType(length, isUnicode(a) || isUnicode(b));
  if (kind === 'binary') return { name: 'varbinary', length: length > 8000 ? 'max' : length };
  if (isTemporal(kind)) {
    if ((a.name === 'time') !== (b.name === 'time')) return undefined;
    return top.scale === undefined ? top : { name: top.name, scale: Math.max(secondDigits(a), secondDigits(b)) };
  }
  if (typeKinds[top.name] === 'float') return { name: 'float' };
  if (holds(a, top) && holds(b, top)) return top;
  const scale = Math.max(digitsOf(a).scale, digitsOf(b).scale);
  const precision = Math.max(digitsOf(a).whole, digitsOf(b).whole) + scale;
  return precision <= 38 ? decimalType(precision, scale) : undefined;
}

// biome-ignore format: a table of sizes
const fixedBytes: Readonly<Partial<Record<TypeName, number>>> = {
  bit: 1, tinyint: 1, smallint: 2, int: 4, bigint: 8, smallmoney: 4, money: 8, real: 4, float: 8, date: 3,
  smalldatetime: 4, datetime: 8, uniqueidentifier: 16, time: 3, datetime2: 6, datetimeoffset: 8,
};

/** The most that a value adds to an index key; Infinity where it cannot be indexed. */
export function keyBytes(type: SqlType): number {
  const { name, precision, scale = 0 } = type;
  if (precision !== undefined) return 5 + 4 * [9, 19, 28].filter((step) => precision > step).length;
  const fixed = fixedBytes[name];
  if (fixed !== undefined) return fixed + [2, 4].filter((step) => scale > step).length;
  return lengthOf(type) * (isUnicode(type) ? 2 : 1);
}
