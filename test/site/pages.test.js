import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { brokenLinks, buildSite, compile, hugo, newFolder, pagesOf, removeFolders, render, textOf } from './build.js';
import { hugoCases } from './hugo-cases.js';
import { sizeCases } from './size-cases.js';
import { textCases } from './text-cases.js';
import { warehouse } from './warehouse.js';

const between = (html, start, end) => html.slice(html.indexOf(start), html.indexOf(end, html.indexOf(start)));
const section = (html, id) => textOf(between(html, `<section id="${id}"`, '</section>'));
const sectionIds = (html) => [...html.matchAll(/<section id="([\w-]+)"/g)].map(([, id]) => id);
const column = (html, name) => textOf(between(html, `<div class="pair" id="c-${name}"`, '</details>'));

afterAll(removeFolders);

describe.skipIf(!hugo)('the pages of a warehouse', () => {
  let site;
  const mapping = (slug) => site.files.get(`mappings/${slug}/index.html`);
  const table = (slug) => site.files.get(`tables/${slug}/index.html`);
  beforeAll(async () => {
    site = await buildSite(warehouse, { lang: 'da' });
  });

  it('have no broken link, and none that leaves the site', () => {
    expect(brokenLinks(site.files)).toEqual([]);
    expect(brokenLinks(new Map([['index.html', '<a href="#gone"><a href="https://example.org/">']]))).toHaveLength(2);
  });

  it('begin with the counts, the layers in the order of the data, and the drafts', () => {
    const home = site.files.get('index.html');
    expect(textOf(between(home, '<ul class="counts"', '</ul>'))).toMatch(
      /^5 Mappinger 6 Tabeller \d+ Kolonner 1 Kladder/,
    );
    expect(textOf(between(home, '<div class="picture"', '</svg>'))).toMatch(/SOURCE .* DSA .* EDW .* DM$/);
    expect(textOf(between(home, '<ul class="chips"', '</ul>'))).toBe('EDW_DM_Prognose Kladde');
  });

  it('list the mappings of a layer, a load type and an owner', () => {
    const listed = (folder) =>
      [...site.files.get(`${folder}/index.html`).matchAll(/<tr><td><a href='[./]*mappings[^>]*>(\w+)/g)].map(
        ([, name]) => name,
      );
    expect(listed('layers/edw')).toEqual(['DSA_EDW_Borger', 'EDW_Kommune']);
    expect(listed('load-types/delta-load')).toEqual(['DSA_EDW_Borger']);
    expect(listed('owners/oekonomi')).toEqual(['EDW_DM_Indkomst']);
  });

  it("keep the order of a workbook's sections", () => {
    expect(sectionIds(mapping('source_dsa_borger')).join(' ')).toBe('overview primary rules checks examples load sql');
    expect(sectionIds(mapping('dsa_edw_borger')).join(' ')).toBe('overview primary joins rules fixed-rows load sql');
    expect(sectionIds(mapping('edw_dm_indkomst')).join(' ')).toBe('overview primary aggregations rules load sql');
  });

  it('give a rule its sentence, formula, explanation, cell and line of SQL', () => {
    const page = mapping('source_dsa_borger');
    const row = between(page, '<tr id="r-Land"', '</tr>');
    const { place } = site.model.mappings.get('SOURCE_DSA_Borger').columns.find(({ name }) => name === 'Land').rule;
    expect(textOf(row)).toMatch(
      /store bogstaver.*ISNULL\(UPPER\(TRIM\(Land\)\), 'DK'\).*Ukendt land regnes som Danmark/,
    );
    expect(textOf(row)).toContain(`A${place.row} SQL`);
    const [, line] = /href='#(L\d+)'/.exec(row);
    expect(textOf(between(page, `<span id='${line}'`, '\n'))).toMatch(/UPPER\(.*'DK'/);
    const [, virtual] = /href='#(L\d+)'/.exec(between(page, '<tr id="v-Alder"', '</tr>'));
    expect(textOf(between(page, `<span id='${virtual}'`, '\n'))).toContain('DATEDIFF(year');
  });

  it('show the very SQL that is deployed, and its fingerprint', () => {
    const page = mapping('source_dsa_borger');
    const shown = textOf(between(page, '<pre', '</pre>').replace(/<\/?span[^>]*>/g, ''));
    expect(shown).toBe(site.loads.get('SOURCE_DSA_Borger').text.replace(/\s+/g, ' ').trim());
    expect(section(page, 'load')).toContain(site.model.mappings.get('SOURCE_DSA_Borger').fingerprint);
  });

  it("lead from a step's rules to the SQL of the procedure that computes it", async () => {
    const step = (name, from, Id) => ({ name, loadType: 'Mellemtrin', from, to: `dbo.${name}`, columns: { Id } });
    const last = { name: 'Slut', from: 'dbo.To', to: 'dbo.Slut', columns: { Id: '' } };
    const mappings = [step('En', 'dbo.Kilde', 'Id * 2'), step('To', 'dbo.En', 'Id + 3'), last];
    const { files } = await buildSite({ tables: { 'dbo.Kilde': { Id: 'int' } }, mappings });
    const [, id] = /mappings\/slut\/index.html#([\w-]+)'>SQL/.exec(files.get('mappings/en/index.html'));
    const shown = between(files.get('mappings/slut/index.html'), `<span id='${id}'`, 'FROM');
    expect(textOf(shown)).toMatch(/^-- The step dbo\.En,.* \* 2/);
    expect(brokenLinks(files)).toEqual([]);
  });

  it("say that a code list's values are its fixed rows", () => {
    expect(section(mapping('edw_kommune'), 'rules')).toContain('Værdierne står i de faste rækker.');
    expect(column(table('dbo-edw_borger'), 'Kommune')).toContain('Kommunenavn Værdierne står i de faste rækker.');
  });

  it('mark a draft, say why it is unfinished, and give it no SQL', () => {
    const page = mapping('edw_dm_prognose');
    expect(textOf(between(page, '<div class="notice"', '</div>'))).toMatch(/^Kladde\..*test\.xlsx, Ark1!A\d+$/);
    expect(section(page, 'rules')).toContain('Fremskrives efter aftale med økonomi');
    expect(sectionIds(page)).not.toContain('sql');
  });

  it('trace a column back to its origin and on to all that it affects', () => {
    expect(column(table('dbo-dm_indkomst'), 'TusindKroner')).toMatch(
      /1000.* EDW dbo\.EDW_Borger\.Indkomst .* DSA dbo\.DSA_Borger\.Indkomst .* SOURCE dbo\.SOURCE_Borger\.Indkomst Påvirker/,
    );
    expect(column(table('dbo-dm_indkomst'), 'Kroner')).toMatch(
      /^Kommer fra Samlet: Summen af Indkomst.* Filter SOURCE /,
    );
    const affected = column(table('dbo-source_borger'), 'Bopaelskommune');
    expect(affected).toContain('Join i DSA_EDW_Borger');
    expect(affected).toContain('Grupperingen i EDW_DM_Indkomst');
    expect(affected).toContain('dbo.DM_Indkomst.Bopaelskommune');
  });

  it('hold no sensitive value, nor one derived from it, in any file', () => {
    expect(site.loads.get('DSA_EDW_Borger').routines[0].definition).toContain('320199-8888');
    const leaks = [...site.input, ...site.files].filter(([, text]) => /310299|320199/.test(text));
    expect(leaks.map(([path]) => path)).toEqual([]);
    expect(section(mapping('source_dsa_borger'), 'examples')).toContain("1 skjult se ''");
    expect(section(mapping('dsa_edw_borger'), 'sql')).toContain('er skjult her');
    expect(section(mapping('edw_kommune'), 'sql')).toContain('København');
  });

  it('come out the same when one is made alone, as `serve` does', async () => {
    const { shared, pages } = pagesOf(site.model, site.diagnostics);
    const path = 'mappings/dsa_edw_borger/index.html';
    const page = pages.get(path)();
    const { files } = await render(new Map(shared).set(page.path, page.content), site.model.settings);
    expect(files.get(path)).toBe(site.files.get(path));
  });

  it('take title, logo, colour and language from the settings, and can leave the SQL off', async () => {
    const logo = join(newFolder(), 'Våben.SVG');
    writeFileSync(logo, '<svg xmlns="http://www.w3.org/2000/svg"/>');
    const settings = { lang: 'en', site: { title: 'Ø & <Å>', logo, color: '#ffee00', showSql: false } };
    const { files, input } = await buildSite(warehouse, settings);
    const page = files.get('mappings/source_dsa_borger/index.html');
    expect(page).toContain('<html lang="en">');
    expect(page).toContain('<img src="../../logo.svg" alt="">Ø &amp; &lt;Å&gt;</a>');
    expect(section(page, 'rules')).toMatch(/^Business rules/);
    expect(files.get('site.css')).toContain('--brand: #ffee00');
    expect([...input, ...files].filter(([, text]) => text.includes('INSERT'))).toEqual([]);
    expect(brokenLinks(files)).toEqual([]);
  });

  it('are the same each time', () => {
    expect(compile(warehouse, { lang: 'da' }).input).toEqual(site.input);
  });
});

describe.skipIf(!hugo)("users' text", textCases);
describe.skipIf(!hugo)('a large warehouse', sizeCases);
describe.skipIf(!hugo)('Hugo', hugoCases);
