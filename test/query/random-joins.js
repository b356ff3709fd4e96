import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLoad } from '../../src/database/load.ts';
import { createSources, deployModel, rowsOf, setRows } from '../support/engines.js';
import { modelOf } from '../support/spec.js';
import { join } from './cases/describe.js';

const sameText = (a, b) => a !== null && b !== null && a.trimEnd().toLowerCase() === b.trimEnd().toLowerCase();
const byCode = (left, right) => sameText(left.Code, right.Code);
const conditions = [
  [['L.Code = R.Code'], byCode],
  [
    ['L.Code = R.Code', 'L.N >= R.N'],
    (left, right) => byCode(left, right) && left.N !== null && right.N !== null && left.N >= right.N,
  ],
];

/** What each join type makes of one row's matches, which come sorted. Undefined is a refusal. */
const kept = {
  'Inner join': (matches) => matches,
  'Left outer join': (matches) => (matches.length > 0 ? matches : [{}]),
  Lookup: (matches) => (matches.length > 1 ? undefined : [matches[0] ?? {}]),
  'Lookup (første)': (matches) => [matches[0] ?? {}],
};

const variants = Object.keys(kept)
  .flatMap((type) => conditions.map(([rows, matches]) => ({ type, rows, matches })))
  .map((variant, i) => ({ ...variant, name: `Random${i}` }));

const columns = { Id: 'int', Code: 'nvarchar(5)', N: 'int' };
const model = modelOf({
  tables: { 'random.L': columns, 'random.R': columns },
  mappings: variants.map(({ name, type, rows }) => ({
    name,
    from: 'random.L',
    to: `random.${name}`,
    joins: rows.map((on, i) =>
      join(type, on, { rightTable: 'random.R', sorting: type.includes('(') && i === 0 ? 'N DESC' : '' }),
    ),
    columns: { Id: 'L.Id', Match: 'R.Id' },
  })),
});

const row = fc.record({ Code: fc.constantFrom('æ', 'Æ', 'æ ', 'b', '', null), N: fc.constantFrom(1, 2, 3, null) });
const table = fc.array(row, { minLength: 1, maxLength: 6 }).map((rows) => rows.map((each, Id) => ({ Id, ...each })));

export function testRandomJoins(database) {
  test('every join type gives the rows of a plain nested loop, on random tables', async () => {
    const db = database();
    await createSources(db, model);
    await deployModel(db, model);
    const agrees = async (lefts, rights) => {
      await setRows(db, 'random.L', lefts);
      await setRows(db, 'random.R', rights);
      const sorted = rights.toSorted((a, b) => b.N - a.N || a.Id - b.Id);
      for (const { name, type, matches } of variants) {
        const found = lefts.map((left) => kept[type](sorted.filter((right) => matches(left, right))));
        const load = runLoad(db, model, { name }, { force: true });
        if (found.includes(undefined)) await expect(load).rejects.toThrow(/several matches/);
        else {
          await load;
          const wanted = found.flatMap((each, Id) => each.map((match) => `${Id} ${match.Id ?? null}`));
          const stored = await rowsOf(db, `random.${name}`);
          expect(stored.map(({ Id, Match }) => `${Id} ${Match}`).sort()).toEqual(wanted.sort());
        }
      }
    };
    await fc.assert(fc.asyncProperty(table, table, agrees), { seed: 4, numRuns: 10 });
  });
}
