import type { Mapping } from '../model/mapping.ts';
import { type Layer, layerPictures } from './layers.ts';
import { type Facet, facetLinks, mappingsGrid } from './list-pages.ts';
import { rootFrom } from './paths.ts';
import { problemList } from './problems.ts';
import { mappingLink, type Page, type Site } from './site.ts';

export const issuesFolder = 'warnings';

/** The front page stays small; the whole lists have pages of their own. */
const most = { mappings: 100, drafts: 12, problems: 5 };

function draftsOf(site: Site): Mapping[] {
  return [...site.model.mappings.values()].filter((mapping) => mapping.draft);
}

export function frontPage(site: Site, layers: readonly Layer[][], facets: readonly Facet[]): Page {
  const { model, labels, problems } = site;
  const drafts = draftsOf(site);
  const data = {
    counts: {
      mappings: model.mappings.size,
      tables: model.tables.size,
      columns: [...model.tables.values()].reduce((sum, table) => sum + table.columns.length, 0),
      drafts: drafts.length,
      warnings: problems.length,
    },
    picture: layerPictures(site, layers),
    facets: facetLinks(facets, ''),
    drafts: drafts.slice(0, most.drafts).map((mapping) => mappingLink(site, mapping.name, '')),
    problems: problemList(site, problems.slice(0, most.problems), ''),
    more_issues: drafts.length > most.drafts || problems.length > most.problems,
    mappings: model.mappings.size > most.mappings ? undefined : mappingsGrid(site, model.mappings.values(), ''),
  };
  return { layout: 'home', title: model.settings.site.title ?? labels.site_title, data };
}

export function issuesPage(site: Site): Page {
  const root = rootFrom(issuesFolder);
  const data = {
    drafts: draftsOf(site).map((mapping) => mappingLink(site, mapping.name, root)),
    problems: problemList(site, site.problems, root),
  };
  return { layout: 'issues', title: site.labels.open_issues, data };
}
