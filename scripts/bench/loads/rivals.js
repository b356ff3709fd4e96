// The same three jobs done by dbt, or where it is absent by statements of the kind that it sends.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dbtProfile } from '../dbt.js';
import { writeFiles } from '../warehouse.js';
import { columnNames } from './warehouse.js';

/** Where each job leaves its current rows. */
export const rivalRows = {
  snapshot: 'dbo.dbt_snapshot WHERE dbt_valid_to IS NULL',
  merge: 'dbo.dbt_merge',
  table: 'dbo.dbt_table',
};

const select = `select ${columnNames} from dbo.source`;

export async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The times are dbt's own for each model, so they leave out its start-up and its parsing. */
export function dbtRival(dbt, url) {
  const { profiles, env } = dbtProfile(url);
  const folder = mkdtempSync(join(tmpdir(), 'hovedflow-dbt-'));
  const files = {
    'dbt_project.yml': JSON.stringify({
      name: 'bench',
      profile: 'bench',
      flags: { send_anonymous_usage_stats: false },
    }),
    'profiles.yml': profiles,
    'models/dbt_table.sql': `{{ config(materialized='table') }} ${select}`,
    'models/dbt_merge.sql': `{{ config(materialized='incremental', incremental_strategy='merge', unique_key='id') }} ${select}`,
    'snapshots/dbt_snapshot.sql': `{% snapshot dbt_snapshot %}
      {{ config(unique_key='id', strategy='check', check_cols='all', hard_deletes='invalidate') }} ${select}
      {% endsnapshot %}`,
  };
  writeFiles(folder, Object.entries(files));
  return {
    async run() {
      execFileSync(dbt, ['build', '--profiles-dir', folder], {
        cwd: folder,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      });
      const { results, metadata } = JSON.parse(readFileSync(join(folder, 'target', 'run_results.json'), 'utf8'));
      this.label = `dbt ${metadata.dbt_version}`;
      return Object.fromEntries(results.map((result) => [result.unique_id.split('dbt_')[1], result.execution_time]));
    },
    close: () => rmSync(folder, { recursive: true }),
  };
}

const of = (alias) => columnNames.map((name) => `${alias}.${name}`);
const opened = `${of('s')}, md5(s.id || '|' || now()) AS dbt_scd_id, now() AS dbt_valid_from, NULL::timestamptz AS dbt_valid_to`;
const differs = `(${of('s')}) IS DISTINCT FROM (${of('t')})`;
const current = `(SELECT * FROM ${rivalRows.snapshot}) AS t`;

const table = `CREATE TABLE dbo.dbt_next AS ${select};
  DROP TABLE IF EXISTS dbo.dbt_table; ALTER TABLE dbo.dbt_next RENAME TO dbt_table`;
const firstStatements = {
  table,
  merge: `CREATE TABLE dbo.dbt_merge AS ${select}`,
  snapshot: `CREATE TABLE dbo.dbt_snapshot AS SELECT ${opened} FROM dbo.source AS s`,
};
const laterStatements = {
  table,
  merge: `CREATE TEMP TABLE staged ON COMMIT DROP AS ${select};
    MERGE INTO dbo.dbt_merge AS t USING staged AS s ON s.id = t.id
    WHEN MATCHED THEN UPDATE SET (${columnNames}) = (${of('s')})
    WHEN NOT MATCHED THEN INSERT VALUES (${of('s')})`,
  snapshot: `CREATE TEMP TABLE staged ON COMMIT DROP AS
    SELECT true AS opens, ${opened} FROM dbo.source AS s LEFT JOIN ${current} ON t.id = s.id WHERE ${differs}
    UNION ALL SELECT false, t.* FROM dbo.source AS s JOIN ${current} ON t.id = s.id WHERE ${differs}
    UNION ALL SELECT false, t.* FROM ${current} LEFT JOIN dbo.source AS s ON t.id = s.id WHERE s.id IS NULL;
    UPDATE dbo.dbt_snapshot AS t SET dbt_valid_to = now() FROM staged AS s
    WHERE NOT s.opens AND s.dbt_scd_id = t.dbt_scd_id AND t.dbt_valid_to IS NULL;
    INSERT INTO dbo.dbt_snapshot SELECT ${of('s')}, dbt_scd_id, dbt_valid_from FROM staged AS s WHERE opens`,
};

export function statementsRival(db) {
  return {
    label: 'statements modelled on dbt, not dbt itself',
    async run(round) {
      const seconds = {};
      for (const [job, sql] of Object.entries(round === 0 ? firstStatements : laterStatements)) {
        seconds[job] = await timed(() => db.execute(sql));
      }
      return seconds;
    },
    close() {},
  };
}
