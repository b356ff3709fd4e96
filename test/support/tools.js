import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';

const cache = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'),
  'hovedflow-tests',
);

function hasRuntime(dotnet) {
  const runtimes = join(dirname(realpathSync(dotnet)), 'shared', 'Microsoft.NETCore.App');
  return existsSync(runtimes) && readdirSync(runtimes).some((version) => Number.parseInt(version, 10) >= 8);
}

const tools = {
  chromium: { commands: ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'msedge'], apt: 'chromium' },
  dotnet: { commands: ['dotnet'], conda: 'dotnet-runtime=8', apt: 'dotnet-runtime-8.0', accepts: hasRuntime },
  sqlcmd: { commands: ['sqlcmd'], conda: 'go-sqlcmd' },
  psql: { commands: ['psql'], conda: 'postgresql', apt: 'postgresql-client' },
};

function locate(name) {
  const { commands, accepts = () => true } = tools[name];
  const cached = ['bin', 'lib/dotnet', 'dotnet', 'Library/bin'].map((folder) => join(cache, name, folder));
  return [...(process.env.PATH ?? '').split(delimiter), ...cached]
    .flatMap((folder) =>
      commands.map((command) => join(folder, process.platform === 'win32' ? `${command}.exe` : command)),
    )
    .find((path) => existsSync(path) && accepts(path));
}

function succeeds(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: 'ignore', timeout: 540_000 }).status === 0;
}

function install(name) {
  const { conda, apt } = tools[name];
  const prefix = join(cache, name);
  if (
    conda &&
    succeeds('micromamba', ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', conda])
  )
    return;
  if (apt && process.getuid?.() === 0 && succeeds('apt-get', ['update'])) {
    succeeds('apt-get', ['install', '-y', '--no-install-recommends', apt]);
  }
}

/**
 * The path of 'chromium', 'dotnet', 'sqlcmd' or 'psql', installed first if it can be. Without it the result is
 * undefined, so that a suite can skip, but where CI is set that is an error.
 */
export async function findTool(name) {
  mkdirSync(cache, { recursive: true });
  // Looking is locked too, or one test file could find what another has half installed.
  const release = await lock(cache, { stale: 1_200_000, retries: { retries: 6000, factor: 1, minTimeout: 200 } });
  try {
    if (locate(name) === undefined) install(name);
    const path = locate(name);
    if (path !== undefined) return path;
    if (process.env.CI) throw new Error(`The tests need ${name}, which is neither on PATH nor could be installed.`);
    console.warn(`Skipping the tests that need ${name}: it is not on PATH and could not be installed.`);
    return undefined;
  } finally {
    await release();
  }
}
