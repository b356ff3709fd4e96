// The benchmark's source of ten columns, and a mapping for each load that is timed.
import { makeMapping, makeRow } from '../../../dist/formats/spec.js';
import { buildModel } from '../../../dist/model/build.js';
import { resolveSettings } from '../../../dist/settings/settings.js';

/** Each column's type, and its value for the row number n. */
const columns = {
  id: ['int', 'n'],
  name: ['nvarchar(40)', "CONCAT('Customer ', n)"],
  street: ['nvarchar(40)', "CONCAT('Street ', n % 5000, ' no. ', n % 97)"],
  town: ['nvarchar(40)', "CONCAT('Town ', n % 600)"],
  email: ['nvarchar(60)', "CASE WHEN n % 9 > 0 THEN CONCAT('c', n, '@example.com') END"],
  region: ['int', 'n % 98'],
  segment: ['int', 'n % 7'],
  born: ['date', "CAST(CONCAT(1940 + n % 60, '-0', 1 + n % 9, '-', 10 + n % 18) AS date)"],
  joined: ['datetime2(0)', "CAST(CONCAT(2000 + n % 24, '-0', 1 + n % 9, '-', 10 + n % 18) AS date)"],
  balance: ['decimal(12,2)', 'n % 10000'],
};
export const columnNames = Object.keys(columns);

export const loads = [
  { name: 'history', title: 'Historik', loadType: 'Full Load', history: 'Ja', key: true, rival: 'snapshot' },
  { name: 'delta', title: 'Delta', loadType: 'Delta Load', key: true, rival: 'merge' },
  { name: 'full_keyed', title: 'Full with a key', loadType: 'Full Load', key: true, rival: 'table' },
  { name: 'full_plain', title: 'Full without a key', loadType: 'Full Load', rival: 'table' },
];

/** Each round changes one row in `every`, on top of the rounds before it. */
export const rounds = [
  { title: 'first load' },
  { title: '0% changed' },
  { title: '1% changed', every: 100 },
  { title: '10% changed', every: 10 },
  { title: '100% changed', every: 1 },
];

export function benchModel() {
  const place = { file: 'bench' };
  const row = (section, values) => makeRow(section, place, values);
  const mappings = loads.map(({ name, loadType, history = '', key }) => {
    const tables = { sourceTable: 'dbo.source', destinationTable: `dbo.${name}` };
    const rule = (column) => ({
      sourceColumn: column,
      destinationColumn: column,
      role: key && column === 'id' ? 'Nøgle' : '',
    });
    return makeMapping(row('overview', { name, loadType, history }), {
      primary: row('primary', tables),
      rules: columnNames.map((column) => row('rules', { ...tables, ...rule(column) })),
    });
  });
  const tables = columnNames.map((column) =>
    row('tables', { table: 'dbo.source', column, dataType: columns[column][0] }),
  );
  return buildModel({ mappings, tables }, resolveSettings()).model;
}

export async function createSource(db, model, dialect) {
  const definitions = model.tables.get('dbo.source').columns.map(({ name, type }) => `${name} ${dialect.type(type)}`);
  if (db.dialect === 'postgres') await db.execute('CREATE SCHEMA dbo');
  await db.execute(`CREATE TABLE dbo.source (${definitions}); CREATE TABLE dbo.digits (d int)`);
  await db.execute('INSERT INTO dbo.digits VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)');
}

/** Written anew for each round, as an extract would be. */
export async function fillSource(db, rows, round) {
  const places = Array.from({ length: String(rows - 1).length }, (_, place) => place);
  const numbers = `SELECT ${places.map((place) => `p${place}.d * ${10 ** place}`).join(' + ')} AS n
    FROM ${places.map((place) => `dbo.digits AS p${place}`).join(' CROSS JOIN ')}`;
  const changes = rounds.slice(0, round + 1).filter(({ every }) => every);
  const raises = changes.map(({ every }) => ` + CASE WHEN n % ${every} = 0 THEN 1 ELSE 0 END`).join('');
  await db.execute(`TRUNCATE TABLE dbo.source;
    INSERT INTO dbo.source SELECT ${Object.values(columns).map(([, value]) => value)}${raises}
    FROM (${numbers}) AS numbers WHERE n < ${rows} ORDER BY n`);
}

/** A time counts only if the load was right. `current` is a table and any condition on its rows. */
export async function expectSourceIn(db, current) {
  const totals = async (from) =>
    JSON.stringify(await db.query(`SELECT COUNT(*) AS n, SUM(balance) AS total FROM ${from}`));
  const [wanted, found] = [await totals('dbo.source'), await totals(current)];
  if (found !== wanted) throw new Error(`${current} holds ${found}, and the source ${wanted}`);
}
