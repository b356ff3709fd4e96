import { atom, binding, operand, type Printed } from '../../rules/print.ts';
import type { SqlType, TypeName } from '../../rules/sql-type.ts';

const text = ({ length }: SqlType): string => (typeof length === 'number' ? `varchar(${length})` : 'text');
const padded = ({ length }: SqlType): string => `char(${length})`;
const timed =
  (name: string) =>
  ({ scale = 6 }: SqlType): string =>
    `${name}(${Math.min(scale, 6)})`;

const types: Readonly<Record<TypeName, string | ((type: SqlType) => string)>> = {
  bit: 'boolean',
  tinyint: 'smallint',
  smallint: 'smallint',
  int: 'integer',
  bigint: 'bigint',
  decimal: ({ precision = 18, scale = 0 }) => `numeric(${precision},${scale})`,
  money: 'numeric(19,4)',
  smallmoney: 'numeric(10,4)',
  float: 'double precision',
  real: 'real',
  char: padded,
  nchar: padded,
  varchar: text,
  nvarchar: text,
  text,
  ntext: text,
  date: 'date',
  time: timed('time'),
  smalldatetime: 'timestamp(0)',
  datetime: 'timestamp(3)',
  datetime2: timed('timestamp'),
  datetimeoffset: timed('timestamptz'),
  binary: 'bytea',
  varbinary: 'bytea',
  image: 'bytea',
  rowversion: 'bytea',
  uniqueidentifier: 'uuid',
  xml: 'xml',
};

export function postgresType(type: SqlType): string {
  const spelling = types[type.name];
  return typeof spelling === 'string' ? spelling : spelling(type);
}

/** `value::type`. Plain text stands for an atom. */
export function as(value: Printed | string, type: SqlType | string): Printed {
  const subject = typeof value === 'string' ? value : operand(value, binding.atom);
  return atom(`${subject}::${typeof type === 'string' ? type : postgresType(type)}`);
}
