import { exec, execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../diagnostics/usage-error.ts';

const runProgram = promisify(execFile);
const runCommand = promisify(exec);

const oldestMinor = 111;
const program = process.platform === 'win32' ? 'hugo.exe' : 'hugo';
const installing = { timeout: 120_000, windowsHide: true };
const finished = 'finished';

type Installer = (folder: string) => Promise<unknown>;

/** Ways to put Hugo in an empty folder, in order of preference. */
const installers: readonly Installer[] = [
  async (folder) => {
    // hugo-bin's install script deletes ./vendor where npm was started, so npm must start in our own folder.
    // 0.149.2 is its last release for Node 20.
    await writeFile(join(folder, 'package.json'), JSON.stringify({ dependencies: { 'hugo-bin': '0.149.2' } }));
    // Through the shell, since npm is a .cmd file on Windows.
    const env = { ...process.env, INIT_CWD: folder };
    return runCommand('npm install --prefix . --global=false --no-audit --no-fund', {
      ...installing,
      cwd: folder,
      env,
    });
  },
  (folder) => {
    const args = ['create', '--yes', '--prefix', join(folder, 'conda'), '--override-channels', '-c', 'conda-forge'];
    return runProgram('micromamba', [...args, 'hugo'], installing);
  },
];

function programsIn(folder: string): string[] {
  const places = ['node_modules/hugo-bin/vendor', 'conda/bin', 'conda/Library/bin'];
  return places.map((place) => join(folder, place, program)).filter(existsSync);
}

function cacheFolder(): string {
  const { HOVEDFLOW_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  return resolve(HOVEDFLOW_CACHE || join(LOCALAPPDATA || XDG_CACHE_HOME || join(homedir(), '.cache'), 'hovedflow'));
}

/** The programs of any hugo-bin that the user's project or this package can import. */
function installedHugoBins(): string[] {
  return [join(process.cwd(), 'package.json'), import.meta.url]
    .flatMap((from) => createRequire(from).resolve.paths('hugo-bin') ?? [])
    .map((modules) => join(modules, 'hugo-bin', 'vendor', program))
    .filter(existsSync);
}

async function isUsable(hugo: string): Promise<boolean> {
  const { stdout } = await runProgram(hugo, ['version'], { windowsHide: true }).catch(() => ({ stdout: '' }));
  const [, major, minor] = /hugo v(\d+)\.(\d+)/.exec(stdout) ?? [];
  return Number(major) > 0 || Number(minor) >= oldestMinor;
}

async function firstUsable(candidates: readonly string[]): Promise<string | undefined> {
  for (const candidate of candidates) if (await isUsable(candidate)) return candidate;
  return undefined;
}

function cachedPrograms(home: string): string[] {
  const folders = existsSync(home) ? readdirSync(home).map((name) => join(home, name)) : [];
  return folders.filter((folder) => existsSync(join(folder, finished))).flatMap(programsIn);
}

/** Each try has its own folder, marked when it is whole: a conda environment cannot be renamed into place. */
async function install(home: string, installer: Installer): Promise<string | undefined> {
  await mkdir(home, { recursive: true });
  const folder = await mkdtemp(join(home, 'install-'));
  const installed = await installer(folder).then(
    () => firstUsable(programsIn(folder)),
    () => undefined,
  );
  if (installed === undefined) await rm(folder, { recursive: true, force: true });
  else await writeFile(join(folder, finished), '');
  return installed;
}

const hugoCache = (): string => join(cacheFolder(), 'hugo');

/** Looks in HUGO_PATH, or else an installed hugo-bin, PATH and the cache. It changes nothing, so it can be started early. */
export function locateHugo(): Promise<string | undefined> {
  const chosen = process.env.HUGO_PATH;
  return firstUsable(chosen ? [chosen] : [...installedHugoBins(), program, ...cachedPrograms(hugoCache())]);
}

/** Fills the cache where there is no Hugo. Where that fails too, `notify` has been told how to get it. */
export async function findHugo(notify: (message: string) => void, located = locateHugo()): Promise<string | undefined> {
  const [found, chosen, home] = [await located, process.env.HUGO_PATH, hugoCache()];
  if (found !== undefined) return found;
  if (chosen) {
    throw new UsageError(`HUGO_PATH is ${chosen}, which is not a Hugo program of version 0.${oldestMinor} or later.`);
  }

  notify(`Hugo 0.${oldestMinor} or later was not found. Installing it in ${home}, once.`);
  for (const installer of installers) {
    // A closed network fails one installer and not the next, and a read-only home fails both.
    const installed = await install(home, installer).catch(() => undefined);
    if (installed !== undefined) return installed;
  }
  notify(
    'No site: Hugo could not be installed. Get it from https://gohugo.io/installation/ and set PATH or HUGO_PATH.',
  );
  return undefined;
}
