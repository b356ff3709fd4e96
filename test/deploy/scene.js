import { expect } from 'vitest';
import { deploy, findDrift } from '../../src/database/deploy.ts';
import { runLoad } from '../../src/database/load.ts';
import { babelfishVersion, createSchema, createSources, rowsOf, setRows } from '../support/engines.js';
import { hasScriptDom, syntaxErrors } from '../support/scriptdom.js';
import { modelOf, sqlFiles } from '../support/spec.js';

let scenes = 0;

const contents = {
  postgres: (schemas) => `
    SELECT nspname FROM pg_namespace WHERE nspname IN (${schemas}) ORDER BY 1;
    SELECT c.relname, a.attname, format_type(a.atttypid, a.atttypmod), a.attnotnull, col_description(c.oid, a.attnum)
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace JOIN pg_attribute a ON a.attrelid = c.oid
    WHERE nspname IN (${schemas}) AND a.attnum > 0 ORDER BY 1, 2;
    SELECT proname, md5(prosrc) FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace WHERE nspname IN (${schemas}) ORDER BY 1, 2`,
  sqlserver: (schemas) => `
    SELECT name FROM sys.schemas WHERE name IN (${schemas}) ORDER BY 1;
    SELECT TABLE_NAME, COLUMN_NAME, DATA_TYPE, CHARACTER_MAXIMUM_LENGTH, NUMERIC_PRECISION, IS_NULLABLE
    FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_SCHEMA IN (${schemas}) ORDER BY 1, 2;
    SELECT name FROM sys.indexes WHERE OBJECT_SCHEMA_NAME(object_id) IN (${schemas}) ORDER BY 1;
    SELECT COUNT(*) AS descriptions FROM sys.extended_properties;
    SELECT name, definition FROM sys.procedures p JOIN sys.sql_modules m ON m.object_id = p.object_id
    WHERE SCHEMA_NAME(schema_id) IN (${schemas}) ORDER BY 1`,
};

/** Two new schemas in the shared database, one for tables and one for procedures, and the verbs of a test. */
export async function sceneIn(db, skip) {
  const [schema, etl] = [`data${++scenes}`, `etl${scenes}`];
  const isPostgres = db.dialect === 'postgres';
  const version = await babelfishVersion(db);
  const onBabelfish = version > 0;
  await createSchema(db, schema);
  const table = (name) => ({ schema, name });
  const brief = ({ kind, object, column }) => [kind, object.replace(/^(data|etl)\d+\./, ''), column].join(' ').trim();
  return {
    db,
    schema,
    etl,
    isPostgres,
    isBabelfish: onBabelfish,
    /** Babelfish's catalogue may have names in lower case. */
    folded: (text) => (onBabelfish ? text.toLowerCase() : text),
    /** Skips the test there, or on the versions before one, and says why. */
    notOnBabelfish: (reason, before = Infinity) => skip(onBabelfish && version < before, `Babelfish ${reason}`),
    model: (description, settings) =>
      modelOf(description, { defaultSchema: schema, procedures: { schema: etl }, ...settings }),
    files: (model) => sqlFiles(model, db.dialect),
    /** T-SQL that PostgreSQL can run once it is respelled. `$.` and `$etl.` stand for the schemas. */
    sql(text) {
      const named = text.replaceAll('$.', `${schema}.`).replaceAll('$etl.', `${etl}.`);
      const respelled = named
        .replace(/[[\]]/g, '"')
        .replaceAll('nvarchar', 'varchar')
        .replaceAll('datetime2', 'timestamp');
      return db.query(isPostgres ? respelled : named);
    },
    /** Creates the sources and deploys. */
    async install(model) {
      await createSources(db, model);
      const { deployed, differences } = await deploy(db, model);
      if (!deployed) throw new Error(JSON.stringify(differences));
    },
    /** The differences in short, as 'kind table column'. */
    async deploy(model) {
      const { deployed, differences } = await deploy(db, model);
      // Babelfish accepts more than SQL Server, and these statements exist only once the script has run.
      const isParsed = !isPostgres && hasScriptDom;
      const statements = isParsed
        ? await db.query('SELECT command FROM #step UNION ALL SELECT command FROM #probe')
        : [];
      for (const { command } of statements) expect(await syntaxErrors(command)).toEqual([]);
      return { [deployed ? 'changed' : 'refused']: differences.map(brief) };
    },
    drift: async (model) => (await findDrift(db, model)).map(brief),
    set: (name, rows) => setRows(db, table(name), rows),
    rows: (name) => rowsOf(db, table(name)),
    load: (model, name, options) => runLoad(db, model, { name }, options),
    /** The schemas' objects, read without the code under test. */
    contents: () => db.execute(contents[db.dialect](`'${schema}', '${etl}'`)),
  };
}

/** One mapping, M, from Src to Dst. `types` declares Src, and `columns` defaults to copying all of it. */
export function copying(types, columns = {}, mapping = {}, tables = {}) {
  const copied = Object.fromEntries(Object.keys(types).map((name) => [name, '']));
  const kept = Object.entries({ ...copied, ...columns }).filter(([, column]) => column !== undefined);
  return {
    tables: { Src: types, ...tables },
    mappings: [{ name: 'M', from: 'Src', to: 'Dst', columns: Object.fromEntries(kept), ...mapping }],
  };
}

export const key = { role: 'Nøgle' };
export const surrogate = { role: 'Surrogatnøgle' };

const customers = { Id: 'int', Name: 'nvarchar(20)', Town: 'nvarchar(20)', Phone: 'nvarchar(20)' };

export const version1 = copying(customers, { Sk: surrogate, Id: key, Phone: undefined }, { history: 'Ja' });

/** Adds Phone, widens Name, renames Town, describes a column and brings a new table. */
export const version2 = {
  tables: { Src: customers, Dst: { Name: { description: 'Kundens navn' } } },
  mappings: [
    {
      ...version1.mappings[0],
      columns: {
        Sk: surrogate,
        Id: key,
        Name: { dataType: 'nvarchar(80)' },
        City: { sourceColumn: 'Town', previousName: 'Town' },
        Phone: '',
      },
    },
    { name: 'N', from: 'Dst', to: 'Names', columns: { Sk2: surrogate, Id: key, Name: '' } },
  ],
};

/** Version 1, loaded twice, so that customer 1 has two versions. */
export async function loadVersion1(scene) {
  const model = scene.model(version1);
  await scene.install(model);
  for (const Town of ['Århus', 'Ærø']) {
    await scene.set('Src', [
      { Id: 1, Name: 'Søren', Town, Phone: '11' },
      { Id: 2, Name: null, Town: 'Køge', Phone: null },
    ]);
    await scene.load(model, 'M');
  }
  return model;
}
