import type { ValueType } from '../../rules/sql-type.ts';
import type { Dialect } from '../dialect.ts';
import { printing } from '../printer.ts';
import { PostgresPrinter } from './expressions.ts';
import { quoting } from './quoting.ts';
import { supportRoutines } from './support.ts';
import { postgresType } from './types.ts';

const mayBeAnything = ({ kind, assumed }: ValueType): boolean => kind === 'unknown' || assumed === true;

function exact(sql: string, type: ValueType): string[] {
  const asText = `CAST(${sql} AS text) COLLATE "C"`;
  if (mayBeAnything(type)) return [sql, asText];
  if (type.kind === 'xml') return [asText];
  return [type.kind === 'text' ? `${sql} COLLATE "C"` : sql];
}

export function postgres(schemaName: string): Dialect {
  const schema = quoting.identifier(schemaName);
  return {
    ...quoting,
    ...printing((context) => new PostgresPrinter(schema, context)),
    name: 'postgres',
    type: postgresType,
    matchable(sql, type) {
      if (type.kind === 'xml') return `${schema}.comparable(CAST(${sql} AS text))`;
      return type.kind === 'text' || mayBeAnything(type) ? `${schema}.comparable(${sql})` : sql;
    },
    exact,
    support: supportRoutines(schemaName),
  };
}
