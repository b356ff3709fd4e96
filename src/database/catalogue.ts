import type { TableName } from '../model/table.ts';
import { type SqlType, textType } from '../rules/sql-type.ts';
import { readType } from '../rules/types.ts';
import { columnsQuery } from '../sql/deploy/catalogue.ts';
import type { Connection } from './connection.ts';

export interface CatalogueColumn {
  readonly name: string;
  /** As the engine spells it. */
  readonly engineType: string;
  /** Missing where a workbook has no type that holds the same values. */
  readonly type: SqlType | undefined;
  readonly required: boolean;
  readonly isKey: boolean;
  readonly description: string;
}

export interface CatalogueTable {
  readonly name: TableName;
  readonly description: string;
  readonly columns: CatalogueColumn[];
}

const postgresNames: Readonly<Record<string, string>> = {
  boolean: 'bit',
  bytea: 'varbinary(max)',
  uuid: 'uniqueidentifier',
  'timestamp without time zone': 'datetime2',
  'timestamp with time zone': 'datetimeoffset',
  'time without time zone': 'time',
};
const sameInPostgres = ['smallint', 'integer', 'bigint', 'real', 'double precision', 'date', 'xml'];

function workbookType(text: string): SqlType | undefined {
  const type = readType({ text, place: { file: '' } });
  return 'name' in type ? type : undefined;
}

function fromPostgres(text: string): SqlType | undefined {
  const size = /\((\d+)/.exec(text)?.[1];
  const base = text.replace(/\(.*\)/, '');
  if (['text', 'character varying', 'character'].includes(base)) return textType(Number(size ?? Infinity), true);
  if (sameInPostgres.includes(base) || (base === 'numeric' && size !== undefined)) return workbookType(text);
  const name = Object.hasOwn(postgresNames, base) ? postgresNames[base] : undefined;
  return name === undefined ? undefined : workbookType(base.startsWith('time') ? `${name}(${size ?? 6})` : name);
}

/** The tables and views that the login can see. */
export async function readCatalogue(connection: Connection): Promise<CatalogueTable[]> {
  const typeOf = connection.dialect === 'postgres' ? fromPostgres : workbookType;
  const tables = new Map<string, CatalogueTable>();
  for (const row of await connection.query(columnsQuery(connection.dialect))) {
    const name = { schema: String(row.schema_name), name: String(row.table_name) };
    const key = JSON.stringify(name);
    const table: CatalogueTable = tables.get(key) ?? {
      name,
      description: String(row.table_description ?? ''),
      columns: [],
    };
    tables.set(key, table);
    table.columns.push({
      name: String(row.column_name),
      engineType: String(row.data_type),
      type: typeOf(String(row.data_type)),
      required: row.not_null === 1,
      isKey: row.is_key === 1,
      description: String(row.description ?? ''),
    });
  }
  return [...tables.values()];
}
