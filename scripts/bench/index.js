// Prints the tables of docs/performance.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCommands, benchShapes } from './commands.js';
import { benchDeploy } from './deploy.js';
import { benchExamples } from './examples.js';
import { benchLoads } from './loads.js';
import { benchSentences } from './sentences.js';
import { benchSite } from './site.js';
import { generateWarehouse } from './warehouse.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: 'string', default: '1,100,1000,10000' },
    rows: { type: 'string', default: '1000000' },
    dbt: { type: 'string', default: 'dbt' },
    'dbt-up-to': { type: 'string', default: '1000' },
  },
});

const urls = (process.env.HOVEDFLOW_TEST_DB ?? '').split(/\s+/);
const servers = {
  postgresUrl: urls.find((url) => url.startsWith('postgres')),
  sqlServerUrl: urls.find((url) => url.startsWith('mssql')),
};
const dbt = spawnSync(values.dbt, ['--help']).status === 0 ? values.dbt : undefined;
const folder = mkdtempSync(join(tmpdir(), 'hovedflow-bench-'));

const parts = {
  commands: () =>
    benchCommands(folder, {
      sizes: values.sizes.split(',').map(Number),
      dbtUpTo: Number(values['dbt-up-to']),
      dbt,
      ...servers,
    }),
  shapes: () => benchShapes(folder),
  async site() {
    await generateWarehouse(join(folder, 'site'), 1000);
    return benchSite(join(folder, 'site'));
  },
  examples: () => benchExamples(join(folder, 'examples')),
  sentences: () => benchSentences(folder),
  loads: () => benchLoads({ ...servers, dbt, rows: Number(values.rows) }),
  deploy: () => benchDeploy({ ...servers, sizes: [100, 1000] }),
};

try {
  const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part ${unknown}. The parts are ${Object.keys(parts).join(', ')}.`);
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
  if (!servers.postgresUrl) console.log('HOVEDFLOW_TEST_DB names no PostgreSQL server, which dbt and the loads need.');
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
    console.log(`\n## ${name}\n\n${await parts[name]()}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
