import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { byText } from '../language/text.ts';
import { accentCss } from './colours.ts';
import { once } from './memo.ts';
import { logoFile } from './paths.ts';
import type { Site } from './site.ts';

const defaultColour = '#1f5f8b';

/** The files of site/, by their path in it. */
const themeFiles = once((): [string, string][] => {
  const folder = fileURLToPath(new URL('../../site', import.meta.url));
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(html|css|js|toml)$/.test(path))
    .map((path): [string, string] => [
      path.replaceAll('\\', '/'),
      readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n'),
    ])
    .sort(([a], [b]) => byText(a, b));
});

/** A partial and not a data file or a setting, so that content/ and layouts/ are all that another Hugo site needs. */
function settingsPartial({ model, labels }: Site): string {
  const { title = labels.site_title, logo } = model.settings.site;
  const values = { ...labels, site_title: title, language: model.language, logo: logo && logoFile(logo) };
  return `{{ return (transform.Unmarshal ${JSON.stringify(JSON.stringify(values))}) }}\n`;
}

/** What Hugo needs beside the pages. The files of site/styles are joined in the order of their names. */
export function sharedFiles(site: Site): Map<string, string> {
  const files = new Map<string, string>();
  const styles = [accentCss(site.model.settings.site.color ?? defaultColour)];
  for (const [path, text] of themeFiles()) {
    if (path.startsWith('styles/')) styles.push(text);
    else files.set(path, text);
  }
  files.set('content/site.css', styles.join('\n'));
  files.set('layouts/partials/hovedflow/settings.html', settingsPartial(site));
  return files;
}
