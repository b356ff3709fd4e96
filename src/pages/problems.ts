import { type Diagnostic, explain } from '../diagnostics/diagnostic.ts';
import { describePlace } from '../diagnostics/place.ts';
import { mappingLink, type Site } from './site.ts';

/** With `root`, each problem links to its mapping. A cell's excerpt is left out: it may be a sensitive value. */
export function problemList(site: Site, problems: readonly Diagnostic[], root?: string): object[] {
  return problems.map((problem) => {
    const { mapping = '' } = problem;
    return {
      ...explain(problem, site.model.language),
      place: describePlace(problem.place),
      mapping: root !== undefined && site.model.mappings.has(mapping) ? mappingLink(site, mapping, root) : undefined,
    };
  });
}
