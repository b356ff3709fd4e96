import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { hasProcedure } from '../../src/model/model.ts';
import { sitePages } from '../../src/pages/content.ts';
import { findHugo } from '../../src/pages/find-hugo.ts';
import { runHugo } from '../../src/pages/hugo.ts';
import { dialectOf } from '../../src/sql/dialect.ts';
import { loadSql } from '../../src/sql/load/index.ts';
import { checkSpec } from '../support/spec.js';

export const hugo = await findHugo(console.warn);
if (hugo === undefined && process.env.CI) throw new Error('The tests of the site need Hugo.');

const folders = [];

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'hovedflow blå mappe ')));
  return folders.at(-1);
}

/** For each test file's `afterAll`. */
export function removeFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function compile(description, settings = {}, options = {}) {
  const { model, diagnostics } = checkSpec(description, settings, options);
  const errors = diagnostics.filter((diagnostic) => diagnostic.severity === 'error');
  if (errors.length > 0) throw new Error(JSON.stringify(errors));
  const dialect = dialectOf(model.settings.dialect, model.settings);
  const mappings = [...model.mappings.values()].filter(hasProcedure);
  const loads = new Map(mappings.map((mapping) => [mapping.name, loadSql(model, mapping, dialect)]));
  const { shared, pages } = sitePages(model, ({ name }) => loads.get(name), diagnostics);
  const input = new Map(shared);
  for (const { path, content } of [...pages.values()].map((page) => page())) input.set(path, content);
  return { model, diagnostics, loads, input };
}

export function writeFiles(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function readFiles(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [path.slice(folder.length + 1).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

/** Runs Hugo on `input`, in a folder that holds nothing else. */
export async function render(input, settings, program = hugo) {
  const home = newFolder();
  const folder = join(home, 'site');
  writeFiles(join(home, 'hugo'), input);
  await runHugo(program, join(home, 'hugo'), folder, settings);
  return { home, folder, files: readFiles(folder) };
}

export async function buildSite(description, settings, options) {
  const compiled = compile(description, settings, options);
  return { ...compiled, ...(await render(compiled.input, compiled.model.settings)) };
}

/** Every link and source of a site that does not lead to one of its files and, there, to an id. */
export function brokenLinks(files) {
  const idsIn = (html) => new Set([...html.matchAll(/<[^<>]* id=["']([^"']*)/g)].map(([, id]) => id));
  const ids = new Map([...files].map(([path, text]) => [path, idsIn(text)]));
  const pages = [...files].filter(([path]) => path.endsWith('.html'));
  return pages.flatMap(([path, html]) =>
    [...html.matchAll(/<[^<>]* (?:href|src)=["']([^"']*)/g)]
      .map(([, href]) => href)
      .filter((href) => {
        if (href === 'data:,') return false;
        const url = new URL(href, `file:///site/${path}`);
        const target = url.href.startsWith('file:///site/') && ids.get(url.pathname.slice('/site/'.length));
        return !target || (url.hash !== '' && !target.has(decodeURIComponent(url.hash.slice(1))));
      })
      .map((href) => `${path}: ${href}`),
  );
}

/** What a reader sees of some markup. */
export function textOf(html) {
  const entities = { amp: '&', lt: '<', gt: '>', quot: '"', hellip: '…' };
  return html
    .replace(/<\/?(wbr|a|b|samp|u|i)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => entities[name] ?? String.fromCharCode(code))
    .replace(/\s+/g, ' ')
    .trim();
}

/** The pages, each made with its SQL when it is asked for, as `serve` does. */
export function pagesOf(model, diagnostics = []) {
  return sitePages(
    model,
    (mapping) => loadSql(model, mapping, dialectOf(model.settings.dialect, model.settings)),
    diagnostics,
  );
}
