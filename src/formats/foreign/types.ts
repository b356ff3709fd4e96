import { printType, readType } from '../../rules/types.ts';
import type { Field } from '../spec.ts';
import { unmarked } from './cells.ts';

/** Other engines' names. Outside SQL Server, a timestamp is a point in time and text is of any length. */
const synonyms = new Map([
  ['timestamp', 'datetime2'],
  ['time_stamp', 'datetime2'],
  ['timestamp_ntz', 'datetime2'],
  ['timestamptz', 'datetimeoffset'],
  ['double', 'float'],
  ['bool', 'bit'],
  ['boolean', 'bit'],
  ['int2', 'smallint'],
  ['int4', 'int'],
  ['int8', 'bigint'],
  ['int64', 'bigint'],
  ['serial', 'int'],
  ['bigserial', 'bigint'],
  ['number', 'decimal'],
  ['numeric', 'decimal'],
  ['varchar2', 'nvarchar'],
  ['nvarchar2', 'nvarchar'],
  ['string', 'nvarchar'],
  ['text', 'nvarchar'],
  ['uuid', 'uniqueidentifier'],
]);

/** Excel keeps the size 9,6 as the number 9.6, and 18,10 as 18.1: the digits of that one cannot be trusted. */
function decimalSize(length: string, scale: string): string {
  const [, precision, decimals] = /^(\d+)\.(\d+)$/.exec(length) ?? [];
  if (precision === undefined) return scale === '' ? length : `${length},${scale}`;
  return Number(decimals) * 10 <= Number(precision) ? '' : `${precision},${decimals}`;
}

/** The SQL Server type, or undefined where that would take a guess, as for a varchar or a decimal without a size. */
export function sqlTypeOf({ text, place }: Field, length: string, scale: string): string | undefined {
  const [, word = '', own] = /^([^(]*?)\s*(?:\((.*)\))?$/.exec(unmarked(text).toLowerCase()) ?? [];
  const name = synonyms.get(word) ?? word;
  const beside = name === 'decimal' ? decimalSize(length, scale) : /char|binary/.test(name) ? length : '';
  const size = own ?? (beside || (word === 'text' ? 'max' : ''));
  if (name === 'decimal' && size === '') return undefined;
  const type = readType({ text: size === '' ? name : `${name}(${size})`, place });
  return 'name' in type ? printType(type) : undefined;
}
