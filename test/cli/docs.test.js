import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { program } from '../../dist/cli/program.js';
import { generatedFiles } from '../../scripts/docs/files.js';
import { root } from '../support/cli.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test('the generated pages and schemas are current', () => {
  for (const [path, text] of generatedFiles()) expect(read(path), `npm run docs: ${path}`).toBe(text);
});

test('the README lists every page, and every link leads somewhere', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  const links = ['README.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([\w./-]+)[#)]/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
});

test('the manual names every command, flag and setting', () => {
  const flags = program.commands.flatMap((command) => [
    `\`${command.name()}`,
    ...command.options.map(({ long }) => long),
  ]);
  expect(flags.filter((flag) => !read('docs/commands.md').includes(flag))).toEqual([]);
  const names = ({ properties = {} }) => Object.entries(properties).flatMap(([name, value]) => [name, ...names(value)]);
  const settings = names(JSON.parse(read('schemas/config.schema.json')));
  expect(settings.filter((name) => !read('docs/configuration.md').includes(name))).toEqual([]);
});
