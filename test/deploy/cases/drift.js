import { expect } from 'vitest';
import { findDrift } from '../../../src/database/deploy.ts';
import { copying, key, loadVersion1, version2 } from '../scene.js';

/** Installs a procedure's file with one edit. */
async function edit(s, model, before, after) {
  const text = s.files(model).get(`procedures/${s.etl}.Load_M.sql`);
  expect(text).toMatch(before);
  await s.db.runScript(text.replace(before, after));
}

export function driftCases(play, { dialect }) {
  for (const word of ["'exceeded_'", "'Succeeded'"]) {
    play(
      `sees 'succeeded' turned into ${word}, with the fingerprint in place, and a deployment undoes it`,
      async (s) => {
        const model = await loadVersion1(s);
        await edit(s, model, "'succeeded'", word);
        const [difference, ...others] = await findDrift(s.db, model);
        expect(others).toEqual([]);
        expect(difference.kind).toBe('routine-edited');
        expect(difference.lines).toEqual([
          { side: 'generated', line: expect.any(Number), text: expect.stringContaining("'succeeded'") },
          { side: 'database', line: difference.lines[0].line, text: expect.stringContaining(word) },
        ]);
        expect((await s.deploy(model)).changed).toHaveLength(1);
        expect(await s.drift(model)).toEqual([]);
      },
    );
  }

  const clauses = {
    sqlserver: [['@Force bit = 0', '@Force bit = 1']],
    postgres: [
      ['force boolean DEFAULT false', 'force boolean DEFAULT true'],
      ['SECURITY DEFINER', ''],
      ['search_path = pg_catalog', 'search_path = public'],
    ],
  };
  play('sees an edit outside the body', async (s) => {
    const model = await loadVersion1(s);
    for (const [before, after] of clauses[dialect]) {
      await edit(s, model, before, after);
      expect(await s.drift(model)).toEqual([expect.stringMatching(/^routine-edited Load_M/)]);
    }
  });

  play('never shows the lines of a procedure that holds sensitive values', async (s) => {
    const fixedRows = [
      ['Id', 'Cpr'],
      ['-1', '0101011234'],
    ];
    const model = s.model(
      copying({ Id: 'int', Cpr: { dataType: 'nvarchar(10)', sensitive: 'Ja' } }, { Id: key }, { fixedRows }),
    );
    await s.install(model);
    await edit(s, model, '0101011234', '0101019999');
    const drift = await findDrift(s.db, model);
    expect(drift[0].lines).toHaveLength(2);
    expect(JSON.stringify(drift)).not.toMatch(/010101/);
  });

  play('lists what was dropped or altered by hand, and changes nothing itself', async (s) => {
    const model = await loadVersion1(s);
    await s.sql('DROP PROCEDURE $etl.[Load_M]');
    await s.sql('ALTER TABLE $.[Dst] DROP COLUMN [Town]');
    await s.sql(`ALTER TABLE $.[Src] ALTER COLUMN [Name] ${s.isPostgres ? 'TYPE' : ''} nvarchar(99)`);
    const before = await s.contents();
    expect(await s.drift(model)).toEqual(['no-column Dst Town', 'routine-missing Load_M', 'wider-source Src Name']);
    expect(await s.contents()).toEqual(before);
  });

  play(
    "a procedure whose mapping is gone is reported, kept, and left out of LoadAll; the DBA's own is not",
    async (s) => {
      await s.install(s.model(version2));
      await s.sql(`CREATE PROCEDURE $etl.[Load_Own]${s.isPostgres ? "() LANGUAGE sql AS 'SELECT 1'" : ' AS SELECT 1'}`);
      const model = s.model({ ...version2, mappings: version2.mappings.slice(0, 1) });
      const leftOver = ['left-over Load_N', ...(s.isPostgres ? ['left-over Load_N (work)'] : [])];
      const listed = (lines) => lines.map(s.folded).sort();
      expect(listed((await s.deploy(model)).changed)).toEqual(listed([...leftOver, 'routine-older LoadAll']));
      expect(listed(await s.drift(model))).toEqual(listed(leftOver));
      await s.set('Src', [{ Id: 1 }]);
      await s.sql(s.isPostgres ? 'CALL $etl.[LoadAll]()' : 'EXEC $etl.[LoadAll]');
      expect([await s.rows('Dst'), await s.rows('Names')].map((rows) => rows.length)).toEqual([1, 0]);
    },
  );
}
