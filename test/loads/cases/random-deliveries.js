import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { isRefusal } from '../../../src/database/load.ts';
import { combinations, mappingFor, titleOf } from '../combinations.js';
import { countsOf, deployAll, execute } from '../load-under-test.js';
import * as reference from '../reference.js';

const numRuns = Number(process.env.HOVEDFLOW_TEST_RUNS ?? 2);
const { columns, markWindow } = reference;

const folded = (id) => id?.trim().toLowerCase();
const rarely = fc.nat(5).map((n) => n === 3);
const cells = {
  Id: fc.constantFrom('a', 'A', 'a ', 'b', 'c', 'æ', 'Æ', 'e', 'f', 'g', 'h', 'i', 'j', null),
  Part: fc.constantFrom('x', 'X', 'y', 'z'),
  Day: fc.constantFrom('2024-01-10', '2024-01-20', '2024-02-10', '2024-03-10'),
  Val: fc.constantFrom(null, '', 'v', 'V', 'v '),
  Note: fc.constantFrom(null, 'n', 'N'),
  Gone: fc.constantFrom(null, 0, 1),
  Mark: fc.integer({ min: 1, max: 9 }),
  Since: fc.constantFrom('2020-01-01', '2020-01-02', '2020-01-03'),
};

// A delivery is the last accepted one with a few edits, or nearly every row would be new every time.
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.record({ add: fc.record(cells) }) },
  {
    weight: 8,
    arbitrary: fc.oneof(
      ...columns.map((name) => fc.record({ at: fc.nat(9), set: fc.record({ [name]: cells[name] }) })),
    ),
  },
  { weight: 4, arbitrary: fc.record({ at: fc.nat(9) }) },
  { weight: 2, arbitrary: fc.record({ at: fc.nat(9), respell: fc.constant(true) }) },
  { weight: 3, arbitrary: fc.constant({ restore: true }) },
);
const step = fc.record({
  edits: fc.array(edit, { maxLength: 4 }),
  isEmpty: fc.nat(11).map((n) => n === 5),
  force: rarely,
  reload: rarely,
  preview: rarely,
});
const start = fc.uniqueArray(
  fc.record(cells).filter(({ Id }) => Id !== null),
  {
    minLength: 3,
    maxLength: 6,
    selector: ({ Id }) => folded(Id),
  },
);

function edited(first, rows, { add, restore, at, respell, set }) {
  if (add) return [...rows, add];
  if (restore) return [...rows, ...first.filter(({ Id }) => !rows.some((row) => folded(row.Id) === folded(Id)))];
  if (respell)
    return rows.map((row, i) => (i === at % rows.length ? { ...row, Id: row.Id && `${row.Id} `.slice(0, 2) } : row));
  return rows.flatMap((row, i) => (i !== at % rows.length ? [row] : set ? [{ ...row, ...set }] : []));
}

/** Times are compared by their order, and surrogate keys by the load that handed them out. */
function comparable(rows, history) {
  const times = [...new Set(rows.flatMap(({ from, to }) => (to === null ? [from] : [from, to])))];
  times.sort((a, b) => (a < b ? -1 : 1));
  const validity = (row) => (history ? [times.indexOf(row.from), times.indexOf(row.to)] : []);
  return rows.map((row) => JSON.stringify([...columns.map((name) => row[name]), row.born, ...validity(row)])).sort();
}

async function drive(how, handle, first, steps) {
  const births = new Map();
  let [state, source] = [reference.empty, first];
  for (const [number, { edits, isEmpty, preview, ...options }] of [{ edits: [] }, ...steps].entries()) {
    const rows = isEmpty ? [] : edits.reduce((all, next) => edited(first, all, next), source);
    const expected = reference.load(how, state, rows, options, number);
    await handle.deliver(rows.map((row) => columns.map((name) => row[name])));
    const foreseen = preview ? await handle.run({ ...options, preview }) : undefined;
    const result = await handle.run(options).catch((error) => (isRefusal(error) ? error : Promise.reject(error)));
    if (expected.refusal) expect(result.message).toContain(expected.refusal);
    else expect(result.message ?? [result.rowsRead, ...countsOf(result)]).toEqual(expected.counts);
    if (foreseen)
      expect(foreseen.findings[0]?.message ?? countsOf(foreseen)).toEqual(result.message ?? countsOf(result));

    const stored = await handle.stored();
    for (const { Sk } of stored) births.set(Sk, births.get(Sk) ?? number);
    const actual = stored.map((row) => ({
      ...row,
      born: births.get(row.Sk),
      from: row.SYS_ValidFrom,
      to: row.SYS_ValidTo,
    }));
    expect(comparable(actual, how.history)).toEqual(comparable(expected.state.rows, how.history));
    state = expected.state;
    if (!expected.refusal && !isEmpty) source = rows;
  }
}

export function randomDeliveries(on) {
  let handles;
  beforeAll(async () => {
    handles = await deployAll(on.db, combinations.map(mappingFor), { loads: { watermarkWindowValues: markWindow } });
  });

  test.for(combinations.map((how, index) => [titleOf(how), how, index]))('%s', async ([, how, index]) => {
    const handle = handles[index];
    const property = fc.asyncProperty(start, fc.array(step, { minLength: 8, maxLength: 8 }), async (first, steps) => {
      await execute(on.db, `DELETE FROM ${handle.table}`);
      await drive(how, handle, first, steps);
    });
    await fc.assert(property, { seed: 300 + index, numRuns, unbiased: true, endOnFailure: true });
  });
}
