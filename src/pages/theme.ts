import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { byText } from '../language/text.ts';
import { memo } from '../shared/memo.ts';
import { accentCss } from './colours.ts';
import { logoFile } from './paths.ts';
import type { Site } from './site.ts';

const defaultColour = '#1f5f8b';

const themeFolder = fileURLToPath(new URL('../../site', import.meta.url));

/** A file of site/, by its path there. Its line ends do not depend on how it was checked out. */
export const themeFile = memo((path: string): string =>
  readFileSync(join(themeFolder, path), 'utf8').replaceAll('\r\n', '\n'),
);

const themePaths = memo((folder: string): string[] =>
  readdirSync(join(themeFolder, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(html|css|js)$/.test(path))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .sort(byText),
);

/** A partial and not a data file or a setting, so that content/ and layouts/ are all that another Hugo site needs. */
function settingsPartial({ model, labels }: Site): string {
  const { title = labels.site_title, logo } = model.settings.site;
  const values = { ...labels, site_title: title, language: model.language, logo: logo && logoFile(logo) };
  return `{{ return (transform.Unmarshal ${JSON.stringify(JSON.stringify(values))}) }}\n`;
}

/** What Hugo needs beside the pages. The files of site/styles are joined in the order of their names. */
export function sharedFiles(site: Site): Map<string, string> {
  const paths = ['hugo.toml', ...themePaths('content'), ...themePaths('layouts')];
  const files = new Map(paths.map((path) => [path, themeFile(path)]));
  const styles = [accentCss(site.model.settings.site.color ?? defaultColour), ...themePaths('styles').map(themeFile)];
  files.set('content/site.css', styles.join('\n'));
  files.set('layouts/partials/hovedflow/settings.html', settingsPartial(site));
  return files;
}
