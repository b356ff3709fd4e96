import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { highlight } from '../../src/pages/highlight.ts';
import { anchorOf, slugsOf } from '../../src/pages/paths.ts';
import { brokenLinks, buildSite, compile, textOf } from './build.js';

const markup = `<script>alert(1)</script> {{< x >}} {{% y %}} a | b [link](javascript:alert(1)) "><img src=x>`;
const quoted = (text) => `'${text.replaceAll("'", "''")}'`;
const seeded = { seed: 6, numRuns: 300 };

const copy = (name, to, more = {}) => ({ name, from: 'dbo.Kilde', to, columns: { Id: '' }, ...more });

export function textCases() {
  it('stays text in every cell, and no name leads out of the output', async () => {
    const odd = '../../<b>{{< x >}}';
    const source = `dbo.[${odd}]`;
    const { files, input, home } = await buildSite({
      tables: { [source]: { Id: { dataType: 'int', description: markup }, [odd]: 'nvarchar(200)' } },
      mappings: [
        {
          name: '../../ude',
          description: `${markup} ![billede](index.html)`,
          owner: `../${markup}`,
          from: source,
          to: 'dbo.[../Mål]',
          sourceLayer: odd,
          destinationLayer: '..',
          filter: `[${odd}] <> ${quoted(markup)}`,
          columns: { Id: '', [odd]: '', Tekst: { rule: markup, expression: quoted(markup) } },
          checks: [{ name: markup, condition: 'Id > 0', level: 'Fejl' }],
          examples: {
            [markup]: [
              [
                'given',
                source,
                [
                  ['Id', odd],
                  ['1', markup],
                ],
              ],
              ['expected', 'dbo.[../Mål]', [['Id'], ['1']]],
            ],
          },
        },
        copy('Kladde', 'dbo.Senere', { status: 'Kladde', loadType: markup, columns: { Id: markup } }),
      ],
    });
    const pages = [...files].filter(([path]) => path.endsWith('.html'));
    for (const [path, html] of pages) expect(html, path).not.toMatch(/<script>|<img|href=.javascript|<b>\{\{/);
    expect(textOf(files.get('mappings/ude/index.html')).split(markup).length).toBeGreaterThan(8);
    expect([...input.keys()].filter((path) => !/^([\w-]+\/)*[\w-]+\.\w+$/.test(path))).toEqual([]);
    expect(readdirSync(home).sort()).toEqual(['hugo', 'site']);
    expect(brokenLinks(files)).toEqual([]);
  });

  it('is hidden where it is sensitive, also in a draft with faults and in its warnings', () => {
    const cpr = { dataType: 'int', sensitive: 'Ja' };
    const from = (sourceColumn, rule) => ({ sourceTable: 'dbo.Kilde', sourceColumn, rule });
    const columns = { Cpr: '', Prosa: from('Cpr', 'Renses efter aftale'), Fejl: 'LEFT(Cpr, ', Ukendt: 'RENS(Cpr)' };
    const rows = (names) => [names, ...['771100', '771100', '7711xx'].map((value) => names.map(() => value))];
    const blocks = [
      ['given', 'dbo.Kilde', rows(['Cpr', 'Cpr2'])],
      ['expected', 'dbo.Ud', rows(Object.keys(columns))],
    ];
    const draft = copy('K', 'dbo.Ud', { status: 'Kladde', columns, fixedRows: rows(['Cpr']), examples: { E: blocks } });
    const clean = [
      ['given', 'dbo.Kilde', [['Cpr'], ['771100']]],
      ['expected', 'dbo.Ud', rows(Object.keys(columns)).slice(0, 2)],
    ];
    draft.examples.F = clean;
    const { input } = compile({ tables: { 'dbo.Kilde': { Cpr: cpr } }, mappings: [draft] });
    expect(input.get('content/mappings/k.md')).toContain('masked');
    expect([...input.values()].flatMap((text) => text.match(/.{0,80}7711(00|xx).{0,40}/g) ?? [])).toEqual([]);
  });

  it('gives names that differ only in æ and ae, or that Windows reserves, a page each', async () => {
    const names = ['Bopæl', 'Bopael', 'CON', 'index', '_index', '日本', '中国'];
    const { files } = await buildSite({ mappings: names.map((name) => copy(name, `dbo.[${name}]`, { owner: name })) });
    for (const folder of ['mappings', 'owners']) {
      const pages = [...files].filter(([path]) => path.startsWith(`${folder}/`) && path.split('/').length === 3);
      expect(pages.map(([, html]) => /<h1>(.*?)<\/h1>/.exec(html)[1]).sort()).toEqual(names.toSorted());
    }
    expect(brokenLinks(files)).toEqual([]);
  });

  it('gives any set of names, also those that differ only in case, folders that every file system tells apart', () => {
    const name = fc.oneof(fc.string({ unit: fc.constantFrom(...'aAeEæÆ./\\_- ') }), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(fc.uniqueArray(name, { maxLength: 30 }), (names) => {
        const slugs = [...slugsOf(names).values()];
        expect(new Set(slugs).size).toBe(names.length);
        expect(slugs.filter((slug) => !/^[a-z0-9][a-z0-9_-]{0,99}$/.test(slug))).toEqual([]);
        expect(new Set(names.map(anchorOf)).size).toBe(names.length);
      }),
      seeded,
    );
  });

  it('is not changed by highlighting', () => {
    const piece = fc.constantFrom("'", '"', '[', ']', '--', '/*', '*/', '\n', ' ', 'SELECT', '<b>', '&lt;', 'x');
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
        const html = highlight(text, new Map([['L1', 1]]));
        expect(
          html
            .replace(/<[^>]*>/g, '')
            .replaceAll('&lt;', '<')
            .replaceAll('&amp;', '&'),
        ).toBe(text);
      }),
      seeded,
    );
  });
}
