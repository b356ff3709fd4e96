import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import { writeWorkbook } from '../../src/formats/workbook/write.ts';
import { serve } from '../../src/project/serve/index.ts';
import { loadSettings } from '../../src/project/settings.ts';
import { specOf } from '../support/spec.js';
import { hugo, newFolder } from './build.js';

function workbook(rule, name = 'Kunde') {
  const tables = { [`dbo.Kilde${name}`]: { Navn: 'nvarchar(40)' } };
  const mappings = [{ name, from: `dbo.Kilde${name}`, to: `dbo.${name}`, columns: { Navn: rule } }];
  return writeWorkbook(specOf({ tables, mappings }), 'da');
}

/** Excel writes a temporary file, renames the workbook away, renames the new file into place, and deletes the old. */
async function saveAsExcel(folder, bytes) {
  writeFileSync(join(folder, '~$kunde.xlsx'), 'the name of who has it open');
  writeFileSync(join(folder, '5F3A1000'), bytes);
  renameSync(join(folder, 'kunde.xlsx'), join(folder, '9C0D22E1.tmp'));
  await pause(150);
  renameSync(join(folder, '5F3A1000'), join(folder, 'kunde.xlsx'));
  rmSync(join(folder, '9C0D22E1.tmp'));
}

export function serveCases(browser) {
  const opened = [];
  afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));

  async function start(rule, more = {}) {
    const home = newFolder();
    const [specs, configFile, outcomes] = [join(home, 'specs'), join(home, 'hovedflow.config.json'), []];
    mkdirSync(specs);
    writeFileSync(join(specs, 'kunde.xlsx'), await workbook(rule));
    writeFileSync(configFile, '{}');
    const readSettings = async () => loadSettings(configFile);
    const onOutcome = (outcome) => outcomes.push(outcome);
    const serving = await serve({ paths: [specs], configFile, readSettings, port: 0, hugo, onOutcome, ...more });
    opened.push(serving);
    return { home, specs, configFile, outcomes, url: serving.url };
  }

  async function visit(url) {
    const page = await browser.newPage();
    opened.push(page.context());
    await page.goto(url);
    return page;
  }

  it("follows Excel's saves, and keeps the last good site under the errors", async () => {
    const { home, specs, outcomes, url } = await start('UPPER(Navn)');
    const page = await visit(`${url}mappings/kunde/index.html`);
    await saveAsExcel(specs, await workbook('LOWER(Navn)'));
    await page.waitForSelector('#rules >> text=LOWER(Navn)');
    expect(outcomes.map(({ failure, diagnostics }) => [failure, diagnostics])).toEqual([
      [undefined, []],
      [undefined, []],
    ]);

    await saveAsExcel(specs, await workbook("CONCAT(Nvan, '</script><i>')"));
    expect(await page.textContent('#hovedflow-errors')).toMatch(/1 fejl.*kunde\.xlsx, .*![A-Z]\d+.*<\/script><i>/);
    expect(await page.textContent('#hovedflow-errors mark')).toBe('Nvan');
    expect(await page.textContent('#rules')).toContain('LOWER(Navn)');

    await saveAsExcel(specs, await workbook('TRIM(Navn)'));
    await page.waitForSelector('#rules >> text=TRIM(Navn)');
    expect(await page.locator('#hovedflow-errors').count()).toBe(0);
    await page.fill('.search input', 'trim(');
    expect(await page.textContent('[role=option] b')).toBe('Navn');
    expect(readdirSync(home).sort()).toEqual(['hovedflow.config.json', 'specs']);
  });

  it('starts on a workbook with errors, and follows the configuration and new and removed files', async () => {
    const { specs, configFile, url } = await start('UPPER(');
    const page = await visit(url);
    expect(await page.textContent('#hovedflow-errors')).toContain('kunde.xlsx');

    mkdirSync(join(specs, 'ny mappe'));
    writeFileSync(join(specs, 'ny mappe', 'ordre.xlsx'), await workbook('', 'Ordre'));
    rmSync(join(specs, 'kunde.xlsx'));
    await page.waitForSelector('.list >> text=Ordre');

    writeFileSync(configFile, '{"site": {"title": ');
    expect(await page.textContent('#hovedflow-errors')).toContain('hovedflow.config.json');
    writeFileSync(configFile, '{"site": {"logo": "borte.png"}}');
    await page.waitForSelector('#hovedflow-errors >> text=borte.png');
    writeFileSync(configFile, '{"site": {"title": "Nyt navn"}}');
    await page.waitForSelector('h1 >> text=Nyt navn');
    writeFileSync(join(specs, 'kunde.xlsx'), await workbook(''));
    await page.waitForSelector('.list >> text=Kunde');
  });

  it('reads a file that is written in two parts as its whole', async () => {
    const { specs, url } = await start('UPPER(Navn)');
    const bytes = await workbook('LOWER(Navn)');
    writeFileSync(join(specs, 'kunde.xlsx'), bytes.subarray(0, 500));
    await pause(35);
    writeFileSync(join(specs, 'kunde.xlsx'), bytes.subarray(500), { flag: 'a' });
    const shown = async () => (await fetch(`${url}mappings/kunde/`)).text();
    await vi.waitFor(async () => expect(await shown()).toContain('LOWER(Navn)'), { timeout: 30_000 });
    expect(await shown()).not.toContain('hovedflow-errors');
  });

  it('gives only the site, only to this machine, and names a port that is taken', async () => {
    const { url } = await start('');
    const { hostname, port } = new URL(url);
    const status = (path, headers) =>
      new Promise((resolve) =>
        get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)),
      );
    expect(hostname).toBe('127.0.0.1');
    expect(await status('/site.css?v=1')).toBe(200);
    expect(await status('/../hugo.toml')).toBe(404);
    expect(await status('/site.css', { host: 'another.example' })).toBe(403);
    await expect(start('', { port: Number(port) })).rejects.toThrow(`Port ${port} is in use.`);
  });
}
