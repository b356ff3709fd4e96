import { lengthOf, textType, type ValueType } from '../../rules/sql-type.ts';
import { printType } from '../../rules/types.ts';
import type { Dialect } from '../dialect.ts';
import { printing } from '../printer.ts';
import { SqlServerPrinter } from './expressions.ts';
import { quoting } from './quoting.ts';
import { binaryCollation, matchable } from './text.ts';

// Even a binary collation overlooks trailing spaces, and binary values overlook trailing zeros.
function exact(sql: string, type: ValueType): string[] {
  const value = matchable(sql, type);
  const size = `DATALENGTH(${value})`;
  if (type.kind === 'unknown' || type.assumed) {
    return [sql, `CAST(${sql} AS nvarchar(max)) ${binaryCollation}`, size];
  }
  if (type.kind === 'text' || type.kind === 'xml') {
    // Under another collation, varchar would be converted to that collation's code page.
    const narrow = type.sql?.name === 'varchar' || type.sql?.name === 'char' ? type.sql : undefined;
    const wide = narrow ? `CAST(${sql} AS ${printType(textType(lengthOf(narrow), true))})` : value;
    return [`${wide} ${binaryCollation}`, size];
  }
  if (type.kind === 'binary') return [value, size];
  return type.sql?.name === 'datetimeoffset' ? [`CAST(${sql} AS datetime2(7))`, `DATEPART(tzoffset, ${sql})`] : [sql];
}

export const sqlserver: Dialect = {
  ...quoting,
  ...printing((context) => new SqlServerPrinter(quoting, context)),
  name: 'sqlserver',
  type: printType,
  matchable,
  exact,
  support: [],
};
