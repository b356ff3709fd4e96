import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runLoad } from '../../src/database/load.ts';
import { createSources, deployModel, engines, rowsOf, setRows } from '../support/engines.js';
import { modelOf } from '../support/spec.js';
import { join } from './cases/describe.js';
import { suites } from './cases/index.js';
import { testExamples } from './examples.js';
import { testRandomJoins } from './random-joins.js';
import { testWarehouse } from './warehouse.js';

/** A given row is an object, or its values in the order of the declared columns. */
function objectsOf(rows, declared) {
  return rows.map((row) =>
    Array.isArray(row) ? Object.fromEntries(Object.keys(declared).map((name, i) => [name, row[i]])) : row,
  );
}

describe.each(engines)('on $name', (engine) => {
  let db;
  beforeAll(async () => {
    db = await engine.open();
  });
  afterAll(() => db?.close());

  // Examples drop their tables, which the warehouse then creates again.
  testExamples(() => db);
  testWarehouse(() => db);
  testRandomJoins(() => db);

  test('a lookup in a table of another database and collation matches as ours does', async () => {
    const isPostgres = engine.dialect === 'postgres';
    // Naming the database is what makes a table foreign, also when it is this one.
    const [{ name }] = await db.query(`SELECT ${isPostgres ? 'current_database()' : 'DB_NAME()'} AS name`);
    const shop = `[${name}].far.Shop`;
    const joins = [join('Lookup (første)', 'Sale.No = Shop.No', { rightTable: shop })];
    const model = modelOf(
      {
        tables: { Sale: { No: 'varchar(5)' }, [shop]: { No: 'varchar(5)', Size: 'int' } },
        mappings: [{ name: 'M', from: 'Sale', to: 'Out', joins, columns: { A: 'Shop.Size' } }],
      },
      { defaultSchema: 'far', procedures: { schema: 'far' } },
    );
    await createSources(db, model);
    if (!isPostgres) {
      await db.execute('DROP TABLE far.Shop; CREATE TABLE far.Shop (No varchar(5) COLLATE French_CS_AS, Size int)');
    }
    await deployModel(db, model);
    await setRows(db, 'far.Sale', [{ No: 'a' }]);
    await setRows(db, 'far.Shop', [
      { No: 'a', Size: 2 },
      { No: 'A', Size: 1 },
    ]);
    await runLoad(db, model, { name: 'M' });
    expect(await rowsOf(db, 'far.Out')).toEqual([{ A: 1 }]);
  });

  // T-SQL has no function that can write.
  test.runIf(engine.dialect === 'postgres')('a double that arrives after its check refuses a lookup', async () => {
    const model = modelOf(
      {
        tables: { Sale: { No: 'int' }, Shop: { No: 'int' } },
        mappings: [
          {
            name: 'M',
            from: 'Sale',
            to: 'Out',
            joins: [join('Lookup', 'Sale.No = Shop.No')],
            columns: { A: 'Shop.No' },
          },
        ],
      },
      { defaultSchema: 'race', procedures: { schema: 'race' } },
    );
    await createSources(db, model);
    await deployModel(db, model);
    // A statement does not see what it writes itself, so the check finds one shop and the next statement two.
    await db.execute(`
      INSERT INTO race."Shop" VALUES (1);
      CREATE FUNCTION race.meanwhile() RETURNS int LANGUAGE sql AS 'INSERT INTO race."Shop" VALUES (1) RETURNING 1';
      DROP TABLE race."Sale";
      CREATE VIEW race."Sale" AS SELECT * FROM race.meanwhile() AS sale ("No")`);
    // A preview checks only once, which shows that the first check is passed.
    expect(await runLoad(db, model, { name: 'M' }, { preview: true })).toMatchObject({ rowsRead: 2, findings: [] });
    await setRows(db, 'race.Shop', [{ No: 1 }]);
    await expect(runLoad(db, model, { name: 'M' })).rejects.toThrow(/finds several matches/);
    expect(await rowsOf(db, 'race.Out')).toEqual([]);
  });

  describe.each(Object.entries(suites))('%s', (_, { model, cases }) => {
    beforeAll(async () => {
      await createSources(db, model);
      await deployModel(db, model);
    });

    test.each(cases)('$title', async ({ schema, tables, given, rows, refusal }) => {
      for (const [name, list] of Object.entries(given))
        await setRows(db, `${schema}.${name}`, objectsOf(list, tables?.[name]));
      const load = runLoad(db, model, { name: `${schema}_M` });
      await (refusal === undefined ? load : expect(load).rejects.toThrow(refusal));
      expect((await rowsOf(db, `${schema}.Out`)).map(Object.values)).toEqual(rows ?? []);
    });
  });
});
