import { documentText } from '../model/document.ts';
import { sitePages } from '../pages/content.ts';
import { dialectOf } from '../sql/dialect.ts';
import { emitSql } from '../sql/emit.ts';
import type { Project } from './load.ts';

export type OutputFile = readonly [path: string, text: string];

export interface Compiled {
  /** Hugo's input. */
  pages(): Iterable<OutputFile>;
  /** model.json and the SQL. */
  code(): Iterable<OutputFile>;
}

/** All that the same specs give on any machine, by path in the output folder. */
export function compile({ model, diagnostics }: Project): Compiled {
  const sql = emitSql(model, dialectOf(model.settings.dialect, model.settings));
  return {
    *pages() {
      const { shared, pages } = sitePages(model, sql.loads, diagnostics);
      for (const [path, text] of shared) yield [`hugo/${path}`, text];
      for (const page of pages.values()) {
        const { path, content } = page();
        yield [`hugo/${path}`, content];
      }
    },
    *code() {
      yield ['model.json', documentText(model)];
      for (const [path, text] of sql.files) yield [`sql/${path}`, text];
    },
  };
}
