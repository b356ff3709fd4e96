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
