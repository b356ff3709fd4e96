import { expect } from 'vitest';
import { isRefusal, runLoad } from '../../src/database/load.ts';
import { createSources, deployModel, quoteTable, rowsOf, setRows } from '../support/engines.js';
import { modelOf } from '../support/spec.js';

let serial = 0;

/**
 * One mapping with a source and a destination of its own. A column is its type and roles, as in 'int Nøgle',
 * and is copied from the source; or it is the fields of a rule row.
 */
export function describeMapping({ columns, name = `M${++serial}`, sensitive = [], ...rest }) {
  const [from, to] = [`dbo.Src${++serial}`, `dbo.Dst${serial}`];
  const declared = {};
  const rules = Object.entries(columns).map(([column, given]) => {
    if (typeof given !== 'string') return [column, given];
    const [dataType, ...roles] = given.split(' ');
    declared[column] = { dataType, sensitive: sensitive.includes(column) ? 'Ja' : '' };
    return [column, { role: roles.join(', ') }];
  });
  const mapping = { name, from, to, columns: Object.fromEntries(rules), ...rest };
  return { tables: mapping.from ? { [mapping.from]: declared } : {}, mappings: [mapping] };
}

export function combine(...descriptions) {
  return {
    tables: Object.assign({}, ...descriptions.map(({ tables }) => tables)),
    mappings: descriptions.flatMap(({ mappings }) => mappings ?? []),
  };
}

export const countsOf = (result) => [result.rowsInserted, result.rowsUpdated, result.rowsRemoved];

/** A deployed mapping. Rows are arrays, in the order of the columns. */
export function handleOn(db, model, { tables, mappings: [{ name, from, to, columns }] }) {
  const sourceColumns = Object.keys(tables[from] ?? {});
  const objects = (rows) => rows.map((row) => Object.fromEntries(sourceColumns.map((column, i) => [column, row[i]])));
  const run = (options, connection = db) => runLoad(connection, model, { name }, options);
  const deliver = (rows) => setRows(db, from, objects(rows));
  const stored = () => rowsOf(db, to);
  const pick = (rows, names) =>
    rows.map((row) => (names.length > 0 ? names : Object.keys(columns)).map((column) => row[column]));
  const load = (rows, options) => deliver(rows).then(() => run(options));
  return {
    model,
    name,
    from,
    to,
    table: quoteTable(db, to),
    run,
    deliver,
    load,
    stored,
    /** Loads, and gives the rows inserted, updated and removed. */
    counts: (rows, options) => load(rows, options).then(countsOf),
    rows: async (...names) => pick(await stored(), names),
    /** Each key's versions from the oldest on, each ending in whether it is open. */
    async versions(...names) {
      const rows = (await stored()).sort((a, b) => a.SYS_ValidFrom.localeCompare(b.SYS_ValidFrom));
      return pick(rows, names).map((row, i) => [...row, rows[i].SYS_ValidTo === null ? 'open' : 'closed']);
    },
    log: async () => (await rowsOf(db, 'etl.LoadLog')).filter((row) => row.Mapping === name),
    async refuses(rows, message, options) {
      const before = await stored();
      const error = await load(rows, options).catch((thrown) => thrown);
      expect(error.message).toMatch(message);
      expect(error.message).toContain(`${name} was refused: `);
      expect(isRefusal(error)).toBe(true);
      expect(await stored()).toEqual(before);
    },
  };
}

/** Deploys the descriptions together, and gives a handle on each that has a mapping. */
export async function deployAll(db, descriptions, settings) {
  const model = modelOf(combine(...descriptions), settings);
  await createSources(db, model);
  await deployModel(db, model);
  return descriptions.filter(({ mappings }) => mappings).map((description) => handleOn(db, model, description));
}

export async function deployOne(db, mapping, settings) {
  const [handle] = await deployAll(db, [describeMapping(mapping)], settings);
  return handle;
}

/** Deploys another edition of a mapping over the last, and leaves the source as it is. */
export async function redeploy(db, { name, from, to }, mapping) {
  const description = describeMapping({ ...mapping, name, from, to });
  const model = modelOf(description);
  await deployModel(db, model);
  return handleOn(db, model, description);
}

/** SQL for either engine, with names in square brackets. */
export function execute(db, sql) {
  return db.query(db.dialect === 'postgres' ? sql.replace(/[[\]]/g, '"') : sql);
}

export const numbered = (count, row, first = 1) => Array.from({ length: count }, (_, i) => row(first + i));
