import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findDrift } from '../../src/database/deploy.ts';
import { runLoad } from '../../src/database/load.ts';
import { createSources, deployModel, engines, rowsOf, setRows } from '../support/engines.js';
import { actionCases, expressionCases, filterCases } from './action-cases.js';
import { bo, boLoaded, customerTable, customerTypes, ida, idaLoaded } from './field-mapping-case.js';
import { augment, compute, digest, edgemart, modelOfFiles, node, read, register, select } from './flows.js';
import { sourceRows, sources, sourceTypes } from './sources.js';

const flow = (alias, nodes) => [`${alias}.json`, { ...nodes, register: register(alias, 'out') }];
const expressions = Object.fromEntries(expressionCases.map(([field], index) => [`F${index}`, field]));

const files = Object.fromEntries([
  ...Object.entries(actionCases).map(([alias, [, nodes]]) => flow(alias, nodes)),
  ...filterCases.map(([nodes], index) => flow(`Kept${index}`, nodes)),
  flow('Expressions', { in: digest('Deal', Object.keys(sources.Deal[0])), out: compute('in', expressions) }),
  flow('Snapshot', {
    in: digest('Deal', ['Id', 'Amount'], { complexFilterConditions: "Id = 'c'" }),
    today: compute('in', {
      Day: ['Date', 'toDate("2024-05-06", "yyyy-MM-dd")'],
      Twice: ['Numeric', 'Amount * 2'],
      Kind: ['Text', '"x"'],
    }),
    past: edgemart('Snapshot'),
    out: node('append', { sources: ['past', 'today'] }),
  }),
]);

async function createTyped(db, tables) {
  await createSources(db, (await read({}, { tables })).model);
}

describe.each(engines)('on $name', (engine) => {
  let db;
  beforeAll(async () => {
    db = await engine.open();
  });
  afterAll(() => db?.close());

  describe.each(['untyped', 'typed'])('dataflows over %s sources', (schema) => {
    let model;
    const load = async (name) => {
      await runLoad(db, model, { name });
      return rowsOf(db, `${schema}.${name}`);
    };

    beforeAll(async () => {
      const tables = sourceTypes(schema);
      await createTyped(db, tables);
      for (const name of Object.keys(sources)) await setRows(db, `${schema}.${name}`, sourceRows(name));
      const settings = { defaultSchema: schema, procedures: { schema: `etl_${schema}` } };
      model = await modelOfFiles(files, schema === 'typed' ? { ...settings, tables } : settings);
      await deployModel(db, model);
    });

    test.each(Object.entries(actionCases).map(([alias, [title, , ...table]]) => [title, alias, table]))(
      '%s',
      async (_, alias, [columns, ...rows]) => {
        const loaded = await load(alias);
        expect(Object.keys(loaded[0])).toEqual(columns);
        expect(loaded.map(Object.values)).toEqual(rows);
      },
    );

    test.each(filterCases.map(([nodes, ids], index) => [index, (nodes.kept ?? nodes.out).parameters, ids]))(
      'filter %i: %j',
      async (index, _, ids) => expect((await load(`Kept${index}`)).map(({ Id }) => Id).join('')).toBe(ids),
    );

    test('SAQL expressions', async () => {
      const rows = await load('Expressions');
      const found = expressionCases.map(([[, saql]], index) => [saql, ...rows.map((row) => row[`F${index}`])]);
      expect(found).toEqual(expressionCases.map(([[, saql], ...values]) => [saql, ...values]));
    });

    test('a snapshot adds to its own dataset at each run', async () => {
      const row = { Id: 'c', Amount: -3.25, Day: '2024-05-06', Twice: -6.5, Kind: 'x' };
      expect(await load('Snapshot')).toEqual([row]);
      expect(await load('Snapshot')).toEqual([row, row]);
    });
  });

  test('near numbers and times do not match as keys, and SQL Server asks for their types', async () => {
    const nodes = {
      meters: digest('Meter', ['Id', 'Serial', 'Fee', 'Taken']),
      labels: digest('Label', ['Code', 'Name']),
      bySerial: augment('meters', 'Serial', 'labels', 'Code', 'S', ['Name']),
      byFee: augment('bySerial', 'Fee', 'labels', 'Code', 'F', ['Name']),
      byTime: augment('byFee', 'Taken', 'meters', 'Taken', 'T', ['Id']),
      out: select('byTime', ['Id', 'S.Name', 'F.Name', 'T.Id']),
    };
    const near = Object.fromEntries([flow('Near', nodes)]);
    const tables = sourceTypes('near');
    await createTyped(db, tables);
    for (const name of ['Meter', 'Label']) await setRows(db, `near.${name}`, sourceRows(name));
    const settings = { defaultSchema: 'near', procedures: { schema: 'etl_near' } };

    const drift = await findDrift(db, await modelOfFiles(near, settings));
    expect(drift.filter(({ effect }) => effect === 'stop').map(({ kind, column }) => [kind, column])).toEqual(
      engine.dialect === 'sqlserver' ? ['Serial', 'Fee', 'Taken'].map((column) => ['lossy-text', column]) : [],
    );

    const model = await modelOfFiles(near, { ...settings, tables });
    await deployModel(db, model);
    await runLoad(db, model, { name: 'Near' });
    expect((await rowsOf(db, 'near.Near')).map(Object.values)).toEqual([
      ['a', 'one', null, 'a'],
      ['b', null, 'fee', 'b'],
      ['c', 'half', 'ten', 'c'],
    ]);
  });

  test('a field-mapping table with every operation inserts, and then updates', async () => {
    await createTyped(db, customerTypes);
    const model = await modelOfFiles({ 'mappings.csv': customerTable });
    await deployModel(db, model);
    await setRows(db, 'Country', [
      { Code: 'DK', Last: 'Danmark' },
      { Code: 'SE', Last: 'Sverige' },
    ]);
    const deliver = async (rows) => {
      await setRows(db, 'Customer', rows);
      await runLoad(db, model, { name: 'Visits' });
      return runLoad(db, model, { name: 'Customers' });
    };

    expect(await deliver([ida, bo])).toMatchObject({ rowsInserted: 2, rowsUpdated: 0 });
    expect(await rowsOf(db, 'Contact')).toEqual([idaLoaded, boLoaded]);

    const changed = [
      { ...bo, Kind: 'e', Land: 'no' },
      { ...ida, No: '3' },
    ];
    expect(await deliver(changed)).toMatchObject({ rowsInserted: 1, rowsUpdated: 1, rowsRemoved: 0 });
    expect(await rowsOf(db, 'Contact')).toEqual([
      idaLoaded,
      { ...boLoaded, Kind: "Firm's", Kept: 'e', Country: 'NO', CountryName: null },
      { ...idaLoaded, Number: '3' },
    ]);
    expect((await rowsOf(db, 'Visit')).map(({ Who }) => Who)).toEqual(['Bo/e', 'Bo/x', 'Ida/P', 'Ida/P']);
  });
});
