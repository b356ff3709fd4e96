import { dialects, row, typeOf } from './formulas.js';

/** The expected value of a formula that the engine must refuse to compute. */
export const fails = Symbol('fails');

export async function createTable(db, name, columns, rows) {
  const { identifier, type, literal } = dialects[db.dialect];
  const types = Object.values(columns).map(([written]) => typeOf(written));
  const list = Object.keys(columns).map((column, i) => `${identifier(column)} ${type(types[i])}`);
  await db.execute(`CREATE TABLE ${name} (${list})`);
  for (const values of rows) {
    await db.execute(`INSERT INTO ${name} VALUES (${values.map((value, i) => literal(value, types[i]))})`);
  }
}

export async function prepare(db) {
  if (db.dialect === 'postgres') await db.execute('CREATE SCHEMA etl');
  for (const { definition } of dialects[db.dialect].support) await db.execute(definition);
  await createTable(db, 'one', row, [Object.values(row).map(([, value]) => value)]);
}

/** Dates and exact numbers leave the engine as text, so that no driver rounds them. */
function readable(dialect, sql, { kind, sql: type }) {
  const isMoment = ['date', 'datetime', 'time'].includes(kind);
  if (dialect === 'postgres') return isMoment || kind === 'guid' ? `(${sql})::text` : sql;
  // Babelfish 6.5 ignores the style of a smalldatetime.
  const moment = type?.name === 'smalldatetime' ? `CAST(${sql} AS datetime)` : sql;
  return isMoment ? `CONVERT(varchar(40), ${moment}, 121)` : sql;
}

function normal(value, { kind }) {
  if (value === null) return null;
  if (value instanceof Uint8Array) return `0x${Buffer.from(value).toString('hex').toUpperCase()}`;
  if (kind === 'text') return value;
  if (kind === 'guid') return value.toUpperCase();
  if (['date', 'datetime', 'time'].includes(kind)) return value.replace(/(\.\d*?)0*$/, '$1').replace(/\.$/, '');
  return Number(value) + 0;
}

export function selectOf(dialect, expr, from = 'FROM one') {
  const context = { loadId: '5', loadTime: dialects[dialect].literal('2024-05-06 07:08:09', typeOf('datetime2(6)')) };
  return `SELECT ${readable(dialect, dialects[dialect].expression(expr, context), expr.type)} AS v ${from}`;
}

/** The value for each row, or `fails`. A mistake in the SQL itself is thrown. */
export async function valuesOf(db, expr, from) {
  const sql = selectOf(db.dialect, expr, from);
  try {
    return (await db.query(sql)).map(({ v }) => normal(v, expr.type));
  } catch (error) {
    // PostgreSQL's class 22 is the errors in data.
    if (db.dialect === 'sqlserver' || String(error.code).startsWith('22')) return [fails];
    throw new Error(`${error.message}: ${sql}`);
  }
}
