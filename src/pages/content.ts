import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Mapping } from '../model/mapping.ts';
import { hasProcedure, type Model } from '../model/model.ts';
import type { LoadSql } from '../sql/routine.ts';
import { frontPage, issuesFolder, issuesPage } from './front-page.ts';
import { layerGroups } from './layers.ts';
import { facetsOf, listPages } from './list-pages.ts';
import { mappingPage } from './mapping-page.ts';
import { contentPathOf, pageIn, rootFrom } from './paths.ts';
import { searchIndex } from './search-index.ts';
import { type Page, siteOf } from './site.ts';
import { tablePages } from './table-page.ts';
import { sharedFiles } from './theme.ts';

/** A file of Hugo's input. */
export interface InputFile {
  readonly path: string;
  readonly content: string;
}

export interface SitePages {
  /** Configuration, layouts, styles and scripts, by their path in Hugo's input. */
  readonly shared: Map<string, string>;
  /** By path in the finished site. No page reads another, so Hugo renders any subset of them as it does in the whole. */
  readonly pages: Map<string, () => InputFile>;
}

/** All of a page is front matter: Hugo reads that fastest, and looks for no shortcodes in it. */
function inputFile(folder: string, { layout, title, data }: Page): InputFile {
  const hovedflow = { root: rootFrom(folder), section: folder.split('/')[0], ...data };
  const frontMatter = { title, layout: `hovedflow-${layout}`, hovedflow };
  return { path: `content/${contentPathOf(folder)}`, content: `${JSON.stringify(frontMatter)}\n` };
}

/** Hugo's input, with each page made only when it is asked for. */
export function sitePages(
  model: Model,
  loadOf: (mapping: Mapping) => LoadSql | undefined,
  diagnostics: readonly Diagnostic[],
): SitePages {
  const site = siteOf(model, diagnostics);
  const layers = layerGroups(site);
  const facets = facetsOf(site, layers.flat());
  const shownLoad = (mapping: Mapping): LoadSql | undefined =>
    model.settings.site.showSql && hasProcedure(mapping) ? loadOf(mapping) : undefined;

  const pages = new Map<string, () => InputFile>();
  const add = (folder: string, page: () => Page): void => {
    pages.set(pageIn(folder), () => inputFile(folder, page()));
  };
  add('', () => frontPage(site, layers, facets));
  add(issuesFolder, () => issuesPage(site));
  for (const [folder, page] of [...listPages(site, facets), ...tablePages(site)]) add(folder, page);
  // After the tables, so that Hugo has work while the SQL is made.
  for (const mapping of model.mappings.values()) {
    add(site.mappingFolder(mapping.name), () => mappingPage(site, mapping, shownLoad(mapping)));
  }
  pages.set('search-index.js', () => ({ path: 'content/search-index.js', content: searchIndex(site) }));
  return { shared: sharedFiles(site), pages };
}
