import { afterAll, beforeAll, describe, test } from 'vitest';
import { engines } from '../support/engines.js';
import { atomicCases } from './cases/atomic.js';
import { changeCases } from './cases/changes.js';
import { commandCases } from './cases/commands.js';
import { driftCases } from './cases/drift.js';
import { importCases } from './cases/import.js';
import { otherDatabaseCases } from './cases/other-databases.js';
import { refusalCases } from './cases/refusals.js';
import { runCases } from './cases/run.js';
import { textCases } from './cases/text.js';
import { clientOf } from './clients.js';
import { sceneIn } from './scene.js';

const groups = {
  changes: changeCases,
  refusals: refusalCases,
  'other databases': otherDatabaseCases,
  'all or nothing': atomicCases,
  'names and text': textCases,
  drift: driftCases,
  run: runCases,
  'import --db': importCases,
  commands: commandCases,
};

describe.each(engines)('on $name', async (engine) => {
  const client = await clientOf(engine);
  let db;
  beforeAll(async () => {
    db = await engine.open();
  });
  afterAll(() => db?.close());

  // Babelfish takes seconds to parse the script in each new session, and one test starts forty.
  const timeout = engine.dialect === 'sqlserver' ? 900_000 : 120_000;
  /** A test that gets a scene of its own. */
  const play = (title, body, when = true) =>
    test.runIf(when)(title, { timeout }, async ({ skip }) => body(await sceneIn(db, skip)));
  for (const [name, cases] of Object.entries(groups)) describe(name, () => cases(play, { ...engine, client }));
});
