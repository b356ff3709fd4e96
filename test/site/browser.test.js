import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { buildSite, hugo, removeFolders } from './build.js';
import { launchBrowser } from './chromium.js';
import { serveCases } from './serve-cases.js';
import { warehouse } from './warehouse.js';

const browser = hugo && (await launchBrowser());
afterAll(removeFolders);
afterAll(() => browser?.close());

const subPath = '/intranet/data/';
const types = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const phone = { width: 390, height: 800 };

describe.skipIf(!browser)('the site in a browser', () => {
  const roots = {};
  let [server, faults, page] = [undefined, [], undefined];

  beforeAll(async () => {
    const { files, folder } = await buildSite(warehouse, { lang: 'da', site: { color: '#ffb000' } });
    server = createServer(({ url }, response) => {
      const file = url.startsWith(subPath) ? files.get(url.slice(subPath.length)) : undefined;
      response.writeHead(file ? 200 : 404, { 'content-type': types[extname(url)] ?? 'text/plain' }).end(file);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    roots['a folder'] = `${pathToFileURL(folder).href}/`;
    roots['a sub-path'] = `http://127.0.0.1:${server.address().port}${subPath}`;
  });
  afterAll(() => server.close());
  afterEach(async () => {
    await page.context().close();
    expect(faults.splice(0)).toEqual([]);
  });

  async function open(root, path, options = {}) {
    page = await browser.newPage(options);
    const requests = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => (request.url().startsWith(root) ? requests : faults).push(request.url()));
    await page.goto(root + path);
    return requests;
  }

  async function search(query) {
    await page.fill('.search input', query);
    await page.waitForFunction(() => !document.querySelector('.results p').textContent.endsWith('…'));
    return page.locator('[role=option] b').allTextContents();
  }

  /** From the open column TusindKroner in DM to its origin, and from there to the SQL that reads it. */
  async function followLineage() {
    await page.click(':target >> text=dbo.SOURCE_Borger.Indkomst');
    await page.waitForURL(/dbo-source_borger/);
    expect(await page.locator(':target').innerText()).toContain('Leveres af kildesystemet');
    await page.click(':target >> text=dbo.DM_Indkomst.TusindKroner');
    await page.waitForURL(/dbo-dm_indkomst/);
    await page.click(':target .rule > a');
    await page.click('tr:target >> text="SQL"');
    expect(await page.locator('pre :target').innerText()).toMatch(/ROUND\(.*1000/);
  }

  it.each(['a folder', 'a sub-path'])('leads from a search to the origin and the SQL, in %s', async (place) => {
    const requests = await open(roots[place], 'index.html');
    expect(requests.join()).not.toContain('search-index');
    await page.keyboard.press('/');
    await page.keyboard.type('tusind');
    await page.waitForSelector('[role=option]');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await page.waitForURL(/dbo-dm_indkomst\/index.html#c-TusindKroner$/);
    await followLineage();
  });

  it('leads there without JavaScript too', async () => {
    await open(roots['a folder'], 'index.html', { javaScriptEnabled: false });
    expect(await page.isVisible('.search')).toBe(false);
    await page.click('.picture a:has-text("DM")');
    await page.click('.list >> text=EDW_DM_Indkomst');
    await page.click('.to >> text=TusindKroner');
    await page.waitForURL(/#c-TusindKroner$/);
    await followLineage();
  });

  it('finds either spelling, parts of names, qualified names and the text of rules', async () => {
    await open(roots['a folder'], 'tables/dbo-dsa_borger/index.html');
    expect((await search('bopæl'))[0]).toBe('Bopaelskommune');
    expect((await search('FOEDSELSDATO'))[0]).toBe('Fødselsdato');
    expect(await search('[dbo].[DSA_Borger].[Navn]')).toEqual(['Navn']);
    expect(await search('pensionist')).toEqual(['Aldersgruppe']);
    expect(await search('regnes som danmark')).toEqual(['Land']);
    expect(await search('<findes ikke>')).toEqual([]);
  });

  it('sorts and filters a list', async () => {
    await open(roots['a folder'], 'mappings/index.html');
    const cells = (place) => page.locator(`.list tbody tr:visible td:${place}-child`).allTextContents();
    await page.click('.list th:last-child button');
    await page.click('.list th:last-child button');
    expect(await cells('last')).toEqual(['8', '6', '3', '2', '2']);
    await page.fill('.list input', 'oekonomi');
    expect(await cells('first')).toEqual(['EDW_DM_Indkomst']);
  });

  it.each([
    ['light', { colorScheme: 'light' }],
    ['dark on a phone', { colorScheme: 'dark', viewport: phone }],
  ])('has no serious accessibility fault and no sideways scrolling, %s', async (_, options) => {
    await open(roots['a sub-path'], 'index.html', options);
    await search('borger');
    for (const path of ['', 'mappings/source_dsa_borger/index.html', 'tables/dbo-edw_borger/index.html#c-Kommune']) {
      if (path !== '') await page.goto(roots['a sub-path'] + path);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${path} ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBe(0);
    }
  });
});

describe.skipIf(!browser)('serve', () => serveCases(browser));
