import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Model } from '../../model/model.ts';
import { sitePages } from '../../pages/content.ts';
import { runHugo } from '../../pages/hugo.ts';
import { logoFile } from '../../pages/paths.ts';
import { dialectOf } from '../../sql/dialect.ts';
import { loadSql } from '../../sql/load/index.ts';

/** A file of the finished site by its path there, or undefined where the site has none. */
export type LazySite = (path: string) => Promise<string | Buffer | undefined>;

async function renderPage(hugo: string, model: Model, input: Map<string, string>, path: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), 'hovedflow-serve-'));
  const [inputDir, outputDir] = [join(scratch, 'hugo'), join(scratch, 'site')];
  try {
    await Promise.all(
      [...input].map(async ([file, content]) => {
        await mkdir(dirname(join(inputDir, file)), { recursive: true });
        await writeFile(join(inputDir, file), content);
      }),
    );
    await runHugo(hugo, inputDir, outputDir, model.settings);
    return await readFile(join(outputDir, path), 'utf8');
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Makes a page, and the SQL on it, only when a browser asks for it. A save then costs one page and not the site. */
export function lazySite(hugo: string, model: Model, diagnostics: readonly Diagnostic[]): LazySite {
  const { settings } = model;
  const dialect = dialectOf(settings.dialect, settings);
  const { shared, pages } = sitePages(model, (mapping) => loadSql(model, mapping, dialect), diagnostics);
  const made = new Map<string, string>();

  return async (path) => {
    const { logo } = settings.site;
    if (logo !== undefined && path === logoFile(logo)) return readFile(logo);
    const page = pages.get(path);
    if (page === undefined) return shared.get(`content/${path}`);
    if (!made.has(path)) {
      const { path: file, content } = page();
      const input = new Map(shared).set(file, content);
      made.set(path, path.endsWith('.html') ? await renderPage(hugo, model, input, path) : content);
    }
    return made.get(path);
  };
}
