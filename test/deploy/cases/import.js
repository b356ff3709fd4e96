import { expect } from 'vitest';
import { catalogueSpec } from '../../../src/database/catalogue-spec.ts';
import { isError } from '../../../src/diagnostics/diagnostic.ts';
import { buildModel } from '../../../src/model/build.ts';
import { printType } from '../../../src/rules/types.ts';
import { resolveSettings } from '../../../src/settings/settings.ts';

const imported = (s, tables, destination = `${s.schema}.Copy_{table}`) =>
  catalogueSpec(s.db, { tables, destination, language: 'da' });

export function importCases(play) {
  play('the chosen tables become mappings that deploy and load, with types and keys', async (s) => {
    const odd = s.isPostgres ? 'inet' : 'sql_variant';
    await s.sql(`CREATE TABLE $.[kunde] ([nr] int NOT NULL, [år] smallint NOT NULL, [navn] nvarchar(40), [saldo] decimal(9,2),
        [ændret] datetime2(3), [andet] ${odd}, PRIMARY KEY ([nr], [år]));
      CREATE TABLE $.[kommune] ([kode] nvarchar(4) NOT NULL); CREATE TABLE $.[vare] ([nr] int)`);
    const { spec, notes } = await imported(s, [`${s.schema}.K*`]);
    expect(notes).toEqual([
      `No Datatype fits ${odd}, so the deployment takes it from the source: ${s.schema}.kunde.andet.`,
    ]);

    const { model, diagnostics } = buildModel(spec, resolveSettings({ procedures: { schema: s.etl } }));
    expect(diagnostics.filter(isError)).toEqual([]);
    expect([...model.mappings.values()].map(({ name, load }) => [name, load.key])).toEqual([
      [`${s.schema}_Copy_kommune`, []],
      [`${s.schema}_Copy_kunde`, ['nr', 'år']],
    ]);
    const types = model.tables.get(`${s.schema}.copy_kunde`).columns.map(({ type }) => type && printType(type));
    expect(types).toEqual(['int', 'smallint', 'nvarchar(40)', 'decimal(9,2)', 'datetime2(3)', undefined]);

    await s.deploy(model);
    expect(await s.drift(model)).toEqual([]);
    const row = { nr: 1, år: 2024, navn: 'Søren', saldo: 1.25, ændret: '2024-01-31 12:00:00.5' };
    await s.set('kunde', [row]);
    await s.load(model, `${s.schema}_Copy_kunde`);
    expect(await s.rows('Copy_kunde')).toEqual([{ ...row, andet: null }]);
  });

  play('with no table chosen all are declared; a wrong choice is explained', async (s) => {
    await s.sql('CREATE TABLE $.[kunde] ([nr] int); CREATE TABLE $.[vare] ([nr] int)');
    const { spec } = await imported(s, []);
    expect(spec.mappings).toEqual([]);
    expect(spec.tables.map((row) => row.table.text)).toContain(`${s.schema}.vare`);
    await expect(imported(s, [`${s.schema}.kunder`])).rejects.toThrow(`Did you mean '${s.schema}.kunde'?`);
    await expect(imported(s, [`${s.schema}.*`], 'stg.One')).rejects.toThrow(/stg.One would be both/);
    await expect(imported(s, [`${s.schema}.vare`], '{schema}.{table}')).rejects.toThrow(/both the source/);
  });
}
