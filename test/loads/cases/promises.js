import { expect, test } from 'vitest';
import { isRefusal } from '../../../src/database/load.ts';
import { quoteTable, rowsOf, setRows } from '../../support/engines.js';
import { countsOf, deployAll, deployOne, describeMapping, execute, numbered } from '../load-under-test.js';

const plain = { Id: 'int', Name: 'nvarchar(10)' };
const keyed = { ...plain, Id: 'int Nøgle' };
const forbid = (db, m, name) => execute(db, `ALTER TABLE ${m.table} ADD CHECK ([Name] <> '${name}')`);

export function promises(on) {
  test('a failure after the destination was emptied leaves the old rows, and logs no value', async () => {
    const m = await deployOne(on.db, { columns: plain });
    await m.load([[1, 'old']]);
    await forbid(on.db, m, 'hemmelig');
    const error = await m
      .load([
        [2, 'new'],
        [3, 'hemmelig'],
      ])
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/check constraint/i);
    expect(isRefusal(error)).toBe(false);
    expect(await m.rows()).toEqual([[1, 'old']]);
    const [, failed] = await m.log();
    expect(failed).toMatchObject({
      Outcome: 'failed',
      Message: null,
      ErrorCode: on.db.dialect === 'postgres' ? '23514' : 547,
    });
  });

  test('a failure leaves the watermark where it was', async () => {
    const m = await deployOne(on.db, {
      loadType: 'Delta',
      history: 'Ja',
      columns: { ...keyed, Mark: 'int Vandmærke' },
    });
    await m.load([[1, 'a', 5000]]);
    await forbid(on.db, m, 'bad');
    await expect(
      m.load([
        [1, 'bad', 5001],
        [2, 'b', 90000],
      ]),
    ).rejects.toThrow();
    expect(await m.versions('Name')).toEqual([['a', 'open']]);
    expect(
      await m.counts([
        [1, 'good', 5001],
        [2, 'b', 90000],
      ]),
    ).toEqual([1, 1, 0]);
  });

  test('inside an open transaction it refuses, and neither commits nor ends that transaction', async () => {
    const { db } = on;
    const m = await deployOne(db, { columns: plain });
    await m.deliver([[1, 'source']]);
    await execute(db, `BEGIN TRANSACTION; INSERT INTO ${m.table} ([Id], [Name]) VALUES (9, 'mine')`);
    // PostgreSQL aborts a transaction at any error, unless there is a savepoint to go back to.
    if (db.dialect === 'postgres') await db.execute('SAVEPOINT before_load');
    await expect(m.run()).rejects.toThrow(/open transaction|invalid transaction termination/);
    if (db.dialect === 'postgres') await db.execute('ROLLBACK TO before_load');
    expect(await m.rows()).toEqual([[9, 'mine']]);
    await db.execute('ROLLBACK TRANSACTION');
    expect(await m.rows()).toEqual([]);
  });

  test('NULL in a period, a slice or a required column is refused, even with Force', async () => {
    const description = describeMapping({
      loadType: 'Semi Full',
      columns: { Year: 'int Periode', Part: 'int Udsnit', Sum: 'int' },
    });
    description.tables[description.mappings[0].to] = { Sum: { dataType: 'int', required: 'Ja' } };
    const [m] = await deployAll(on.db, [description]);
    await m.refuses(
      [
        [null, 1, 1],
        [null, 2, 1],
      ],
      'NULL in Year. Rows: 2.',
      { force: true },
    );
    await m.refuses([[2024, null, 1]], 'NULL in Part. Rows: 1.', { force: true });
    await m.refuses([[2024, 1, null]], 'NULL in Sum. Rows: 1.', { force: true });
  });

  test('a Lookup with several matches is refused', async () => {
    const description = describeMapping({
      columns: { Nr: 'int', Town: { sourceTable: 'dbo.Towns', sourceColumn: 'Town' } },
    });
    const [mapping] = description.mappings;
    const join = { leftColumn: 'Nr', joinType: 'Lookup', operator: '=', rightTable: 'dbo.Towns', rightColumn: 'Nr' };
    mapping.joins = [{ leftTable: mapping.from, ...join }];
    const [m] = await deployAll(on.db, [description, { tables: { 'dbo.Towns': { Nr: 'int', Town: 'nvarchar(9)' } } }]);
    await setRows(on.db, 'dbo.Towns', [
      { Nr: 1, Town: 'Ribe' },
      { Nr: 2, Town: 'Køge' },
      { Nr: 2, Town: 'Faxe' },
    ]);
    await m.load([[1]]);
    await m.refuses([[1], [2]], /lookup in dbo.Towns by Nr finds several matches.*: 1\./, { force: true });
  });

  test.for([[plain], [keyed]])('a net loss of half of 100 rows is refused, and less is not: %j', async ([columns]) => {
    const m = await deployOne(on.db, { columns });
    const rows = (count, first) => numbered(count, (id) => [id, 'x'], first);
    await m.load(rows(100));
    await m.refuses(rows(50), /the destination would lose 50 percent .* Rows lost: 50\. If that is right, run it with/);
    for (const accepted of [rows(51), rows(100), rows(100, 500), rows(99), rows(1)]) await m.load(accepted);
    await m.refuses([], 'the delivery is empty');
    expect(await m.counts([], { force: true })).toEqual([0, 0, 1]);
    expect(await m.counts([])).toEqual([0, 0, 0]);
  });

  test('the share is a setting, and holds for delete flags too', async () => {
    const mapping = { loadType: 'Delta', history: 'Ja', columns: { Id: 'int Nøgle', Gone: 'bit Slettet' } };
    const m = await deployOne(on.db, mapping, { loads: { refusedLossShare: 0.07 } });
    await m.load(numbered(100, (id) => [id, 0]));
    await m.refuses(
      numbered(7, (id) => [id, 1]),
      /lose 7 percent .* Rows lost: 7\./,
    );
    expect(await m.counts(numbered(6, (id) => [id, 1]))).toEqual([0, 0, 6]);
  });

  test('rows that move out of a slice count as its loss', async () => {
    const m = await deployOne(on.db, { columns: { Id: 'int Nøgle', Part: 'nvarchar(5) Udsnit' } });
    await m.load(numbered(200, (id) => [id, id <= 100 ? 'a' : 'b']));
    await m.refuses(
      numbered(200, (id) => [id, id <= 50 ? 'a' : 'b']),
      /a slice of Part .* Rows lost: 50\./,
    );
    expect(await m.counts(numbered(200, (id) => [id, id <= 100 ? 'A' : 'b']))).toEqual([0, 100, 0]);
  });

  test.for([
    ['nvarchar(10)', 'nvarchar(3)', 'abcd'],
    ['int', 'varchar(3)', 1234],
    ['int', 'tinyint', 256],
  ])('%s is not cut short to fit %s', async ([from, dataType, value]) => {
    const m = await deployOne(on.db, { columns: { A: from, B: { rule: 'A', dataType } } });
    await m.load([[null]]);
    await expect(m.load([[value]])).rejects.toThrow();
    expect(await m.rows()).toEqual([[null, null]]);
    expect((await m.log())[1].Outcome).toMatch(/failed|started/);
  });

  test('the log has a row for each run, with the counts, the warnings and the refusal', async () => {
    const checks = [
      { name: "100% 'navngivet'", condition: "Name <> ''", level: 'Advarsel' },
      { name: 'Lille', condition: 'Id < 3', level: 'Advarsel' },
      { name: 'Positiv %d', condition: 'Id > 0', level: 'Fejl' },
    ];
    const m = await deployOne(on.db, { columns: keyed, checks });
    await m.load([
      [1, 'a'],
      [2, 'b'],
    ]);
    const { loadId, findings } = await m.load([
      [1, ''],
      [3, null],
      [4, 'd'],
    ]);
    await m.refuses([[-1, 'a']], 'the check "Positiv %d" is not met. Rows: 1.', { force: true });

    const warnings = [
      `${m.name}: the check "100% 'navngivet'" is not met. Rows: 2.`,
      `${m.name}: the check "Lille" is not met. Rows: 2.`,
    ];
    expect(findings.map(({ message }) => message)).toEqual(warnings);
    const log = await m.log();
    expect(log).toMatchObject([
      { Outcome: 'succeeded', RowsRead: 2, RowsInserted: 2, RowsWarned: 0, Message: null },
      {
        LoadId: loadId,
        RowsRead: 3,
        RowsInserted: 2,
        RowsUpdated: 1,
        RowsRemoved: 1,
        RowsWarned: 4,
        Message: warnings.join('\n'),
      },
      {
        Outcome: 'refused',
        RowsRead: 1,
        RowsInserted: null,
        ErrorCode: null,
        Message: expect.stringContaining('Positiv %d'),
      },
    ]);
    for (const { Fingerprint, StartedAt, EndedAt } of log) {
      expect(Fingerprint).toBe(m.model.mappings.get(m.name).fingerprint);
      expect(StartedAt <= EndedAt).toBe(true);
    }
  });

  test('a preview gives the counts and the offending keys, masks sensitive ones, and changes nothing', async () => {
    const m = await deployOne(on.db, {
      loadType: 'Delta',
      columns: { Id: 'int Nøgle', Cpr: 'char(4) Nøgle', Mark: 'int Vandmærke' },
      sensitive: ['Cpr'],
      checks: [{ name: 'Low', condition: 'Mark < 9', level: 'Advarsel' }],
    });
    await m.load([[1, '0101', 1]]);
    const everything = () => Promise.all([m.stored(), m.log(), rowsOf(on.db, 'etl.LoadWatermark')]);
    const before = await everything();
    expect(
      countsOf(
        await m.load(
          [
            [1, '0101', 2],
            [2, '0202', 2],
          ],
          { preview: true },
        ),
      ),
    ).toEqual([1, 1, 0]);
    const { findings } = await m.load(
      [
        [2, '0202', 2],
        [2, '0202', 2],
        [3, '0303', 9],
      ],
      { preview: true },
    );
    const values = ({ refuses, rows }) => [refuses, rows.map((row) => Object.values(row).join())];
    expect(findings.map(values)).toEqual([
      [true, ['2,***,2']],
      [false, ['3,***,9']],
    ]);
    expect(await everything()).toEqual(before);
  });

  test('NULL for a parameter is its default', async () => {
    const m = await deployOne(on.db, { columns: plain });
    const procedure = quoteTable(on.db, `etl.Load_${m.name}`);
    const call = () =>
      on.db.execute(
        on.db.dialect === 'postgres' ? `CALL ${procedure}(NULL, NULL, NULL)` : `EXEC ${procedure} NULL, NULL, NULL`,
      );
    await m.deliver([[1, 'a']]).then(call);
    await expect(m.deliver([]).then(call)).rejects.toThrow('the delivery is empty');
    expect((await m.log()).map(({ Outcome }) => Outcome)).toEqual(['succeeded', 'refused']);
  });

  test('LoadAll runs the loads in dependency order, and stops at the first failure', async () => {
    const first = describeMapping({ name: 'Z_first', columns: plain });
    const second = {
      tables: {},
      mappings: [{ name: 'A_second', from: first.mappings[0].to, to: 'dbo.Second', columns: { Id: '' } }],
    };
    const [later, earlier] = await deployAll(on.db, [second, first]);
    const loadAll = () => on.db.execute(on.db.dialect === 'postgres' ? 'CALL "etl"."LoadAll"()' : 'EXEC etl.LoadAll');
    await earlier.deliver([[1, 'a']]).then(loadAll);
    expect(await later.rows()).toEqual([[1]]);
    await expect(earlier.deliver([]).then(loadAll)).rejects.toThrow('Z_first was refused');
    expect(await later.log()).toHaveLength(1);
  });
}
