import { nameKey } from '../language/text.ts';
import { joinName } from '../rules/names.ts';
import type { TableId, TableName } from './table.ts';

export function nameParts({ database, schema, name }: TableName): string[] {
  return database === undefined ? [schema, name] : [database, schema, name];
}

/** As an analyst would write it. */
export function printTableName(name: TableName): string {
  return joinName(nameParts(name));
}

export function tableId(name: TableName): TableId {
  return nameKey(printTableName(name));
}
