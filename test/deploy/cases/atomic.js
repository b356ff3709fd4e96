import { expect } from 'vitest';
import { withConnection } from '../../../src/database/connect.ts';
import { deploy } from '../../../src/database/deploy.ts';
import { createSources } from '../../support/engines.js';
import { copying, loadVersion1, version2 } from '../scene.js';

/** The script with its step of that number replaced by one that fails, or with a failure after the last step. */
function failingAt(script, step) {
  const failure = "'INSERT INTO no_such_table VALUES (1)'";
  return script.replace(
    /INSERT INTO (#|pg_temp\.)step .*?;$/ms,
    (steps, tmp) => `${steps}
      DELETE FROM ${tmp}step WHERE ordinal = ${step};
      INSERT INTO ${tmp}step SELECT COUNT(*) + 1, 'the injected step', ${failure} FROM ${tmp}step WHERE ordinal < ${step};`,
  );
}

/** The script once for each statement before part 3, with that statement broken. Of PostgreSQL's functions, one will do. */
function* brokenLists(script) {
  const lists = script.slice(0, script.indexOf('-- Part 3'));
  let functions = 0;
  for (const { index, 0: text } of lists.matchAll(
    /^(INSERT INTO (#|pg_temp\.).*|CREATE TABLE (#|pg_temp\.)(wanted_index|step) )/gm,
  )) {
    if (!text.includes('is_support') || ++functions === 1)
      yield `${script.slice(0, index)}SELEKT ${script.slice(index)}`;
  }
}

export function atomicCases(play, { client, isServer }) {
  play('an error at any step leaves the database as it was, also with a client that goes on', async (s) => {
    await loadVersion1(s);
    const state = async () => [await s.contents(), await s.rows('Dst')];
    const before = await state();
    const script = s.files(s.model(version2)).get('deploy.sql');
    const run = async (text) =>
      client ? client(s.db, text).output : s.db.runScript(text).catch((error) => error.message);

    await s.db.execute('BEGIN TRANSACTION');
    await s.db.runScript(script);
    const [{ steps }] = await s.db.query(`SELECT CAST(COUNT(*) AS int) AS steps FROM ${s.isPostgres ? '' : '#'}step`);
    await s.db.execute('ROLLBACK');
    expect(steps).toBeGreaterThan(10);

    for (let step = 1; step <= steps + 1; step++) {
      expect(await run(failingAt(script, step))).toMatch(
        /Nothing was changed. The deployment failed at the injected step/,
      );
      expect(await state(), `step ${step}`).toEqual(before);
    }
    // Without a client that goes on, these would end before part 3.
    for (const broken of client ? brokenLists(script) : []) expect(await run(broken)).toMatch(/selekt|syntax/i);
    expect(await state()).toEqual(before);

    await run(script);
    expect(await s.drift(s.model(version2))).toEqual([]);
  });

  play('a first deployment that fails at its end leaves not even a schema, and the session usable', async (s) => {
    const model = s.model(version2);
    await createSources(s.db, model);
    const before = await s.contents();
    await expect(s.db.runScript(failingAt(s.files(model).get('deploy.sql'), 9999))).rejects.toThrow(
      /Nothing was changed/,
    );
    expect(await s.contents()).toEqual(before);
    expect((await s.deploy(model)).changed).toContain('no-table Dst');
  });

  play(
    "the engine's own client lists the causes of a refusal and exits with an error",
    async (s) => {
      const files = s.files(s.model(copying({ Id: 'int' })));
      const { status, output } = client(s.db, files.get('deploy.sql'), { stops: true });
      expect(output).toMatch(/\.Src.*The source table does not exist/);
      expect(output).toContain('Nothing was changed');
      expect(status).not.toBe(0);
      expect(client(s.db, files.get('drift.sql'), { stops: true })).toEqual({
        status: 0,
        output: expect.stringContaining('no-source'),
      });
    },
    client !== undefined,
  );

  play(
    'of two deployments at once, one waits and then finds nothing to do',
    async (s) => {
      const model = s.model(version2);
      await createSources(s.db, model);
      const results = await Promise.all([1, 2].map(() => withConnection(s.db.url, (db) => deploy(db, model))));
      expect(results.map(({ differences }) => differences.length > 0).sort()).toEqual([false, true]);
    },
    isServer,
  );
}
