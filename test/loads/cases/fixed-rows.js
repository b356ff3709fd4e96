import { expect, test } from 'vitest';
import { countsOf, deployOne, numbered, redeploy } from '../load-under-test.js';

const dimension = { Sk: { role: 'Surrogatnøgle' }, Id: 'nvarchar(5) Nøgle', Name: 'nvarchar(20)' };
const unknown = (name) => [
  ['Sk', 'Id', 'Name'],
  ['-1', '?', name],
];

const codeList = (rows, role, history = '') => ({
  from: undefined,
  history,
  columns: { Code: { dataType: 'int', role }, Name: { dataType: 'nvarchar(20)' } },
  fixedRows: [['Code', 'Name'], ...rows],
});

export function fixedRows(on) {
  test.for(['', 'Ja'])(
    'an unknown member is added once, never removed, and corrected in place (history: %s)',
    async (history) => {
      const m = await deployOne(on.db, { history, columns: dimension, fixedRows: unknown('Ukendt') });
      expect(await m.counts([])).toEqual([1, 0, 0]);
      expect(await m.counts([])).toEqual([0, 0, 0]);
      await m.load([['a', 'Anna']]);
      expect(await m.rows()).toEqual([
        [-1, '?', 'Ukendt'],
        [1, 'a', 'Anna'],
      ]);
      await m.refuses([['?', 'Impostor']], 'the key Id of a fixed row is delivered. Rows: 1.');
      expect(await m.counts([], { force: true })).toEqual([0, 0, 1]);

      const edited = await redeploy(on.db, m, { history, columns: dimension, fixedRows: unknown('Ikke oplyst') });
      expect(await edited.counts([])).toEqual([0, 1, 0]);
      expect((await edited.rows()).filter(([sk]) => sk < 0)).toEqual([[-1, '?', 'Ikke oplyst']]);
    },
  );

  test('without a key, a fixed row outlasts each replacement', async () => {
    const m = await deployOne(on.db, {
      columns: { A: 'int', B: 'date' },
      fixedRows: [
        ['A', 'B'],
        ['-1', ''],
      ],
    });
    await m.load([[1, '2024-01-01']]);
    expect(await m.counts([[2, null]])).toEqual([1, 0, 1]);
    expect(await m.rows()).toEqual([
      [-1, null],
      [2, null],
    ]);
  });

  test.for(['Nøgle', ''])('a code list follows its workbook (role: %s)', async (role) => {
    const m = await deployOne(
      on.db,
      codeList(
        [
          ['1', 'Én'],
          ['2', "To's"],
          ['3', ''],
        ],
        role,
      ),
    );
    expect(await m.run()).toMatchObject({ rowsRead: 3, rowsInserted: 3 });
    expect(countsOf(await m.run())).toEqual([0, 0, 0]);
    await (
      await redeploy(
        on.db,
        m,
        codeList(
          [
            ['1', 'én'],
            ['3', ''],
            ['4', 'Fire'],
          ],
          role,
        ),
      )
    ).run();
    expect(await m.rows()).toEqual([
      [1, 'én'],
      [3, null],
      [4, 'Fire'],
    ]);
  });

  test('a code list with history keeps what it has said', async () => {
    const m = await deployOne(
      on.db,
      codeList(
        [
          ['1', 'a'],
          ['2', 'b'],
        ],
        'Nøgle',
        'Ja',
      ),
    );
    await m.run();
    const edited = await redeploy(on.db, m, codeList([['1', 'c']], 'Nøgle', 'Ja'));
    expect(countsOf(await edited.run())).toEqual([0, 1, 1]);
    expect(await m.versions()).toEqual([
      [1, 'a', 'closed'],
      [2, 'b', 'closed'],
      [1, 'c', 'open'],
    ]);
  });

  test('a code list overwrites an Overskriv column, and makes no version for it', async () => {
    const edition = (name) => {
      const mapping = codeList([['1', name]], 'Nøgle', 'Ja');
      mapping.columns.Name.role = 'Overskriv';
      return mapping;
    };
    const m = await deployOne(on.db, edition('a'));
    await m.run();
    expect(countsOf(await (await redeploy(on.db, m, edition('b'))).run())).toEqual([0, 1, 0]);
    expect(await m.versions()).toEqual([[1, 'b', 'open']]);
  });

  test('a code list may be longer than one VALUES clause', async () => {
    const m = await deployOne(
      on.db,
      codeList(
        numbered(1001, (code) => [String(code), 'x']),
        'Nøgle',
      ),
    );
    expect(await m.run()).toMatchObject({ rowsInserted: 1001 });
  });
}
