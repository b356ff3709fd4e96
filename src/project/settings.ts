import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.ts';
import { parseJson } from '../formats/json.ts';
import { configFileName, resolveSettings, type Settings, settingsSchema } from '../settings/settings.ts';

/** What flags may say. They win over the file. */
export type Overrides = { readonly [K in 'out' | 'dialect' | 'lang']?: Settings[K] | undefined };

/** The paths in a configuration are relative to its own folder. */
export function parseSettings(text: string, file: string): Settings {
  const json = parseJson(text);
  if ('fault' in json) {
    const line = json.offset === undefined ? '' : `, line ${text.slice(0, json.offset).split('\n').length}`;
    throw new UsageError(`${file}${line}: not valid JSON (${json.fault}).`);
  }
  const { data, error } = settingsSchema.safeParse(json.value);
  if (error) {
    const faults = error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    );
    throw new UsageError(`${file}: ${faults.join('; ')}.`);
  }
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const site = data.site.logo === undefined ? data.site : { ...data.site, logo: beside(data.site.logo) };
  return { ...data, specs: data.specs.map(beside), out: beside(data.out), site };
}

async function readSettings(file: string): Promise<Settings> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`The configuration ${file} could not be read (${error.code}).`);
  });
  const { decodeText } = await import('../sheets/decode.ts');
  return parseSettings(decodeText(bytes), file);
}

/** The named configuration, else the working folder's if it has one. */
export async function loadSettings(file?: string, { out, dialect, lang }: Overrides = {}): Promise<Settings> {
  const settings = file || existsSync(configFileName) ? await readSettings(file || configFileName) : resolveSettings();
  return { ...settings, out: out ?? settings.out, dialect: dialect ?? settings.dialect, lang: lang ?? settings.lang };
}
