// Times the generated loads on real servers, in scratch databases, beside dbt.
import { runLoad } from '../../dist/database/load.js';
import { openScratch } from '../../dist/database/scratch.js';
import { dialectOf } from '../../dist/sql/dialect.js';
import { deployScript } from '../../dist/sql/emit.js';
import { dbtRival, rivalRows, statementsRival, timed } from './loads/rivals.js';
import { benchModel, createSource, expectSourceIn, fillSource, loads, rounds } from './loads/warehouse.js';

const model = benchModel();
const rivalTitles = { snapshot: 'snapshot', merge: 'incremental merge', table: 'table model' };

/** What a server does between nightly loads, so that no run pays for the one before it. */
async function settle(db) {
  if (db.dialect !== 'postgres') return;
  await db.execute('VACUUM ANALYZE');
  // The first change to a page after a checkpoint costs more, so all runs must start right after one.
  await db.execute('CHECKPOINT');
}

/** For each round, the seconds of our loads and of the rival's jobs, by name. */
async function measure(url, rows, rivalOn) {
  const db = await openScratch(url);
  const rival = rivalOn?.(db);
  try {
    const dialect = dialectOf(db.dialect, model.settings);
    await createSource(db, model, dialect);
    await db.runScript(deployScript(model, dialect));
    const seconds = [];
    for (const round of rounds.keys()) {
      await fillSource(db, rows, round);
      await settle(db);
      const times = {};
      for (const load of loads) {
        times[load.name] = await timed(() => runLoad(db, model, load));
        const current = load.history ? ` WHERE ${dialect.identifier('SYS_ValidTo')} IS NULL` : '';
        await expectSourceIn(db, `dbo.${load.name}${current}`);
      }
      seconds.push({ ...times, ...(await rival?.run(round)) });
      for (const current of rival ? Object.values(rivalRows) : []) await expectSourceIn(db, current);
    }
    const [{ version }] = await db.query(`SELECT ${db.dialect === 'postgres' ? 'version()' : '@@VERSION'} AS version`);
    return { seconds, engine: version.split(/\n| on | \(/)[0].trim(), rival: rival?.label };
  } finally {
    rival?.close();
    await db.close();
  }
}

function markdown(caption, header, cellsOf) {
  const body = loads.flatMap((load) => rounds.map(({ title }, round) => [load.title, title, ...cellsOf(load, round)]));
  const lines = [['Load', 'Case', ...header], ['---', '---', ...header.map(() => '---:')], ...body];
  return `${caption}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
}

const inSeconds = (seconds) => `${seconds.toFixed(2)} s`;
const ratio = (a, b) => `${(a / b).toFixed(1)}x`;

/** Markdown tables. `dbt` is the path of its command; each server that has no URL is left out. */
export async function benchLoads({ postgresUrl, sqlServerUrl, dbt, rows = 1_000_000 }) {
  const size = `${rows.toLocaleString('en')} rows of 10 columns`;
  const growthHeader = ['A tenth of the rows', 'Growth'];
  const withTenth = async (url, rivalOn) => {
    const tenth = await measure(url, Math.round(rows / 10));
    const whole = await measure(url, rows, rivalOn);
    const growth = ({ name }, round) => [
      inSeconds(tenth.seconds[round][name]),
      ratio(whole.seconds[round][name], tenth.seconds[round][name]),
    ];
    return { ...whole, growth };
  };

  const tables = [];
  if (postgresUrl) {
    const { seconds, engine, rival, growth } = await withTenth(postgresUrl, (db) =>
      dbt ? dbtRival(dbt, db.url) : statementsRival(db),
    );
    const caption = `${size} on ${engine}, beside ${rival}. Our times include all checks, the key indexes and the log. The rival has no tests, no indexes and no start-up time.`;
    tables.push(
      markdown(caption, ['Hovedflow', 'Rival', 'Its job', 'Speed-up', ...growthHeader], (load, round) => {
        const [ours, theirs] = [seconds[round][load.name], seconds[round][load.rival]];
        return [
          inSeconds(ours),
          inSeconds(theirs),
          rivalTitles[load.rival],
          ratio(theirs, ours),
          ...growth(load, round),
        ];
      }),
    );
  }
  if (sqlServerUrl) {
    const { seconds, engine, growth } = await withTenth(sqlServerUrl);
    const cellsOf = (load, round) => [inSeconds(seconds[round][load.name]), ...growth(load, round)];
    tables.push(markdown(`The T-SQL, with ${size} on ${engine}.`, ['Hovedflow', ...growthHeader], cellsOf));
  }
  return tables.join('\n\n');
}
