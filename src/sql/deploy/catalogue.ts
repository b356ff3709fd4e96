import type { DialectName } from '../../settings/settings.ts';
import type { Dialect } from '../dialect.ts';
import { render } from '../template.ts';
import type { MarkedRoutine } from './release.ts';

/** SQL Server: the join from sys.columns, as `c`, to its type, and that type as a declaration spells it. */
export function columnType(): { typeJoin: string; typeName: string } {
  return { typeJoin: render('sqlserver/deploy/column-type', {}), typeName: render('sqlserver/deploy/type-name', {}) };
}

/** A row for each column of the tables and views that the login can see, in order. */
export function columnsQuery(dialect: DialectName): string {
  return render(`${dialect}/deploy/all-columns`, columnType());
}

/** One row, with the routine's `definition` as the server holds it. */
export function definitionQuery({ identity }: MarkedRoutine, dialect: Dialect): string {
  const name = dialect.text(identity);
  return dialect.name === 'sqlserver'
    ? `SELECT definition FROM sys.sql_modules WHERE object_id = OBJECT_ID(${name})`
    : `SELECT pg_get_functiondef(to_regprocedure(${name})) AS definition`;
}
