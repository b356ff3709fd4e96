import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { withConnection } from '../../../src/database/connect.ts';
import { runMappings } from '../../../src/database/run.ts';
import { selectMappings } from '../../../src/model/select.ts';
import { chain } from '../chain.js';
import { copying } from '../scene.js';

async function run(db, model, options) {
  const mappings = selectMappings(model).filter(({ load }) => load.type !== 'step');
  const outcomes = {};
  for await (const outcome of runMappings(db, model, mappings, options)) outcomes[outcome.mapping] = outcome;
  return outcomes;
}

const summary = (outcomes) =>
  Object.values(outcomes)
    .map(({ mapping, outcome }) => `${mapping} ${outcome}`)
    .sort();

export function runCases(play, { isServer }) {
  play('a failure skips only what depends on it, also through a step', async (s) => {
    const model = s.model(chain);
    await s.install(model);
    await s.set('Src', [{ Id: 1 }, { Id: 1 }]);
    await s.set('Other', [{ Id: 1 }, { Id: 2 }]);
    const outcomes = await run(s.db, model);
    expect(summary(outcomes)).toEqual(['A refused', 'Apart succeeded', 'B skipped', 'C skipped']);
    expect(outcomes.C.message).toBe('It depends on A.');
    expect(outcomes.Apart).toMatchObject({ rowsRead: 2, rowsInserted: 2, rowsUpdated: 0, rowsRemoved: 0 });
  });

  play('preview changes nothing, and force accepts an empty delivery', async (s) => {
    const model = s.model(copying({ Id: 'int' }));
    await s.install(model);
    await s.set('Dst', [{ Id: 1 }]);
    expect((await run(s.db, model, { preview: true })).M).toMatchObject({
      outcome: 'previewed',
      findings: [{ refuses: true }],
    });
    expect((await run(s.db, model)).M.outcome).toBe('refused');
    expect(await s.rows('Dst')).toHaveLength(1);
    expect((await run(s.db, model, { force: true })).M).toMatchObject({ outcome: 'succeeded', rowsRemoved: 1 });
  });

  play("an engine's error is withheld where it could quote a sensitive value", async (s) => {
    const model = (sensitive) =>
      s.model(copying({ Cpr: { dataType: 'nvarchar(20)', sensitive } }, { Cpr: 'CAST(Cpr AS int)' }));
    await s.install(model('Nej'));
    await s.set('Src', [{ Cpr: '010101-1234' }]);
    expect((await run(s.db, model('Nej'))).M.message).toContain('010101-1234');
    expect((await run(s.db, model('Ja'))).M).toMatchObject({
      outcome: 'failed',
      message: expect.not.stringContaining('010101'),
    });
  });

  play('a mapping that was never deployed', async (s) => {
    s.notOnBabelfish('has another error number for it');
    expect((await run(s.db, s.model(copying({ Id: 'int' })))).M.message).toContain('has the mapping been deployed?');
  });

  play(
    'cancelling stops a waiting load on the server, and the rest are skipped',
    async (s) => {
      s.notOnBabelfish('does not act on a cancellation while a statement runs');
      const model = s.model(chain);
      await s.install(model);
      await s.set('Src', [{ Id: 1 }]);
      await s.sql('BEGIN TRANSACTION; ALTER TABLE $.[Src] ADD [Busy] int');
      await withConnection(s.db.url, async (db) => {
        const stop = new AbortController();
        const onStart = ({ name }) => name === 'A' && setTimeout(300).then(() => db.cancel(stop.abort()));
        const outcomes = await run(db, model, { signal: stop.signal, onStart }).finally(() => s.sql('ROLLBACK'));
        expect(summary(outcomes)).toEqual(expect.arrayContaining(['A cancelled', 'B skipped', 'C skipped']));
        // The session is still open, so a load that had not been stopped would now go on.
        await db.execute('SELECT 1');
        expect(await s.rows('TA')).toEqual([]);
      });
    },
    isServer,
  );
}
