// Times the commands that need no database, beside dbt where it is given.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { generateDataflow } from './dataflow.js';
import { dbtProfile } from './dbt.js';
import { hovedflow, measure, shown, table } from './measure.js';
import { dbtFiles, deepChain, mappingsOf, writeFiles, writeSpecs } from './warehouse.js';

const clear = (cwd, folder) => () => rmSync(join(cwd, folder), { recursive: true, force: true });

async function timeOurs(cwd, runs) {
  const cold = { cwd, runs, before: clear(cwd, 'build') };
  const once = { cwd, runs: 1 };
  return {
    check: await hovedflow(['check'], { cwd, runs }),
    'build --no-site': await hovedflow(['build', '--no-site'], cold),
    build: await hovedflow(['build'], cold),
    'build, over the last output': await hovedflow(['build'], once),
    verify: await hovedflow(['verify'], once),
    'diff, one mapping changed': await hovedflow(['diff', 'specs', 'changed/specs'], { ...once, exit: 1 }),
    'import of one workbook': await hovedflow(['import', 'specs/warehouse-0.xlsx', '--out', 'imported.xlsx'], once),
  };
}

/** Cold: with no target folder, so with no saved parse. The models are not built, which spares dbt their catalogue. */
async function timeDbt(cwd, mappings, { dbt, postgresUrl }) {
  const { profiles, env } = dbtProfile(postgresUrl);
  writeFiles(cwd, [...dbtFiles(mappings), ['profiles.yml', profiles]]);
  const cold = { cwd, env, runs: 1, before: clear(cwd, 'target') };
  return {
    'dbt parse': await measure(dbt, ['parse'], cold),
    'dbt docs generate': await measure(dbt, ['docs', 'generate'], cold),
  };
}

export async function benchCommands(folder, { sizes, dbtUpTo, ...tools }) {
  const results = [];
  for (const size of sizes) {
    const [cwd, mappings] = [join(folder, `${size}`), mappingsOf(size)];
    await writeSpecs(cwd, mappings);
    await writeSpecs(join(cwd, 'changed'), mappings.with(0, { ...mappings[0], loadType: 'Append' }));
    const withDbt = tools.dbt && tools.postgresUrl && size <= dbtUpTo;
    const ours = await timeOurs(cwd, size > 1000 ? 1 : 3);
    results.push({ ...ours, ...(withDbt && (await timeDbt(join(cwd, 'dbt'), mappings, tools))) });
  }
  const ratio = (theirs, ours) => (result) =>
    result[theirs] ? `${(result[theirs].seconds / result[ours].seconds).toFixed(1)}x` : '–';
  const names = [...new Set(results.flatMap(Object.keys))];
  const help = await hovedflow(['--help'], { cwd: folder, runs: 9 });
  const rows = [
    ...names.map((name) => [name, ...results.map((result) => shown(result[name]))]),
    ['**check against dbt parse**', ...results.map(ratio('dbt parse', 'check'))],
    ['**build against dbt docs generate**', ...results.map(ratio('dbt docs generate', 'build'))],
  ];
  return `${table(['Mappings', ...sizes.map((size) => size.toLocaleString('en'))], rows)}\n\n\`--help\`: ${Math.round(help.seconds * 1000)} ms.`;
}

const shapes = {
  '1,000 mappings in one workbook': (cwd) => writeSpecs(cwd, mappingsOf(1000), 1000),
  'One mapping of 1,000 columns': (cwd) => writeSpecs(cwd, mappingsOf(1, 1000)),
  'A chain of 200 mappings with 20 lookups each': (cwd) => writeSpecs(cwd, deepChain(200, 20)),
  'A dataflow of 250 nodes': (cwd) => writeFiles(cwd, [['specs/dataflow.json', generateDataflow(250)]]),
};

export async function benchShapes(folder) {
  const rows = [];
  for (const [name, write] of Object.entries(shapes)) {
    const cwd = join(folder, `shape-${rows.length}`);
    await write(cwd);
    const [check, build] = [await hovedflow(['check'], { cwd, runs: 1 }), await hovedflow(['build'], { cwd, runs: 1 })];
    rows.push([name, shown(check), shown(build)]);
  }
  return table(['Shape', 'check', 'build'], rows);
}
