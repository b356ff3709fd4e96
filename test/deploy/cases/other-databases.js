import { expect } from 'vitest';
import { withConnection } from '../../../src/database/connect.ts';
import { deploy, findDrift } from '../../../src/database/deploy.ts';
import { runLoad } from '../../../src/database/load.ts';
import { openScratch } from '../../../src/database/scratch.ts';
import { copying, key } from '../scene.js';

/** A session that has used a database can keep it from being dropped, so `work` gets one of its own. */
async function withOther(s, work) {
  const other = await openScratch(s.db.url);
  try {
    const [{ name }] = await other.query('SELECT DB_NAME() AS name');
    await other.execute("CREATE TABLE dbo.Src (Id int, Name nvarchar(7)); INSERT INTO dbo.Src VALUES (1, N'Æ')");
    const model = (columns) => s.model(copying({}, columns, { from: `${name}.dbo.Src`, to: `${name}.far.Dst` }));
    await withConnection(s.db.url, (db) => work(db, model, other));
  } finally {
    await other.close();
  }
}

export function otherDatabaseCases(play, { dialect }) {
  const onSqlServer = (title, body) => play(title, body, dialect === 'sqlserver');

  onSqlServer('are compared', (s) =>
    withOther(s, async (db, model) => {
      const drift = await findDrift(db, model({ Id: key, Lost: '' }));
      expect(drift.filter(({ effect }) => effect === 'stop')).toMatchObject([
        { kind: 'no-source-column', column: 'Lost' },
      ]);
      expect(drift).toContainEqual(expect.objectContaining({ kind: 'no-schema', object: 'far' }));
    }),
  );

  onSqlServer('are deployed to and loaded', async (s) => {
    s.notOnBabelfish('has no SELECT INTO from another database', 6);
    await withOther(s, async (db, model, other) => {
      const copy = model({ Id: key, Name: '' });
      expect(await deploy(db, copy)).toMatchObject({ deployed: true });
      expect(await findDrift(db, copy)).toEqual([]);
      await runLoad(db, copy, { name: 'M' });
      expect(await other.query('SELECT Id, Name FROM far.Dst')).toEqual([{ Id: 1, Name: 'Æ' }]);
    });
  });

  onSqlServer('must exist', async (s) => {
    const model = s.model(copying({}, { Id: '' }, { from: 'Nowhere.dbo.Src' }));
    expect(await s.deploy(model)).toEqual({ refused: ['no-database Nowhere.dbo.Src'] });
  });
}
