import { afterAll, beforeAll, describe } from 'vitest';
import { engines } from '../support/engines.js';
import { fixedRows } from './cases/fixed-rows.js';
import { pitfalls } from './cases/pitfalls.js';
import { promises } from './cases/promises.js';
import { randomDeliveries } from './cases/random-deliveries.js';
import { roles } from './cases/roles.js';
import { sessions } from './cases/sessions.js';

const suites = {
  pitfalls,
  promises,
  roles,
  'fixed rows': fixedRows,
  sessions,
  'random deliveries give the rows of the reference': randomDeliveries,
};

describe.for(engines)('loads on $name', (engine) => {
  const on = {};
  beforeAll(async () => {
    on.db = await engine.open();
  });
  afterAll(() => on.db.close());

  for (const [title, suite] of Object.entries(suites)) describe(title, () => suite(on, engine));
});
