import { expect, it } from 'vitest';
import { modelOf } from '../support/spec.js';
import { brokenLinks, buildSite, pagesOf } from './build.js';

const numbers = (count) => Array.from({ length: count }, (_, index) => index);
const copy = (name, from, to) => ({ name, from, to, columns: { Id: '', Navn: '' } });
const star = (count) => ({ mappings: numbers(count).map((n) => copy(`M${n}`, 'dbo.Nav', `dbo.T${n}`)) });
const chain = (count) => ({ mappings: numbers(count).map((n) => copy(`M${n}`, `dbo.T${n}`, `dbo.T${n + 1}`)) });

function pageData(description, path) {
  return pagesOf(modelOf(description)).pages.get(path)().content;
}

export function sizeCases() {
  it('has pages no larger than those of a small one', () => {
    const [small, large] = [120, 1200].map((count) => pagesOf(modelOf(chain(count))).pages);
    for (const path of ['index.html', 'mappings/m50/index.html', 'tables/dbo-t50/index.html']) {
      expect(large.get(path)().content.length, path).toBeLessThan(small.get(path)().content.length * 1.02);
    }
  });

  it('names the origin of a chain that is too long to show', () => {
    const [column] = JSON.parse(pageData(chain(40), 'tables/dbo-t40/index.html')).hovedflow.columns;
    expect(column.back).not.toContain('dbo.T20.');
    expect(column.back).toMatch(/Origin:.*dbo\.T0\.<b>Id/);
  });

  it('draws a few of 500 readers, and lists them all', () => {
    const { picture, readers } = JSON.parse(pageData(star(500), 'tables/dbo-nav/index.html')).hovedflow;
    expect(picture.match(/<rect/g).length).toBeLessThan(16);
    expect(picture).toContain('494 more');
    expect(readers).toHaveLength(500);
  });

  it('gives the columns of a much-read table pages of their own', async () => {
    const { files } = await buildSite(star(21));
    expect(files.get('columns/dbo-nav-navn/index.html').match(/dbo\.T\d+\.<b>Navn/g)).toHaveLength(21);
    expect(brokenLinks(files)).toEqual([]);
  });
}
