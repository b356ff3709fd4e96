import { expect, test } from 'vitest';
import { createSchema, deployModel, quoteTable, rowsOf } from '../../support/engines.js';
import { modelOf } from '../../support/spec.js';
import { deployAll, deployOne, describeMapping, execute, handleOn, numbered } from '../load-under-test.js';

const versioned = { history: 'Ja', columns: { Id: 'int Nøgle', A: 'nvarchar(10)', B: 'nvarchar(10)' } };

export function pitfalls(on) {
  test('a key that stands twice, or differs only in case or trailing space, is refused from the first delivery', async () => {
    const m = await deployOne(on.db, { columns: { Id: 'nvarchar(10) Nøgle' } });
    for (const twin of ['åse', 'ÅSE', 'åse '])
      await m.refuses([['åse'], [twin], ['x']], 'duplicate keys in Id. Keys: 1.');
    expect(await m.counts([['åse'], ['ase'], [' åse']])).toEqual([3, 0, 0]);
    await m.refuses([['åse'], ['Åse']], 'duplicate keys in Id');
  });

  test('NULL in one part of a composite key is refused', async () => {
    const m = await deployOne(on.db, { history: 'Ja', columns: { A: 'int Nøgle', B: 'int Nøgle' } });
    await m.refuses(
      [
        [1, null],
        [null, 2],
        [1, 2],
      ],
      'NULL in A, B. Rows: 2.',
    );
  });

  test('any difference is one change, also when text moves between columns', async () => {
    const m = await deployOne(on.db, versioned);
    const states = [
      [null, null],
      ['', null],
      ['anna', null],
      ['Anna', null],
      ['Anna ', null],
      ['a|', 'b'],
      ['a', '|b'],
    ];
    await m.load([[1, ...states[0]]]);
    for (const state of states.slice(1)) {
      expect(await m.counts([[1, ...state]])).toEqual([0, 1, 0]);
      expect(await m.counts([[1, ...state]])).toEqual([0, 0, 0]);
    }
    // The closed versions keep their NULLs.
    expect(await m.versions('A', 'B')).toEqual(states.map((state, i) => [...state, i === 6 ? 'open' : 'closed']));
  });

  test('a key that disappears and returns unchanged is closed and opened, and reruns add nothing', async () => {
    const m = await deployOne(on.db, versioned);
    const [one, two] = [
      [1, 'a', 'b'],
      [2, 'a', 'b'],
    ];
    for (const rows of [[one, two], [one], [one], [one, two], [one, two]]) await m.load(rows);
    expect(await m.versions('Id')).toEqual([
      [1, 'open'],
      [2, 'closed'],
      [2, 'open'],
    ]);
    const [, closed, reopened] = await m.stored();
    expect(closed.SYS_ValidTo < reopened.SYS_ValidFrom).toBe(true);
  });

  test.for(['Full', 'Delta', 'keyless'])('%s history moves on a tick when the clock has not moved', async (kind) => {
    const columns = { Id: kind === 'keyless' ? 'int' : 'int Nøgle', A: 'int' };
    const m = await deployOne(on.db, { loadType: kind === 'Delta' ? kind : 'Full', history: 'Ja', columns });
    await m.load([[1, 1]]);
    await execute(on.db, `UPDATE ${m.table} SET [SYS_ValidFrom] = '2090-01-01 12:00:00'`);
    await m.load([[1, 2]]);
    await m.load([[1, 3]]);
    const [first, second] = ['2090-01-01 12:00:00.000001', '2090-01-01 12:00:00.000002'];
    expect(await m.rows('A', 'SYS_ValidFrom', 'SYS_ValidTo')).toEqual([
      [1, '2090-01-01 12:00:00', first],
      [2, first, second],
      [3, second, null],
    ]);
  });

  test('one of 98 slices that arrives with 1 of its 1,000 rows is refused', async () => {
    const m = await deployOne(on.db, { loadType: 'Dynamisk Full', columns: { Kommune: 'int Udsnit', Nr: 'int' } });
    const others = numbered(97, (kommune) => numbered(20, (nr) => [kommune, nr]), 2).flat();
    await m.load([...numbered(1000, (nr) => [1, nr]), ...others]);
    await m.refuses([[1, 1], ...others], /a slice of Kommune would lose 50 percent .* Rows lost: 999\./);
    expect(await m.run({ force: true })).toMatchObject({ rowsInserted: 1941, rowsRemoved: 2940 });
  });

  test('one stray old date in a Semi Full delivery is refused', async () => {
    const m = await deployOne(on.db, { loadType: 'Semi Full', columns: { Day: 'datetime2(0) Periode' } });
    await m.load([['2023-03-05'], ['2024-01-05'], ['2024-02-05'], ['2024-03-05']]);
    await m.refuses([['2014-03-06'], ['2024-03-06']], 'a month of Day has rows and gets none. Months: 3.');
    expect(await m.counts([['2024-03-01'], ['2024-04-01']])).toEqual([2, 0, 1]);
  });

  test('a fact older than its dimension finds the first version, and a join to history doubles nothing', async () => {
    const dimension = describeMapping({ history: 'Ja', columns: { Nr: 'int Nøgle', Town: 'nvarchar(10)' } });
    const { to } = dimension.mappings[0];
    const fact = (joinType, range) => {
      const description = describeMapping({
        columns: { Nr: 'int', Day: 'datetime2(6)', Town: { sourceTable: to, sourceColumn: 'Town' } },
      });
      const [mapping] = description.mappings;
      mapping.joins = [['Nr', '=', 'Nr'], ...range].map(([leftColumn, operator, rightColumn]) => ({
        leftTable: mapping.from,
        leftColumn,
        joinType,
        operator,
        rightTable: to,
        rightColumn,
        order: '1',
      }));
      return description;
    };
    const asOf = fact('Lookup', [
      ['Day', '>=', 'SYS_ValidFrom'],
      ['Day', '<', 'SYS_ValidTo'],
    ]);
    const [towns, then, now] = await deployAll(on.db, [dimension, asOf, fact('Left outer join', [])]);
    await towns.load([[1, 'Ribe']]);
    await towns.load([[1, 'Køge']]);
    for (const m of [then, now])
      await m.load([
        [1, '1999-01-01'],
        [1, '2099-01-01'],
      ]);
    expect(await then.rows('Town')).toEqual([['Ribe'], ['Køge']]);
    expect(await now.rows('Town')).toEqual([['Køge'], ['Køge']]);
  });

  test.for([[''], [' Nøgle']])('a key that moves to another slice has one row, if it is a key:%s', async ([key]) => {
    const m = await deployOne(on.db, { loadType: 'Dynamisk Full', columns: { Id: `int${key}`, Part: 'int Udsnit' } });
    await m.load([
      [1, 10],
      [2, 10],
    ]);
    await m.load([[1, 20]]);
    expect(await m.rows()).toEqual(
      key
        ? [
            [1, 20],
            [2, 10],
          ]
        : [
            [1, 10],
            [1, 20],
            [2, 10],
          ],
    );
  });

  test.for([
    ['xml', '<a>x</a>', '<a>X</a>'],
    ['text', 'x', 'x '],
    ['ntext', 'æ', 'Æ'],
    ['float', '0.3', '0.30000000000000004'],
    ['varchar(max)', `${'x'.repeat(9000)}a`, `${'x'.repeat(9000)}A`],
    ['varbinary(4)', Uint8Array.of(1), Uint8Array.of(1, 0)],
    ['image', Uint8Array.of(1), Uint8Array.of(2)],
    ['bit', 0, 1],
  ])('a tracked %s column is compared exactly, with a key and without', async ([type, before, after]) => {
    const mappings = ['int Nøgle', 'int'].map((Id) => describeMapping({ history: 'Ja', columns: { Id, A: type } }));
    for (const m of await deployAll(on.db, mappings)) {
      for (const value of [before, before, after, after, null, null]) await m.load([[1, value]]);
      expect(await m.versions('Id')).toEqual([
        [1, 'closed'],
        [1, 'closed'],
        [1, 'open'],
      ]);
    }
  });

  // No test can change tempdb's collation, so the tables get another one instead: the conflict would be the same.
  test('a destination with another collation than temporary tables gives no conflict', async () => {
    const description = describeMapping({
      columns: { Id: 'nvarchar(10) Nøgle', Part: 'nvarchar(10) Udsnit' },
    });
    const type =
      on.db.dialect === 'postgres' ? 'varchar(10) COLLATE "C"' : 'nvarchar(10) COLLATE Finnish_Swedish_CI_AS';
    await createSchema(on.db, 'dbo');
    await execute(
      on.db,
      `CREATE TABLE ${quoteTable(on.db, description.mappings[0].to)} ([Id] ${type} NOT NULL, [Part] ${type})`,
    );
    const [m] = await deployAll(on.db, [description]);
    await m.load([
      ['a', 'x'],
      ['b', 'x'],
    ]);
    expect(
      await m.counts([
        ['A', 'x'],
        ['c', 'x'],
      ]),
    ).toEqual([1, 1, 1]);
  });

  test('an untyped source is copied: IDENTITY, row versions, æøå and NULL; and an empty one is refused', async () => {
    const { db } = on;
    const mapping = {
      name: 'Untyped',
      from: 'dbo.UntypedSrc',
      to: 'dbo.UntypedDst',
      columns: { Id: '', Tekst: '', Version: '' },
    };
    const source = quoteTable(db, mapping.from);
    await createSchema(db, 'dbo');
    if (db.dialect === 'postgres') {
      await execute(
        db,
        `CREATE TABLE ${source} ([Id] int GENERATED ALWAYS AS IDENTITY (START 70), [Tekst] varchar(20), [Version] bytea DEFAULT 'x')`,
      );
    } else {
      await db.execute(
        "IF OBJECT_ID('sys.sp_babelfish_configure') IS NOT NULL EXEC sp_babelfish_configure '%escape_hatch_rowversion', 'ignore'",
      );
      await execute(db, `CREATE TABLE ${source} (Id int IDENTITY(70, 1), Tekst nvarchar(20), Version rowversion)`);
    }
    await execute(db, `INSERT INTO ${source} ([Tekst]) VALUES (N'Blåbærgrød ÆØÅ'), (NULL)`);
    const model = modelOf({ mappings: [mapping] });
    await deployModel(db, model);
    const m = handleOn(db, model, { tables: {}, mappings: [mapping] });
    await m.run();
    await m.run();
    expect(await m.rows('Id', 'Tekst')).toEqual([
      [70, 'Blåbærgrød ÆØÅ'],
      [71, null],
    ]);
    expect(await m.stored()).toEqual(await rowsOf(db, mapping.from));
    await m.refuses([], 'the delivery is empty. Rows in the destination: 2.');
  });
}
