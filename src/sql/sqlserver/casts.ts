import { binding, operand, printText } from '../../rules/print.ts';
import { type SqlType, typeKinds } from '../../rules/sql-type.ts';
import { dateStyles } from '../../rules/styles.ts';
import { printType } from '../../rules/types.ts';
import { constantOf } from '../constants.ts';
import type { NodeOf, Printer } from '../printer.ts';

const isOldMoment = ({ name }: SqlType): boolean => name === 'datetime' || name === 'smalldatetime';

function constant(value: string, to: SqlType): string {
  if (typeKinds[to.name] === 'binary') return value;
  if (to.name === 'int' && /^\d+$/.test(value)) return value;
  // In a Danish session, the old types read 2024-01-02 as the first of February.
  const text = isOldMoment(to) ? value.replaceAll('-', '') : value;
  return `CAST(${printText(text.replace(/ 00:00:00$/, ''))} AS ${printType(to)})`;
}

/** Lets through only text that starts with the year, since the session's language would decide what 01-02-2024 is. */
function yearFirst(text: string, lenient: boolean): string {
  const otherwise = lenient ? '' : ` WHEN ${text} IS NOT NULL THEN 'not yyyy-mm-dd'`;
  return `CASE WHEN ${text} = '' OR LTRIM(${text}) LIKE '[0-9][0-9][0-9][0-9]%' THEN ${text}${otherwise} END`;
}

export function cast(sql: Printer, node: NodeOf<'cast'>): string {
  const { to, lenient, style } = node;
  const known = to.name === 'xml' ? undefined : constantOf(node);
  if (known !== undefined) return constant(known, to);
  const value = sql.print(node.operand);
  const [from, kind, prefix] = [node.operand.type.kind, typeKinds[to.name], lenient ? 'TRY_' : ''];
  const as = (text: string, type = printType(to)): string => `${prefix}CAST(${text} AS ${type})`;
  if (from === 'condition') return as(`CASE WHEN ${value.text} THEN 1 ELSE 0 END`);
  if (style !== undefined) {
    // The same to SQL Server, but Babelfish follows a style only where both it and the type have a time, or neither.
    const convert = (type: string, text: string): string => `${prefix}CONVERT(${type}, ${text}, ${style})`;
    const showsTime = dateStyles[style]?.includes('hh');
    if (kind === 'date' && from === 'text' && showsTime) return `CAST(${convert('datetime2', value.text)} AS date)`;
    const dropsTime = kind === 'text' && node.operand.type.sql?.name === 'datetime2' && !showsTime;
    return convert(printType(to), dropsTime ? `CAST(${value.text} AS date)` : value.text);
  }
  if (from !== 'text' || (kind !== 'date' && kind !== 'datetime')) return as(value.text);
  const text = yearFirst(operand(value, binding.sum), lenient);
  return as(isOldMoment(to) ? as(text, 'datetime2') : text);
}
