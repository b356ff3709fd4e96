import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../src/database/connect.ts';
import { isBabelfish, quoteTable } from '../../support/engines.js';
import { countsOf, deployOne, execute, numbered } from '../load-under-test.js';

const versioned = { history: 'Ja', columns: { Id: 'int Nøgle', A: 'int' } };
const patiently = { timeout: 30_000, interval: 20 };

async function session({ url }) {
  const connection = await connect(url);
  onTestFinished(() => connection.close());
  return connection;
}

/** The watermark is the last thing that a load writes, so a lock on it stops a load that has done all its work. */
async function holdAtTheEnd(db, m) {
  const holder = await session(db);
  const marks = quoteTable(db, 'etl.LoadWatermark');
  await execute(
    holder,
    `BEGIN TRANSACTION; UPDATE ${marks} SET [MarkNumber] = [MarkNumber] WHERE [Mapping] = '${m.name}'`,
  );
  return () => holder.execute('ROLLBACK TRANSACTION');
}

/** Starts a load in a session of its own, and returns once that session waits for a lock. */
async function startUntilBlocked(db, m, preamble) {
  const connection = await session(db);
  if (preamble) await connection.execute(preamble);
  const onPostgres = db.dialect === 'postgres' || (await isBabelfish(db));
  const [{ id }] = await connection.query(`SELECT ${db.dialect === 'postgres' ? 'pg_backend_pid()' : '@@SPID'} AS id`);
  const outcome = m.run({}, connection).catch((error) => error);
  const waiting = onPostgres
    ? `SELECT 1 AS found FROM pg_catalog.pg_locks WHERE pid = ${id} AND CAST(granted AS int) = 0`
    : `SELECT 1 AS found FROM sys.dm_exec_requests WHERE session_id = ${id} AND blocking_session_id <> 0`;
  await vi.waitFor(async () => expect(await db.query(waiting)).toHaveLength(1), patiently);
  return { id, outcome };
}

export function sessions(on, { isServer, dialect }) {
  const marked = { loadType: 'Delta', history: 'Ja', columns: { Id: 'int Nøgle', Mark: 'int Vandmærke' } };

  test.runIf(isServer)('a second run waits for the first, and then sees its work', async () => {
    const m = await deployOne(on.db, marked);
    await m.load([[1, 1]]);
    await m.deliver([
      [1, 2],
      [2, 2],
    ]);
    const release = await holdAtTheEnd(on.db, m);
    const first = await startUntilBlocked(on.db, m);
    const connection = await session(on.db);
    if (dialect === 'postgres') await connection.execute("SET default_transaction_isolation = 'repeatable read'");
    const second = m.run({}, connection);
    const started = `SELECT 1 AS found FROM [etl].[LoadLog] WHERE [Mapping] = '${m.name}' AND [Outcome] = 'started'`;
    await vi.waitFor(async () => expect(await execute(on.db, started)).toHaveLength(2), patiently);
    await release();
    expect([await first.outcome, await second].map(countsOf)).toEqual([
      [1, 1, 0],
      [0, 0, 0],
    ]);
    expect(await m.versions('Id', 'Mark')).toEqual([
      [1, 1, 'closed'],
      [1, 2, 'open'],
      [2, 2, 'open'],
    ]);
  });

  test.runIf(isServer)('four runs at once write a delivery once, with a key or without', async () => {
    const connections = await Promise.all(numbered(4, () => session(on.db)));
    for (const Id of ['int Nøgle', 'int']) {
      const m = await deployOne(on.db, { ...versioned, columns: { Id, A: 'int' } });
      for (const round of [1, 2]) {
        await m.deliver(numbered(300, (id) => [id, round]));
        await Promise.all(connections.map((connection) => m.run({}, connection)));
      }
      const versions = (round, state) => numbered(300, (id) => [id, round, state]);
      expect(await m.versions()).toEqual([...versions(1, 'closed'), ...versions(2, 'open')]);
    }
  });

  test.runIf(isServer)(
    'a connection that is killed in mid-load leaves all as it was, and shows in the log',
    async () => {
      const m = await deployOne(on.db, marked);
      await m.load([[1, 1]]);
      await m.deliver([
        [1, 5000],
        [2, 2],
      ]);
      const release = await holdAtTheEnd(on.db, m);
      const { id, outcome } = await startUntilBlocked(on.db, m);
      await on.db.execute(dialect === 'postgres' ? `SELECT pg_terminate_backend(${id})` : `KILL ${id}`);
      expect(await outcome).toBeInstanceOf(Error);
      await release();
      expect(await m.versions()).toEqual([[1, 1, 'open']]);
      expect(countsOf(await m.run())).toEqual([1, 1, 0]);
      expect((await m.log()).map(({ Outcome }) => Outcome)).toEqual(['succeeded', 'started', 'succeeded']);
    },
  );

  test("the caller's session settings change nothing", async () => {
    const m = await deployOne(on.db, versioned);
    const connection = isServer ? await session(on.db) : on.db;
    await m.deliver([
      [1, 1],
      [2, 2],
    ]);
    if (dialect === 'postgres') {
      await connection.execute("SET TimeZone = 'Asia/Tokyo'; SET search_path = ''");
      if (!isServer) onTestFinished(() => connection.execute("SET TimeZone = 'UTC'; RESET search_path"));
    } else await connection.execute('SET ROWCOUNT 1; SET IMPLICIT_TRANSACTIONS ON');
    await m.run({}, connection);
    const [{ StartedAt }] = await m.log();
    const stored = await m.stored();
    expect(stored).toHaveLength(2);
    for (const time of [StartedAt, stored[0].SYS_ValidFrom]) {
      expect(Math.abs(Date.parse(`${time.replace(' ', 'T')}Z`) - Date.now())).toBeLessThan(30 * 60_000);
    }
  });

  test('a caller needs only EXECUTE', async ({ skip }) => {
    const { db } = on;
    skip(await isBabelfish(db), 'Babelfish has no ownership chains');
    const m = await deployOne(db, { ...marked, columns: { ...marked.columns, Sk: { role: 'Surrogatnøgle' } } });
    await m.deliver([[1, 1]]);
    const caller = `hovedflow_caller_${randomBytes(4).toString('hex')}`;
    const [create, grant, become, revert, drop] = {
      postgres: [
        `CREATE ROLE ${caller}; GRANT USAGE ON SCHEMA etl TO ${caller}`,
        `GRANT EXECUTE ON ALL ROUTINES IN SCHEMA etl TO ${caller}`,
        `SET ROLE ${caller}`,
        'RESET ROLE',
        `DROP OWNED BY ${caller}; DROP ROLE ${caller}`,
      ],
      sqlserver: [
        `CREATE USER ${caller} WITHOUT LOGIN`,
        `GRANT EXECUTE ON SCHEMA::etl TO ${caller}`,
        `EXECUTE AS USER = '${caller}'`,
        'REVERT',
        `DROP USER ${caller}`,
      ],
    }[dialect];
    const asCaller = (work) =>
      db
        .execute(become)
        .then(work)
        .finally(() => db.execute(revert));
    await db.execute(create);
    onTestFinished(() => db.execute(drop));
    await expect(asCaller(() => m.run())).rejects.toThrow(/permission/);
    await db.execute(grant);
    expect(await asCaller(() => m.run())).toMatchObject({ rowsInserted: 1 });
    await expect(asCaller(() => db.query(`SELECT * FROM ${m.table}`))).rejects.toThrow(/permission/);
  });
}
