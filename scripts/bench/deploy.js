// Deploys warehouses of growing size into scratch databases, with the real command, and checks them for drift.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openScratch } from '../../dist/database/scratch.js';
import { hovedflow, table } from './measure.js';
import { mappingsOf, writeSpecs } from './warehouse.js';

async function createSources(db, mappings) {
  const isPostgres = db.dialect === 'postgres';
  if (isPostgres) await db.execute('CREATE SCHEMA dbo');
  for (const { from, columns } of mappings.filter(({ hop }) => hop === 0)) {
    const list = columns.map(
      ({ name, type }) => `"${name}" ${isPostgres ? type.replace('nvarchar', 'varchar') : type}`,
    );
    await db.execute(`CREATE TABLE dbo."${from}" (${list})`);
  }
}

async function secondsFor(url, folder, mappings) {
  const db = await openScratch(url);
  try {
    await createSources(db, mappings);
    const seconds = [];
    for (const command of ['deploy', 'deploy', 'drift']) {
      seconds.push((await hovedflow([command], { cwd: folder, env: { HOVEDFLOW_DB: db.url }, runs: 1 })).seconds);
    }
    return seconds;
  } finally {
    await db.close();
  }
}

/** A Markdown table. Each time is that of the whole command, reading the workbooks included. */
export async function benchDeploy({ postgresUrl, sqlServerUrl, sizes = [100, 1000] }) {
  const engines = Object.entries({ PostgreSQL: postgresUrl, 'T-SQL': sqlServerUrl }).filter(([, url]) => url);
  const rows = [];
  for (const size of sizes) {
    const folder = mkdtempSync(join(tmpdir(), 'hovedflow-bench-'));
    try {
      const mappings = mappingsOf(size);
      await writeSpecs(folder, mappings);
      for (const [engine, url] of engines) {
        const seconds = await secondsFor(url, folder, mappings);
        const cells = seconds.map((time) => `${time.toFixed(1)} s (${((1000 * time) / size).toFixed(1)} ms each)`);
        rows.push([engine, size.toLocaleString('en'), ...cells]);
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  rows.sort(([a], [b]) => a.localeCompare(b));
  return table(['Engine', 'Mappings', 'First deployment', 'Deployment with no change', 'Drift'], rows);
}
