import { printText } from '../../rules/print.ts';
import { isTemporal, type SqlType, typeKinds } from '../../rules/sql-type.ts';
import { dateStyles } from '../../rules/styles.ts';
import { printType } from '../../rules/types.ts';
import { constantOf, isTimeOfDay } from '../constants.ts';
import type { NodeOf, Printer } from '../printer.ts';
import { binaryCollation } from './text.ts';

const isOldMoment = ({ name }: SqlType): boolean => name === 'datetime' || name === 'smalldatetime';

function constant(value: string, to: SqlType): string {
  if (typeKinds[to.name] === 'binary') return value;
  if (to.name === 'int' && /^\d+$/.test(value)) return value;
  // In a Danish session, the old types read 2024-01-02 as the first of February.
  const text = isOldMoment(to) ? value.replaceAll('-', '') : value;
  return `CAST(${printText(text.replace(/ 00:00:00$/, ''))} AS ${printType(to)})`;
}

/** Lets through only text that starts with the year, since the session's language would decide what 01-02-2024 is. */
function yearFirst(value: string, isText: boolean, lenient: boolean): string {
  const text = isText ? value : `CONVERT(varchar(40), ${value}, 121)`;
  // Beside a date, a constant could be converted, and fail, before any row is read.
  const refused = lenient ? 'NULL' : `'not yyyy-mm-dd'${isText ? '' : ` + ${text}`}`;
  return `CASE WHEN LEFT(LTRIM(${text}), 4) ${binaryCollation} LIKE '%[^0-9]%' THEN ${refused} ELSE ${value} END`;
}

/** text and ntext convert only to other text, and TRY_CAST fails on a max value of more than 8,000 bytes. */
function source(sql: Printer, { operand, to, lenient }: NodeOf<'cast'>): string {
  const [value, from] = [sql.text(operand), operand.type.sql];
  if (operand.type.kind !== 'text' || typeKinds[to.name] === 'text' || to.name === 'xml') return value;
  const isOld = from?.name === 'text' || from?.name === 'ntext';
  if (lenient && (isOld || from?.length === 'max')) return `CAST(${value} AS nvarchar(4000))`;
  return isOld ? `CAST(${value} AS nvarchar(max))` : value;
}

export function cast(sql: Printer, node: NodeOf<'cast'>): string {
  const { to, lenient, style } = node;
  const known = to.name === 'xml' ? undefined : constantOf(node);
  if (known !== undefined) return constant(known, to);
  const value = source(sql, node);
  const [from, kind, prefix] = [node.operand.type.kind, typeKinds[to.name], lenient ? 'TRY_' : ''];
  const as = (text: string, type = printType(to)): string => `${prefix}CAST(${text} AS ${type})`;
  if (from === 'condition') return as(`CASE WHEN ${value} THEN 1 ELSE 0 END`);
  // Between dates a style means nothing, and datetimeoffset refuses one.
  if (style !== undefined && !(isTemporal(from) && isTemporal(kind))) {
    // The same to SQL Server, but Babelfish ignores the style of a datetime2.
    const dropsTime =
      kind === 'text' && node.operand.type.sql?.name === 'datetime2' && !dateStyles[style]?.includes('hh');
    return `${prefix}CONVERT(${printType(to)}, ${dropsTime ? `CAST(${value} AS date)` : value}, ${style})`;
  }
  const mayBeAmbiguous = (from === 'text' && !isTimeOfDay(node.operand)) || from === 'unknown';
  if (!mayBeAmbiguous || (kind !== 'date' && kind !== 'datetime')) return as(value);
  const text = yearFirst(value, from === 'text' && !node.operand.type.assumed, lenient);
  return as(isOldMoment(to) ? as(text, 'datetime2') : text);
}
