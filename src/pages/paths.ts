import { createHash } from 'node:crypto';
import { extname } from 'node:path';

const longestSlug = 80;
const spelledOut: Readonly<Record<string, string>> = { æ: 'ae', ø: 'oe', å: 'aa', ß: 'ss' };

/** Windows has no files of these names, and Hugo would take index.md for the whole folder's page. */
const reserved = /^(|con|prn|aux|nul|com\d|lpt\d|index)$/;

function plainSlug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[æøåß]/g, (letter) => spelledOut[letter] ?? letter)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9_]+/g, '-')
    .slice(0, longestSlug)
    .replace(/^[-_]+|-$/g, '');
}

/** A folder name for each of `names`. Names that would share one get a hash after `--`, which no plain slug holds. */
export function slugsOf(names: Iterable<string>): Map<string, string> {
  const slugs = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const name of new Set(names)) {
    const slug = plainSlug(name);
    slugs.set(name, slug);
    uses.set(slug, (uses.get(slug) ?? 0) + 1);
  }
  for (const [name, slug] of slugs) {
    if (uses.get(slug) === 1 && !reserved.test(slug)) continue;
    slugs.set(name, `${slug || 'x'}--${createHash('sha256').update(name, 'utf16le').digest('hex').slice(0, 12)}`);
  }
  return slugs;
}

/** A column's name as part of an id or a URL fragment, where it needs no escaping. Different names stay different. */
export function anchorOf(name: string): string {
  if (/^[\wæøåÆØÅ]*$/.test(name)) return name;
  return name.replace(/[^\wæøåÆØÅ]/g, (unit) => `-${unit.charCodeAt(0).toString(16)}-`);
}

/** A folder's page is named in full, because a browser on file:// shows a folder as a list of files. */
export function pageIn(folder: string): string {
  return folder === '' ? 'index.html' : `${folder}/index.html`;
}

/** The way from the page of `folder` to the top of the site. */
export function rootFrom(folder: string): string {
  return folder === '' ? '' : '../'.repeat(folder.split('/').length);
}

/** Where Hugo reads the page of `folder`, below content/. Pages lie two levels down, and the rest are sections. */
export function contentPathOf(folder: string): string {
  if (folder.includes('/')) return `${folder}.md`;
  return folder === '' ? '_index.md' : `${folder}/_index.md`;
}

export function outputPathOf(contentPath: string): string {
  return pageIn(contentPath.replace(/((^|\/)_index)?\.md$/, ''));
}

export function logoFile(logo: string): string {
  return `logo${extname(logo).toLowerCase()}`;
}
