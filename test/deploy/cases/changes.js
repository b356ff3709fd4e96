import { expect } from 'vitest';
import { copying, key, loadVersion1, surrogate, version2 } from '../scene.js';

const untyped = (columns, mapping) => ({ mappings: [{ name: 'M', from: 'Src', to: 'Dst', columns, ...mapping }] });

const noNullRule = 'has no NULL or NOT NULL in ALTER COLUMN';

// biome-ignore format: a table of cases
const widenings = [
  ['nvarchar(5)', 'nvarchar(max)', 'æøå'], ['varchar(5)', 'nvarchar(6)', 'abc'], ['smallint', 'int', -32768],
  ['int', 'decimal(12,2)', 2147483647], ['decimal(5,2)', 'decimal(7,3)', 999.99], ['decimal(9,0)', 'int', 999999999],
  ['real', 'float', 0.5], ['date', 'datetime2(0)', '2024-02-29'], ['datetime2(3)', 'datetime2(6)', '2024-02-29 23:59:59.123'],
];

export function changeCases(play, { dialect }) {
  play('a second deployment changes nothing, and drift is silent', async (s) => {
    const model = s.model(version2);
    await s.install(model);
    expect(await s.deploy(model)).toEqual({ changed: [] });
    expect(await s.drift(model)).toEqual([]);
  });

  play('version 2 adds, widens and renames columns of a table with history, and loses no version', async (s) => {
    await loadVersion1(s);
    const before = await s.rows('Dst');
    expect(before).toHaveLength(3);
    const model = s.model(version2);
    const planned = await s.drift(model);
    expect(planned).toEqual(
      expect.arrayContaining(['too-narrow Dst Name', 'old-name Dst City', 'no-column Dst Phone']),
    );
    expect(await s.deploy(model)).toEqual({ changed: planned });
    expect(await s.rows('Dst')).toEqual(before.map(({ Town, ...row }) => ({ ...row, City: Town, Phone: null })));
    expect(await s.drift(model)).toEqual([]);

    // The new column makes a new version where it has a value, and closed versions keep their NULL.
    await s.load(model, 'M');
    expect((await s.rows('Dst')).map((row) => [row.Id, row.City, row.Phone, row.SYS_ValidTo === null])).toEqual([
      [1, 'Århus', null, false],
      [1, 'Ærø', null, false],
      [1, 'Ærø', '11', true],
      [2, 'Køge', null, true],
    ]);
  });

  play('a key can be widened, and is still unique', async (s) => {
    s.notOnBabelfish(noNullRule, 6);
    await s.install(s.model(copying({ Id: 'int' }, { Id: key })));
    await s.set('Dst', [{ Id: 1 }]);
    const model = s.model(copying({ Id: 'bigint' }, { Id: key }));
    expect((await s.deploy(model)).changed).toContain('too-narrow Dst Id');
    expect(await s.rows('Dst')).toEqual([{ Id: 1 }]);
    await expect(s.set('Dst', [{ Id: 2 ** 40 }, { Id: 2 ** 40 }])).rejects.toThrow(/duplicate/);
  });

  play('each widening keeps its value', async (s) => {
    const typed = (side) => Object.fromEntries(widenings.map((row, i) => [`C${i}`, row[side]]));
    await s.install(s.model(copying(typed(0))));
    await s.set('Dst', [typed(2)]);
    const wider = Object.fromEntries(Object.entries(typed(1)).map(([name, dataType]) => [name, { dataType }]));
    const model = s.model(copying(typed(0), wider));
    expect((await s.deploy(model)).changed).toEqual(
      expect.arrayContaining(widenings.map((_, i) => `too-narrow Dst C${i}`)),
    );
    expect(await s.rows('Dst')).toEqual([typed(2)]);
    expect(await s.drift(model)).toEqual([]);
  });

  play("columns without a type get their source's, and follow it when it grows", async (s) => {
    const identity = s.isPostgres ? 'GENERATED ALWAYS AS IDENTITY' : 'IDENTITY';
    await s.sql(`CREATE TABLE $.[Src] ([Id] int ${identity}, [Name] nvarchar(3), [Sum] decimal(9,3) NOT NULL)`);
    const model = s.model(untyped({ Id: key, Name: '', Sum: '' }));
    expect((await s.deploy(model)).changed).toContain('no-table Dst');
    await s.sql(`ALTER TABLE $.[Src] ALTER COLUMN [Name] ${s.isPostgres ? 'TYPE' : ''} nvarchar(9)`);
    expect(await s.deploy(model)).toEqual({ changed: ['too-narrow Dst Name'] });
    await s.set('Src', [{ Name: 'Blåbærø', Sum: 1.125 }]);
    await s.load(model, 'M');
    expect(await s.rows('Dst')).toEqual([{ Id: 1, Name: 'Blåbærø', Sum: 1.125 }]);
  });

  play(
    'a copy of text, ntext or image gets a type that can be compared, and a new schema belongs to dbo',
    async (s) => {
      await s.sql('CREATE TABLE $.[Src] ([A] text, [B] ntext, [C] image)');
      const model = s.model(untyped({ A: '', B: '', C: '' }));
      await s.deploy(model);
      const [, columns] = await s.contents();
      const types = columns.filter((column) => /^dst$/i.test(column.TABLE_NAME)).map((column) => column.DATA_TYPE);
      expect(types).toEqual(['varchar', 'nvarchar', 'varbinary']);
      expect(await s.drift(model)).toEqual([]);
      const owners = await s.sql(`SELECT USER_NAME(principal_id) AS name FROM sys.schemas WHERE name = '${s.etl}'`);
      expect(owners).toEqual([{ name: 'dbo' }]);
    },
    dialect === 'sqlserver',
  );

  play('a column with several untyped sources gets the type that holds them all, or is refused', async (s) => {
    await s.sql('CREATE TABLE $.[Src] ([A] int, [B] decimal(14,2), [C] decimal(5,4))');
    const either = (a, b) => ({
      mappings: [
        ...[a, b].map((sourceColumn) => ({
          name: sourceColumn,
          loadType: 'Mellemtrin',
          from: 'Src',
          to: 'Both',
          columns: { X: { sourceColumn } },
        })),
        { name: 'M', from: 'Both', to: 'Dst', columns: { X: '' } },
      ],
    });
    expect(await s.deploy(s.model(either('A', 'C')))).toEqual({ refused: ['mixed-types Dst X'] });
    const model = s.model(either('A', 'B'));
    await s.deploy(model);
    await s.set('Src', [{ A: 1, B: 2.25 }]);
    await s.load(model, 'M');
    expect(await s.rows('Dst')).toEqual([{ X: 1 }, { X: 2.25 }]);
  });

  for (const openEnd of [null, '9999-12-31']) {
    play(`a table with rows can get history (open end ${openEnd}) and a surrogate key`, async (s) => {
      s.notOnBabelfish(noNullRule, 6);
      const types = { Id: 'int', Name: 'nvarchar(9)' };
      await s.install(s.model(copying(types, { Id: key })));
      await s.set('Dst', [{ Id: 1, Name: 'a' }]);
      const model = s.model(copying(types, { Id: key, Sk: surrogate }, { history: 'Ja' }), { history: { openEnd } });
      expect((await s.deploy(model)).changed).toContain('undated-rows Dst SYS_ValidFrom');
      expect(await s.drift(model)).toEqual([]);
      await s.set('Src', [{ Id: 1, Name: 'b' }]);
      await s.load(model, 'M');
      const [first, second] = await s.rows('Dst');
      expect(first).toMatchObject({ Name: 'a', Sk: 1, SYS_ValidTo: second.SYS_ValidFrom });
      expect(second).toMatchObject({ Name: 'b', Sk: 2, SYS_ValidTo: openEnd });
    });
  }

  play('an existing table keeps its other columns, its indexes and its rows', async (s) => {
    s.notOnBabelfish(noNullRule, 6);
    await s.sql(`CREATE TABLE $.[Dst] ([Id] int, [Name] nvarchar(9) NOT NULL, [Own] int NOT NULL DEFAULT 7, [Note] nvarchar(5));
      CREATE INDEX [IX_Own] ON $.[Dst] ([Own]); INSERT INTO $.[Dst] VALUES (1, 'a', 3, 'mine')`);
    const model = s.model(copying({ Id: 'int', Name: 'nvarchar(9)' }, { Id: key }));
    await s.install(model);
    await s.set('Src', [
      { Id: 1, Name: 'b' },
      { Id: 2, Name: null },
    ]);
    await s.load(model, 'M');
    expect(await s.rows('Dst')).toEqual([
      { Id: 1, Name: 'b', Own: 3, Note: 'mine' },
      { Id: 2, Name: null, Own: 7, Note: null },
    ]);
    await s.sql(s.isPostgres ? 'DROP INDEX $.[IX_Own]' : 'DROP INDEX [IX_Own] ON $.[Dst]');
  });

  play('the key index follows the key', async (s) => {
    s.notOnBabelfish(noNullRule, 6);
    const types = { A: 'int', B: 'nvarchar(5)' };
    await s.install(s.model(copying(types, { A: key })));
    const twins = [
      { A: 1, B: 'x' },
      { A: 1, B: 'y' },
    ];
    await expect(s.set('Dst', twins)).rejects.toThrow(/duplicate/);
    const { changed } = await s.deploy(s.model(copying(types, { A: key, B: key })));
    expect(changed).toEqual(expect.arrayContaining(['stale-index Dst', 'no-index Dst', 'null-rule Dst B']));
    await s.set('Dst', twins);
    await expect(
      s.set('Dst', [
        { A: 1, B: 'x' },
        { A: 1, B: 'X ' },
      ]),
    ).rejects.toThrow(/duplicate/);
  });

  play('a grant on a procedure survives a new release', async (s) => {
    const model = await loadVersion1(s);
    const procedure = `${s.isPostgres ? 'PROCEDURE ' : ''}$etl.[Load_M]`;
    const grantee = s.isPostgres ? 'pg_monitor' : `runner_${s.etl}`;
    if (!s.isPostgres) await s.sql(`CREATE ROLE ${grantee}`);
    await s.sql(`GRANT EXECUTE ON ${procedure} TO ${grantee}`);
    const identity = () =>
      s.db.query(
        s.isPostgres
          ? `SELECT oid, proacl::text FROM pg_proc WHERE oid = '${s.etl}."Load_M"'::regproc`
          : `SELECT OBJECT_ID('${s.etl}.Load_M') AS id`,
      );
    const before = await identity();
    expect((await s.deploy(s.model(version2, model.settings))).changed).toContain('routine-older Load_M');
    expect(await identity()).toEqual(before);
  });

  play('the files under tables/ and procedures/ stand alone, and give what deploy.sql gives', async (s) => {
    await s.sql(
      'CREATE TABLE $.[Src] ([Id] int, [Name] nvarchar(9)); CREATE TABLE $.[Raw] ([A] decimal(5,1) NOT NULL)',
    );
    await s.sql(`CREATE SCHEMA ${s.etl}`);
    const description = copying({ Id: 'int', Name: 'nvarchar(9)' }, { Id: key, Sk: surrogate }, { history: 'Ja' });
    description.mappings.push({ name: 'U', from: 'Raw', to: 'Copy', columns: { A: '', One: '1' } });
    const model = s.model(description);
    const files = [...s.files(model)].sort(([a], [b]) => a.localeCompare(b));
    for (const folder of ['tables/', 'procedures/', 'procedures/']) {
      for (const [, text] of files.filter(([path]) => path.startsWith(folder))) await s.db.runScript(text);
    }
    expect(await s.drift(model)).toEqual([]);
  });
}
