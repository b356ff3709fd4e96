import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { findHugo } from '../../src/pages/find-hugo.ts';
import { brokenLinks, compile, hugo, newFolder, readFiles, render, writeFiles } from './build.js';
import { warehouse } from './warehouse.js';

export function hugoCases() {
  afterEach(() => vi.unstubAllEnvs());

  it('fails when a page is left out or a layout is broken', async () => {
    const { input, model } = compile(warehouse);
    const layout = 'layouts/_default/hovedflow-table.html';
    await expect(render(new Map(input).set(layout, '{{ end }}'), model.settings)).rejects.toThrow(/^Hugo failed: /);
    input.delete(layout);
    await expect(render(input, model.settings)).rejects.toThrow(/^Hugo left out 6 of \d+ pages/);
  });

  it("mounts in a team's own site, as the manual says", () => {
    const manual = readFileSync(new URL('../../docs/site.md', import.meta.url), 'utf8');
    const home = newFolder();
    writeFiles(join(home, 'warehouse/build/hugo'), compile(warehouse).input);
    writeFiles(join(home, 'team'), [
      ['hugo.toml', `baseURL = "https://example.org/intra/"\n${/```toml\s([^`]*)/.exec(manual)[1]}`],
      ['content/about.md', '---\ntitle: About\n---\n'],
      ['layouts/_default/single.html', 'Our own {{ .Title }}'],
      ['layouts/_default/list.html', 'Our own list'],
    ]);
    execFileSync(hugo, ['--quiet', '--source', join(home, 'team')]);
    const files = readFiles(join(home, 'team/public'));
    expect(files.get('about/index.html')).toBe('Our own About');
    expect(files.get('warehouse/mappings/edw_kommune/index.html')).toContain('<h1>EDW_Kommune</h1>');
    expect(brokenLinks(files)).toEqual([]);
  });

  it('is refused where HUGO_PATH names another program', async () => {
    vi.stubEnv('HUGO_PATH', process.execPath);
    await expect(findHugo(() => {})).rejects.toThrow(/^HUGO_PATH is .*, which is not a Hugo program/);
  });

  it('says how to get it where it cannot be installed, and leaves nothing in the cache', async () => {
    const cache = newFolder();
    vi.stubEnv('HUGO_PATH', '');
    vi.stubEnv('PATH', newFolder());
    vi.stubEnv('HOVEDFLOW_CACHE', cache);
    const said = [];
    expect(await findHugo((message) => said.push(message))).toBeUndefined();
    expect(said).toEqual([expect.stringContaining('Installing it'), expect.stringContaining('gohugo.io')]);
    expect(readdirSync(join(cache, 'hugo'))).toEqual([]);
  });
}
