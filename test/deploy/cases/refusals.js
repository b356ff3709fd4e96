import { expect } from 'vitest';
import { createSources } from '../../support/engines.js';
import { copying, key, loadVersion1, surrogate, version1 } from '../scene.js';

const types = { Id: 'int', Name: 'nvarchar(9)' };
const keyed = copying(types, { Id: key });
const history = copying(types, { Id: key }, { history: 'Ja' });
const table = (columns = '') => `CREATE TABLE $.[Dst] ([Id] int NOT NULL, [Name] nvarchar(9)${columns})`;
const validity = ', [SYS_ValidFrom] datetime2(6), [SYS_ValidTo] datetime2(6)';
const child = (action) => `CREATE TABLE $.[Child] ([Id] int REFERENCES $.[Dst] ([Id]) ${action})`;
const insert = (values) => `INSERT INTO $.[Dst] VALUES ${values}`;

/** The cause, the workbook, and the statements that make a database which does not fit it. */
const misfits = [
  ['no-source Src', keyed, ['DROP TABLE $.[Src]']],
  ['no-source-column Src Name', keyed, ['ALTER TABLE $.[Src] DROP COLUMN [Name]']],
  ['not-a-table Dst', keyed, ['CREATE VIEW $.[Dst] AS SELECT [Id], [Name] FROM $.[Src]']],
  ['both-names Dst Name', copying(types, { Name: { previousName: 'Old' } }), [table(', [Old] nvarchar(9)')]],
  ['unmapped-required Dst Own', keyed, [table(', [Own] int NOT NULL')]],
  ['history-off Dst SYS_ValidFrom', keyed, [table(validity)]],
  ['duplicate-keys Dst', keyed, [table(), insert("(1, 'a'), (1, 'b')")]],
  ['holds-null Dst Name', copying(types, { Name: key }), [table(), insert('(1, NULL)')]],
  ['new-required Dst Part', copying({ ...types, Part: 'int' }, { Part: key }), [table(), insert("(1, 'a')")]],
  ['overlapping-versions Dst', history, [table(), insert("(1, 'a'), (1, 'b')")]],
  ['other-open-end Dst', history, [table(validity), insert("(1, 'a', '2020-01-01', '9999-12-31')")]],
  ['one-version-only Dst', history, [table(', PRIMARY KEY ([Id])')]],
  ['no-numbering Dst Sk', copying(types, { Id: key, Sk: surrogate }), [table(', [Sk] bigint')]],
  ['other-primary-key Dst Sk', copying(types, { Id: key, Sk: surrogate }), [table(', PRIMARY KEY ([Id])')]],
  ['referenced-without-key Dst', copying(types), [table(', PRIMARY KEY ([Id])'), child('')]],
  ['cascading-delete Dst', keyed, [table(', PRIMARY KEY ([Id])'), child('ON DELETE CASCADE')]],
];

// biome-ignore format: a table of cases
const narrowings = [
  ['nvarchar(9)', 'nvarchar(8)'], ['nvarchar(max)', 'nvarchar(4000)'], ['bigint', 'int'], ['int', 'decimal(9,0)'],
  ['decimal(5,2)', 'decimal(9,1)'], ['decimal(5,2)', 'decimal(5,3)'], ['decimal(10,0)', 'int'], ['float', 'real'],
  ['bigint', 'float'], ['datetime2(3)', 'date'], ['datetime2(6)', 'datetime2(3)'], ['nvarchar(9)', 'int'],
  ['varchar(9)', 'char(9)'], ['datetimeoffset(3)', 'datetime2(6)'],
];
const onSqlServer = [
  ['nvarchar(9)', 'varchar(99)'],
  ['decimal(2,0)', 'tinyint'],
  ['date', 'datetime'],
];

async function expectRefusal(s, model, causes) {
  const before = await s.contents();
  expect((await s.deploy(model)).refused?.map(s.folded)).toEqual(causes.map(s.folded));
  expect(await s.contents()).toEqual(before);
}

export function refusalCases(play, { dialect }) {
  for (const [cause, description, statements] of misfits) {
    play(cause, async (s) => {
      const model = s.model(description);
      await createSources(s.db, model);
      for (const statement of statements) await s.sql(statement);
      await expectRefusal(s, model, [cause]);
    });
  }

  play('narrowing is refused, with nothing changed', async (s) => {
    await loadVersion1(s);
    const rows = await s.rows('Dst');
    const [mapping] = version1.mappings;
    const columns = {
      ...mapping.columns,
      Name: { rule: 'LEFT(Name, 5)', sourceColumn: 'Name', dataType: 'nvarchar(5)' },
      Phone: '',
    };
    await expectRefusal(s, s.model({ ...version1, mappings: [{ ...mapping, columns }] }), ['no-widening Dst Name']);
    expect(await s.rows('Dst')).toEqual(rows);
  });

  play('every change of type that could lose data is listed at once', async (s) => {
    const pairs = s.isPostgres ? narrowings : [...narrowings, ...onSqlServer];
    const model = (side) => s.model(copying(Object.fromEntries(pairs.map((pair, i) => [`C${i}`, pair[side]]))));
    await s.install(model(0));
    await expectRefusal(
      s,
      model(1),
      pairs.map((_, i) => `no-widening Dst C${i}`),
    );
  });

  play('a column that the database fills', async (s) => {
    const model = s.model(keyed);
    await createSources(s.db, model);
    await s.sql(
      `CREATE TABLE $.[Dst] ([Id] int ${s.isPostgres ? 'GENERATED ALWAYS AS IDENTITY' : 'IDENTITY'}, [Name] nvarchar(9))`,
    );
    await expectRefusal(s, model, ['not-writable Dst Id']);
  });

  play('a surrogate key may be an identity, unless fixed rows bring their own', async (s) => {
    const model = (more) => s.model(copying(types, { Id: key, Sk: surrogate }, more));
    await createSources(s.db, model());
    await s.sql(table(`, [Sk] bigint ${s.isPostgres ? 'GENERATED ALWAYS AS IDENTITY' : 'IDENTITY'}`));
    await expectRefusal(
      s,
      model({
        fixedRows: [
          ['sk', 'Id'],
          ['-1', '-1'],
        ],
      }),
      ['not-writable Dst Sk'],
    );
    await s.install(model());
    await s.set('Src', [{ Id: 7 }]);
    await s.load(model(), 'M');
    expect(await s.rows('Dst')).toEqual([{ Id: 7, Name: null, Sk: 1 }]);
  });

  play('a column that must be retyped while something depends on it', async (s) => {
    await s.install(s.model(copying(types)));
    await s.sql(s.isPostgres ? 'CREATE VIEW $.[V] AS SELECT [Id] FROM $.[Dst]' : 'CREATE INDEX [IX] ON $.[Dst] ([Id])');
    await expectRefusal(s, s.model(copying(types, { Id: { dataType: 'bigint' } })), ['column-in-use Dst Id']);
  });

  play(
    'an untyped key that no index can hold',
    async (s) => {
      await s.sql('CREATE TABLE $.[Src] ([Id] nvarchar(max))');
      await expectRefusal(s, s.model(copying({}, { Id: key })), ['key-too-wide Dst Id']);
    },
    dialect === 'sqlserver',
  );

  play(
    'a table that exists in other letter case',
    async (s) => {
      const model = s.model(keyed);
      await createSources(s.db, model);
      await s.sql('CREATE TABLE $.dst (id int)');
      await expectRefusal(s, model, ['other-spelling Dst']);
    },
    dialect === 'postgres',
  );

  play(
    'two tables that differ only by their database, which PostgreSQL cannot tell apart',
    async (s) => {
      await s.sql('CREATE TABLE $.[T] ([Id] int)');
      const model = s.model(copying({}, { Id: '' }, { from: `A.${s.schema}.T`, to: `B.${s.schema}.T` }));
      await expectRefusal(s, model, ['same-table T']);
    },
    dialect === 'postgres',
  );
}
