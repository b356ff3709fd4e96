// Measures the site in Chromium: what its heaviest mapping page loads, the search, and a save under `serve`.
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { launchBrowser } from '../../test/site/chromium.js';
import { cli } from './measure.js';

const saves = 5;

function heaviestMappingPage(siteDir) {
  const pages = readdirSync(join(siteDir, 'mappings'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => `mappings/${entry.name}/index.html`)
    .map((path) => ({ path, size: statSync(join(siteDir, path)).size }));
  return pages.sort((a, b) => b.size - a.size)[0].path;
}

/** Runs in the page. Every prefix of a query is timed, as when it is typed, up to the layout of its results. */
function slowestKeystroke(queries) {
  const input = document.querySelector('.search input');
  let slowest = 0;
  for (const query of queries) {
    for (let length = 1; length <= query.length; length++) {
      const start = performance.now();
      input.value = query.slice(0, length);
      input.dispatchEvent(new Event('input'));
      document.querySelector('.results').getBoundingClientRect();
      slowest = Math.max(slowest, performance.now() - start);
    }
  }
  return slowest;
}

async function measureReading(page, path) {
  const sizes = [];
  page.on('request', (request) => sizes.push(statSync(fileURLToPath(request.url())).size));
  await page.goto(pathToFileURL(path).href);
  const pageBytes = sizes.reduce((sum, size) => sum + size, 0);
  const mapping = await page.textContent('h1');
  const column = await page.locator('.rules .to a').last().textContent();
  const start = performance.now();
  await page.fill('.search input', mapping);
  await page.waitForFunction(() => document.querySelector('[role=option]'));
  const indexMs = performance.now() - start;
  const searchMs = await page.evaluate(slowestKeystroke, [column, `${mapping} ${column}`, 'isnull(', 'no such æøå']);
  return { pageBytes, indexBytes: sizes.at(-1), indexMs, searchMs };
}

/** The workbook with each `text` in its cells followed by `mark`. */
function edited(bytes, text, mark) {
  const parts = unzipSync(bytes);
  for (const name of Object.keys(parts).filter((part) => part.endsWith('.xml'))) {
    parts[name] = strToU8(strFromU8(parts[name]).replaceAll(`>${text}<`, `>${text} ${mark}<`));
  }
  return zipSync(parts);
}

/** Milliseconds from each save of a changed description to the reloaded page that shows it. */
async function measureSaves(page, dir, path) {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0'], {
    cwd: dir,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    for await (const [chunk] of on(server.stdout, 'data', { close: ['end'] })) {
      const url = /http:[\w/.:]+\//.exec(chunk)?.[0];
      if (url && (await page.goto(url + path))) break;
    }
    const description = await page.textContent('#overview td.words');
    const file = join(dir, (await page.textContent('.facts dd:last-child')).split(', ')[0]);
    const original = readFileSync(file);
    const times = [];
    try {
      for (let save = 1; save <= saves; save++) {
        writeFileSync(`${file}.tmp`, edited(original, description, `save${save}`));
        const start = performance.now();
        const loaded = page.waitForEvent('load');
        renameSync(`${file}.tmp`, file);
        await loaded;
        times.push(performance.now() - start);
        const shown = await page.textContent('#overview td.words');
        if (!shown.endsWith(`save${save}`)) throw new Error('The reloaded page does not show the save.');
        await page.waitForTimeout(1000);
      }
    } finally {
      writeFileSync(file, original);
    }
    return times.sort((a, b) => a - b);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

/** A Markdown table for the project in `dir`, whose workbooks are in specs/. It is built first. */
export async function benchSite(dir) {
  const browser = await launchBrowser();
  if (browser === undefined) return 'The site was not measured: there is no Chromium.';
  try {
    execFileSync(process.execPath, [cli, 'build'], { cwd: dir, stdio: ['ignore', 'ignore', 'inherit'] });
    const siteDir = resolve(dir, 'build', 'site');
    const path = heaviestMappingPage(siteDir);
    const reading = await measureReading(await browser.newPage(), join(siteDir, path));
    const times = await measureSaves(await browser.newPage(), dir, path);
    const [kB, ms] = [(bytes) => `${Math.round(bytes / 1000)} kB`, (time) => `${Math.round(time)} ms`];
    return [
      '| Site | Measured |',
      '|---|---|',
      `| Heaviest mapping page with all that it loads, uncompressed | ${kB(reading.pageBytes)} |`,
      `| Search index, loaded at first use | ${kB(reading.indexBytes)}, ready in ${ms(reading.indexMs)} |`,
      `| Slowest answer to a keystroke in the search | ${ms(reading.searchMs)} |`,
      `| \`serve\`: save to reloaded page, median and slowest of ${saves} | ${ms(times[(saves - 1) / 2])}, ${ms(times.at(-1))} |`,
    ].join('\n');
  } finally {
    await browser.close();
  }
}
