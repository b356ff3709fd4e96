import { dialectOfUrl } from '../../src/database/connect.ts';
import { openScratch } from '../../src/database/scratch.ts';
import { splitName } from '../../src/rules/names.ts';
import { dialectOf } from '../../src/sql/dialect.ts';
import { deployScript } from '../../src/sql/emit.ts';
import { quoting as postgres } from '../../src/sql/postgres/quoting.ts';
import { quoting as sqlserver } from '../../src/sql/sqlserver/quoting.ts';

const quotings = { postgres, sqlserver };
const only = process.env.HOVEDFLOW_TEST_ONLY;

/** PGlite and each server of HOVEDFLOW_TEST_DB. HOVEDFLOW_TEST_ONLY keeps those of one name. */
export const engines = ['pglite:', ...(process.env.HOVEDFLOW_TEST_DB ?? '').split(/\s+/).filter(Boolean)]
  .map((url) => {
    const dialect = dialectOfUrl(url);
    const isServer = !url.startsWith('pglite:');
    return { name: isServer ? dialect : 'pglite', dialect, isServer, open: () => openScratch(url) };
  })
  .filter(({ name }) => !only || name === only);

/** The major version, or 0 for any other engine. */
export async function babelfishVersion(db) {
  if (db.dialect !== 'sqlserver') return 0;
  const [{ version }] = await db.query('SELECT @@VERSION AS version');
  return Number(/\(Babelfish (\d+)/.exec(version)?.[1] ?? 0);
}

export const isBabelfish = async (db) => (await babelfishVersion(db)) > 0;

/** A table is given as 'schema.name', as a TableName, or as a Table of the model. */
function nameOf(table) {
  if (typeof table !== 'string') return typeof table.name === 'string' ? table : table.name;
  const [name, schema = 'dbo'] = splitName(table).reverse();
  return { schema, name };
}

export function quoteTable(db, table) {
  return quotings[db.dialect].table(nameOf(table));
}

export async function createSchema(db, schema) {
  const { identifier, text } = quotings[db.dialect];
  await db.execute(
    db.dialect === 'postgres'
      ? `CREATE SCHEMA IF NOT EXISTS ${identifier(schema)}`
      : `IF SCHEMA_ID(${text(schema)}) IS NULL EXEC(${text(`CREATE SCHEMA ${identifier(schema)}`)})`,
  );
}

/** Creates the model's source tables anew. A column without a type is nvarchar(100). */
export async function createSources(db, model) {
  const dialect = dialectOf(db.dialect, model.settings);
  const sources = [...model.tables.values()].filter((table) => table.kind !== 'step' && !table.deployed);
  for (const schema of new Set(sources.map((table) => table.name.schema))) await createSchema(db, schema);
  for (const { name, columns } of sources) {
    const list = columns.map(
      (column) =>
        `${dialect.identifier(column.name)} ${dialect.type(column.type ?? { name: 'nvarchar', length: 100 })}`,
    );
    await db.execute(`DROP TABLE IF EXISTS ${dialect.table(name)}; CREATE TABLE ${dialect.table(name)} (${list})`);
  }
}

export function deployModel(db, model) {
  return db.runScript(deployScript(model, dialectOf(db.dialect, model.settings)));
}

function literal(db, value) {
  if (value === null || value === undefined) return 'NULL';
  const { text } = quotings[db.dialect];
  if (value instanceof Uint8Array) {
    const hex = Buffer.from(value).toString('hex');
    return db.dialect === 'postgres' ? `decode('${hex}', 'hex')` : `0x${hex}`;
  }
  // As text, each value takes its column's type, and one row's number cannot convert another row's text.
  return text(String(typeof value === 'boolean' ? Number(value) : value));
}

/** Replaces a table's rows with objects of text, numbers, booleans, bytes and null. Dates are ISO text. */
export async function setRows(db, table, rows) {
  const name = quoteTable(db, table);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const statements = [`DELETE FROM ${name}`];
  for (let start = 0; start < rows.length; start += 500) {
    const values = rows
      .slice(start, start + 500)
      .map((row) => `(${columns.map((column) => literal(db, row[column]))})`);
    statements.push(`INSERT INTO ${name} (${columns.map(quotings[db.dialect].identifier)}) VALUES ${values}`);
  }
  await db.execute(statements.join(';\n'));
}

function dateText(value) {
  if (!(value instanceof Date)) return value;
  const nanoseconds = String(Math.round((value.nanosecondsDelta ?? 0) * 1e7)).padStart(4, '0');
  return value
    .toISOString()
    .replace('T', ' ')
    .replace('Z', nanoseconds)
    .replace(/\.?0*$/, '');
}

function normalise(value, type) {
  if (value === null) return null;
  if (value instanceof Uint8Array) return `0x${Buffer.from(value).toString('hex')}`;
  if (typeof value === 'boolean') return Number(value);
  if (/^(bigint|numeric|decimal)/.test(type))
    return Number.isSafeInteger(Math.trunc(Number(value))) ? Number(value) : String(value);
  if (/^(uuid|uniqueidentifier)/.test(type)) return value.toLowerCase();
  if (/^time( |$)/.test(type)) return dateText(value).replace('1970-01-01 ', '');
  if (/date|timestamp/.test(type)) return dateText(value).replace(/\+00$/, '').replace(' 00:00:00', '');
  return value;
}

/**
 * A table's rows, sorted by their values from the first column on, and alike on all engines: numbers and bits are
 * numbers, bytes are '0x…', and dates are '2024-01-31' or '2024-01-31 12:00:00.5'.
 */
export async function rowsOf(db, table) {
  const { text, fit } = quotings[db.dialect];
  const { schema, name } = nameOf(table);
  const [columns, rows] = await db.execute(
    `SELECT DATA_TYPE AS type FROM INFORMATION_SCHEMA.COLUMNS
     WHERE TABLE_SCHEMA = ${text(fit(schema))} AND TABLE_NAME = ${text(fit(name))} ORDER BY ORDINAL_POSITION;
     SELECT * FROM ${quoteTable(db, table)}`,
  );
  const cells = rows.map((row) =>
    Object.entries(row).map(([key, value], i) => [key, normalise(value, columns[i].type)]),
  );
  const order = (a, b) => {
    const i = a.findIndex(([, value], column) => value !== b[column][1]);
    if (i < 0) return 0;
    return a[i][1] === null || (b[i][1] !== null && a[i][1] < b[i][1]) ? -1 : 1;
  };
  return cells.sort(order).map(Object.fromEntries);
}
