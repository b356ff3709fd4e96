import type { Built } from '../model/build.ts';
import { documentText } from '../model/document.ts';
import { sitePages } from '../pages/content.ts';
import { once } from '../shared/memo.ts';
import { dialectOf } from '../sql/dialect.ts';
import { emitSql } from '../sql/emit.ts';

export type OutputFile = readonly [path: string, ...parts: string[]];

export interface Compiled {
  /** The part of Hugo's input that every page needs. */
  theme(): OutputFile[];
  /** The rest of Hugo's input. */
  pages(): Iterable<OutputFile>;
  /** model.json and the SQL. */
  code(): Iterable<OutputFile>;
}

/** All that the same specs give on any machine, by path in the output folder. Each file is made when it is reached. */
export function compile({ model, diagnostics }: Built): Compiled {
  const sql = once(() => emitSql(model, dialectOf(model.settings.dialect, model.settings)));
  const site = once(() => sitePages(model, (mapping) => sql().loads.get(mapping.name), diagnostics));
  return {
    theme: () => [...site().shared].map(([path, text]) => [`hugo/${path}`, text]),
    *pages() {
      for (const page of site().pages.values()) {
        const { path, content } = page();
        yield [`hugo/${path}`, content];
      }
    },
    *code() {
      yield ['model.json', documentText(model)];
      for (const [path, parts] of sql().files()) yield [`sql/${path}`, ...parts];
    },
  };
}
