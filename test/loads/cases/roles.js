import { expect, test } from 'vitest';
import { isBabelfish, setRows } from '../../support/engines.js';
import { deployAll, deployOne, describeMapping, execute, numbered, redeploy } from '../load-under-test.js';

const bytes = (number) => Buffer.from(number.toString(16).padStart(16, '0'), 'hex');
// Babelfish takes no Unicode literal for a datetimeoffset, so the source holds such a time as text.
const zoned = (name, role) => ({ Stamp: 'varchar(30)', [name]: { rule: 'CAST(Stamp AS datetimeoffset(0))', role } });
const marked = (type) => ({
  loadType: 'Delta',
  columns: {
    Id: 'int Nøgle',
    ...(type === 'datetimeoffset' ? zoned('Mark', 'Vandmærke') : { Mark: `${type} Vandmærke` }),
  },
});

export function roles(on) {
  test.for([
    ['datetime2(3)', '2024-05-02 12:00:00.001', '2024-05-02 11:00:00.001', '2024-05-02 11:00:00'],
    ['datetime', '2024-05-02 12:00:00', '2024-05-02 11:00:00', '2024-05-02 10:59:59'],
    ['datetimeoffset', '2024-05-02 14:00:00+02:00', '2024-05-02 06:00:00-05:00', '2024-05-02 12:59:59+02:00'],
    ['date', '2024-05-02', '2024-05-01', '2024-04-30'],
    ['bigint', '9007199254741993', '9007199254740993', '9007199254740992'],
    ['binary(8)', bytes(70000), bytes(69000), bytes(68999)],
  ])(
    'a %s watermark reads equal values and late rows in the window, and Reload the rest',
    async ([type, mark, late, old]) => {
      const m = await deployOne(on.db, marked(type));
      await m.load([[1, mark]]);
      expect(
        await m.load([
          [1, mark],
          [2, mark],
          [3, late],
          [4, old],
          [5, null],
        ]),
      ).toMatchObject({ rowsRead: 4, rowsInserted: 3 });
      expect(await m.rows('Id')).toEqual([[1], [2], [3], [5]]);
      expect(await m.run({ reload: true })).toMatchObject({ rowsRead: 5, rowsInserted: 1, rowsUpdated: 0 });
    },
  );

  test('a watermark in the future is refused, and one in local time does not make later rows be skipped', async () => {
    const m = await deployOne(on.db, marked('datetime2(0)'));
    const inHours = (hours) => new Date(Date.now() + hours * 3600_000).toISOString().slice(0, 19);
    await m.refuses(
      [
        [1, inHours(0)],
        [2, inHours(24)],
      ],
      'the watermark Mark is in the future. Rows: 1.',
      { force: true },
    );
    await m.load([[1, inHours(5)]]);
    expect(await m.counts([[2, inHours(0)]])).toEqual([1, 0, 0]);
  });

  test('the highest mark of a key wins, also against the stored row unless it is a Reload', async () => {
    const m = await deployOne(on.db, marked('int'));
    await m.load([7, 9, 8].map((mark) => [1, mark]));
    expect(await m.counts([[1, 8]])).toEqual([0, 0, 0]);
    expect(await m.rows()).toEqual([[1, 9]]);
    await m.run({ reload: true });
    expect(await m.rows()).toEqual([[1, 8]]);
  });

  test('a key that returns with its old GyldigFra starts where it was closed', async () => {
    const m = await deployOne(on.db, { history: 'Ja', columns: { Id: 'int Nøgle', Since: 'date GyldigFra' } });
    for (const rows of [[[1, '2020-01-01']], [], [[1, '2020-01-01']]]) await m.load(rows, { force: true });
    const [closed, open] = await m.stored();
    expect(open).toMatchObject({ SYS_ValidFrom: closed.SYS_ValidTo, SYS_ValidTo: null });
  });

  test('a changed mapping reads the rows that the old one passed over', async () => {
    const m = await deployOne(on.db, { ...marked('int'), filter: 'Id > 1' });
    await m.load([1, 2].map((id) => [id, id * 50000]));
    expect(await (await redeploy(on.db, m, marked('int'))).run()).toMatchObject({ rowsRead: 2, rowsInserted: 1 });
  });

  test('an emptied destination is read from the start', async () => {
    const m = await deployOne(on.db, marked('int'));
    await m.load([
      [1, 1],
      [2, 50000],
    ]);
    await execute(on.db, `DELETE FROM ${m.table}`);
    expect(await m.run()).toMatchObject({ rowsInserted: 2 });
  });

  test('GyldigFra dates the versions in UTC, and may not go backwards', async () => {
    const columns = { Id: 'int Nøgle', Town: 'nvarchar(9)', ...zoned('Since', 'GyldigFra') };
    const m = await deployOne(on.db, { loadType: 'Delta', history: 'Ja', columns });
    await m.load([[1, 'Ribe', '2020-01-01 02:00:00+01:00']]);
    await m.load([[1, 'Køge', '2021-06-01 00:00:00+00:00']]);
    await m.refuses([[1, 'Faxe', '2021-05-31 00:00:00+00:00']], 'Since goes backwards in time. Keys: 1.', {
      force: true,
    });
    await m.refuses([[2, 'Faxe', null]], 'NULL in Since');
    expect(await m.rows('Town', 'SYS_ValidFrom', 'SYS_ValidTo')).toEqual([
      ['Køge', '2021-06-01', null],
      ['Ribe', '2020-01-01 01:00:00', '2021-06-01'],
    ]);
  });

  test('a historical layer keeps history, under the names and the open end of the settings', async () => {
    const settings = {
      layers: { HIST: { historical: true } },
      history: { validFrom: 'Fra', validTo: 'Til', openEnd: '9999-12-31' },
    };
    const mappings = ['int Nøgle', 'int'].map((Id) =>
      describeMapping({ destinationLayer: 'HIST', columns: { Id, A: 'int' } }),
    );
    for (const m of await deployAll(on.db, mappings, settings)) {
      for (const value of [1, 2, 2]) await m.load([[1, value]]);
      const [closed, open, ...more] = await m.stored();
      expect([closed.Til, open.Til, more]).toEqual([open.Fra, '9999-12-31', []]);
    }
  });

  test('values from the clock and LOAD_ID() are written but not compared', async () => {
    const columns = { Id: 'int Nøgle', A: 'int', Run: { rule: 'LOAD_ID()' }, At: { rule: 'LOAD_TIME()' } };
    const m = await deployOne(on.db, { history: 'Ja', columns });
    const ids = [];
    for (const value of [1, 1, 2]) ids.push((await m.load([[1, value]])).loadId);
    expect(await m.rows('Run')).toEqual([[ids[0]], [ids[2]]]);
    expect(await m.rows('At')).toEqual(await m.rows('SYS_ValidFrom'));
  });

  test('a keyed load without types updates the rows that it matches', async () => {
    const m = await deployOne(on.db, { columns: { Id: { role: 'Nøgle' }, A: { role: '' } } });
    const fill = (rows) =>
      setRows(
        on.db,
        m.from,
        rows.map(([Id, A]) => ({ Id, A })),
      ).then(() => m.run());
    await fill([
      ['a', 'x'],
      ['b', 'x'],
      ['c', 'x'],
    ]);
    expect(
      await fill([
        ['A', 'X'],
        ['b', 'x'],
        ['d', null],
      ]),
    ).toMatchObject({ rowsInserted: 1, rowsUpdated: 2, rowsRemoved: 1 });
    expect(await m.rows()).toEqual([
      ['A', 'X'],
      ['b', 'x'],
      ['d', null],
    ]);
  });

  test('a mapping that reads its own destination sees it as it was before the load', async () => {
    const description = describeMapping({ columns: { Id: 'int', A: 'int' } });
    const [mapping] = description.mappings;
    const { from, to } = mapping;
    mapping.columns.Before = { sourceTable: to, sourceColumn: 'A', dataType: 'int' };
    mapping.joins = [
      { leftTable: from, leftColumn: 'Id', joinType: 'Lookup', operator: '=', rightTable: to, rightColumn: 'Id' },
    ];
    const [m] = await deployAll(on.db, [description]);
    await m.load([[1, 10]]);
    await m.load([
      [1, 20],
      [2, 30],
    ]);
    expect(await m.rows()).toEqual([
      [1, 20, 10],
      [2, 30, null],
    ]);
  });

  test('Full Loads that share a destination each see only their constant slice', async () => {
    const sharing = (system) =>
      describeMapping({
        to: 'dbo.Shared',
        columns: { System: { rule: `'${system}'`, role: 'Udsnit', dataType: 'varchar(5)' }, Id: 'int' },
      });
    const [a, b] = await deployAll(on.db, [sharing('a'), sharing('b')]);
    await a.load(numbered(100, (id) => [id]));
    expect(await b.counts([])).toEqual([0, 0, 0]);
    await b.load([[1], [2]]);
    expect(await b.counts([[3]])).toEqual([1, 0, 2]);
    await b.refuses([], 'the delivery is empty. Rows in the destination: 1.');
    expect(await b.counts([], { force: true })).toEqual([0, 0, 1]);
    expect(await a.rows('System')).toEqual(numbered(100, () => ['a']));
  });

  test('a new version keeps the columns that another Delta mapping fills', async () => {
    const sharing = (column) =>
      describeMapping({
        loadType: 'Delta',
        history: 'Ja',
        to: 'dbo.Halves',
        columns: { Id: 'int Nøgle', [column]: 'int' },
      });
    const [a, b] = await deployAll(on.db, [sharing('A'), sharing('B')]);
    await a.load([[1, 10]]);
    await b.load([[1, 20]]);
    await a.load([[1, 11]]);
    expect(await a.versions('A', 'B')).toEqual([
      [10, null, 'closed'],
      [10, 20, 'closed'],
      [11, 20, 'open'],
    ]);
  });

  test("names that the procedure uses itself, and names that need quoting, are only a user's names", async () => {
    // Babelfish mishandles brackets and quotes in names.
    const hard = (await isBabelfish(on.db)) ? '' : `]'"`;
    const names = ['Action', 'At', 'Rows', 'Lost', 'load_time', 'force', 'o', 't', `æ${hard}$body$ %`];
    const columns = {
      ...Object.fromEntries(names.map((name) => [name, 'int'])),
      Rows: 'int Nøgle',
      Lost: 'int Udsnit',
    };
    const m = await deployOne(on.db, {
      name: `O${hard}Brien $body$ 100% Ø`,
      history: 'Ja',
      columns: { ...columns, At: 'date GyldigFra' },
    });
    const row = (value) => names.map((name) => ({ At: '2020-01-01', Rows: 1 })[name] ?? value);
    await m.load([row(1)]);
    expect(await m.counts([row(2)])).toEqual([0, 1, 0]);
    await m.refuses([row(1), row(2)], 'duplicate keys in Rows');
    expect(await m.versions()).toEqual([
      [...row(1), 'closed'],
      [...row(2), 'open'],
    ]);
  });
}
