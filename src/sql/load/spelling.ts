import type { Flag, LoadFunction, Variable } from '../../plan/load/terms.ts';
import type { SqlType } from '../../rules/sql-type.ts';
import type { DialectName } from '../../settings/settings.ts';
import { bracketed, clause, commaList, fitsOneLine } from '../layout.ts';

/** Those that `Dialect` does not already spell. */
type OwnFunction = Exclude<LoadFunction, 'cast' | 'matchable' | 'exact'>;
type Spell = (args: readonly string[], type: SqlType | undefined) => string;

/** The words of a load that are too small for a template and differ between the engines. */
export interface LoadSpelling {
  variable(name: Variable): string;
  isOff(flag: Flag): string;
  workTable(name: string): string;
  differs(left: readonly string[], right: readonly string[]): string;
  readonly functions: Readonly<Record<OwnFunction, Spell>>;
}

function plain(name: string): Spell {
  return (args) => `${name}(${args.join(', ')})`;
}

const hasZone = (type: SqlType | undefined): boolean => type?.name === 'datetimeoffset';

const standard = {
  sum: plain('SUM'),
  min: plain('MIN'),
  max: plain('MAX'),
  abs: plain('ABS'),
  floor: plain('FLOOR'),
  coalesce: plain('COALESCE'),
};

const atName = (name: string): string => `@${name.charAt(0).toUpperCase()}${name.slice(1)}`;

const sqlserver: LoadSpelling = {
  variable: atName,
  isOff: (flag) => `${atName(flag)} = 0`,
  workTable: (name) => `#${name}`,
  differs: (left, right) => `EXISTS ${bracketed(`${clause('SELECT', left)}\nEXCEPT\n${clause('SELECT', right)}`)}`,
  functions: {
    ...standard,
    count: () => 'COUNT_BIG(*)',
    isTrue: ([bit]) => `ISNULL(${bit}, 0) = 1`,
    month: ([day]) => `YEAR(${day}) * 100 + MONTH(${day})`,
    toUtc: ([time = ''], type) => (hasZone(type) ? `CAST(SWITCHOFFSET(${time}, 0) AS datetime2(7))` : time),
    nextTick: ([time]) => `DATEADD(microsecond, 1, ${time})`,
    addMinutes: ([time, minutes]) => `DATEADD(minute, ${minutes}, ${time})`,
    bytesToNumber: ([bytes]) => `CAST(${bytes} AS bigint)`,
    numberToBytes: ([number]) => `CAST(CAST(${number} AS bigint) AS binary(8))`,
  },
};

const postgres: LoadSpelling = {
  variable: (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
  isOff: (flag) => `NOT ${flag}`,
  workTable: (name) => `"${name}"`,
  differs: (left, right) => {
    const [a, b] = [left, right].map((side) => (side.length === 1 ? side.join('') : bracketed(commaList(side))));
    return [a, `IS DISTINCT FROM ${b}`].join(fitsOneLine(`${a}${b}`) || a?.includes('\n') ? ' ' : '\n    ');
  },
  functions: {
    ...standard,
    count: () => 'COUNT(*)',
    isTrue: ([bit]) => `${bit} IS TRUE`,
    month: ([day]) => `CAST(to_char(${day}, 'YYYYMM') AS integer)`,
    toUtc: ([time = ''], type) => (hasZone(type) ? `(${time} AT TIME ZONE 'UTC')` : time),
    nextTick: ([time]) => `${time} + interval '1 microsecond'`,
    addMinutes: ([time, minutes]) => `${time} + make_interval(mins => ${minutes})`,
    bytesToNumber: ([bytes]) => `CAST(CAST('x' || lpad(encode(${bytes}, 'hex'), 16, '0') AS bit(64)) AS bigint)`,
    numberToBytes: ([number]) => `int8send(CAST(${number} AS bigint))`,
  },
};

export const loadSpellings: Readonly<Record<DialectName, LoadSpelling>> = { sqlserver, postgres };
