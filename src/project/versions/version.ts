import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, isError } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { type FileSpec, lowerSpecs, readSpec } from '../../formats/read.ts';
import type { Spec } from '../../formats/spec.ts';
import { configFileName, resolveSettings, type Settings } from '../../settings/settings.ts';
import { decodeText } from '../../sheets/decode.ts';
import { findSpecFiles } from '../files.ts';
import { loadSettings, parseSettings } from '../settings.ts';
import { portablePath, Revision } from './git.ts';

/** The specs as they are at some path or in some commit. */
export interface Version {
  readonly spec: Spec;
  readonly settings: Settings;
  readonly files: readonly string[];
  readonly found: readonly Diagnostic[];
  /** A file gave nothing but errors, so that all its mappings would seem to be gone. */
  readonly isUnreadable: boolean;
  /** It is some of a project's files, and not all of them. */
  readonly isPart: boolean;
}

interface Parsed {
  readonly content: FileSpec;
  readonly found: readonly Diagnostic[];
}

const isProject = (path: string): boolean => existsSync(join(path, configFileName)) || existsSync(join(path, 'specs'));

/** Most files are the same in every version, and are parsed once. */
export class VersionReader {
  readonly #parsed = new Map<string, Parsed>();
  readonly #settings: Settings;
  readonly #config: string;

  constructor(settings: Settings, config = configFileName) {
    this.#settings = settings;
    this.#config = config;
  }

  /** The project in the working folder, if there is one. */
  async working(): Promise<Version | undefined> {
    try {
      return await this.#onDisk(this.#settings.specs, this.#settings, false);
    } catch (error) {
      if (error instanceof UsageError) return undefined;
      throw error;
    }
  }

  /** A path, `REVISION` or `REVISION:PATH`. A bare revision that is compared with a path means that same path. */
  async named(name: string, other: string | undefined): Promise<Version> {
    if (existsSync(name)) return isProject(name) ? this.#project(name) : this.#onDisk([name], this.#settings, true);
    const [, commit = name, own] = /^((?:[^:{]|\{[^}]*\})+):(.+)$/s.exec(name) ?? [];
    if (/^[a-z]:[\\/]/i.test(name)) throw new UsageError(`${name} does not exist.`);
    const revision = new Revision(commit);
    const path = own ?? (other !== undefined && existsSync(other) ? other : undefined);
    const isPart = path !== undefined && !isProject(path);
    const config = path === undefined || isPart ? this.#config : join(path, configFileName);
    const [stored] = portablePath(config).startsWith('../') ? [] : revision.files([config]);
    const fallback = isPart || path === undefined ? this.#settings : resolveSettings({ specs: [join(path, 'specs')] });
    const settings = stored ? parseSettings(decodeText(revision.read(stored)), config) : fallback;
    const files = revision.specFiles(isPart ? [path] : settings.specs);
    if (files.length === 0 && own !== undefined) throw new UsageError(`${commit} has no spec files at ${own}.`);
    return this.#read(files, (file) => revision.read(file), settings, isPart);
  }

  async #project(folder: string): Promise<Version> {
    const config = join(folder, configFileName);
    const settings = existsSync(config)
      ? await loadSettings(config)
      : resolveSettings({ specs: [join(folder, 'specs')] });
    return this.#onDisk(settings.specs, settings, false);
  }

  #onDisk(paths: readonly string[], settings: Settings, isPart: boolean): Promise<Version> {
    return this.#read(findSpecFiles(paths), (file) => readFileSync(file), settings, isPart);
  }

  async #read(
    files: readonly string[],
    bytesOf: (file: string) => Buffer,
    settings: Settings,
    isPart: boolean,
  ): Promise<Version> {
    const parsed: Parsed[] = [];
    for (const file of files) {
      const bytes = bytesOf(file);
      const key = createHash('sha256').update(bytes).digest('hex') + file;
      const found: Diagnostic[] = [];
      const entry = this.#parsed.get(key) ?? {
        content: await readSpec(file, bytes, (each) => found.push(each)),
        found,
      };
      this.#parsed.set(key, entry);
      parsed.push(entry);
    }
    const found = parsed.flatMap((each) => each.found);
    const spec = lowerSpecs(
      parsed.map(({ content }) => content),
      settings,
      (each) => found.push(each),
    );
    const isEmpty = ({ spec: own, dataflow }: FileSpec): boolean =>
      own.mappings.length + own.tables.length === 0 && !dataflow;
    const isUnreadable = parsed.some((each) => isEmpty(each.content) && each.found.some(isError));
    return { spec, settings, files, found, isUnreadable, isPart };
  }
}
