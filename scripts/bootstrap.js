// Makes a bare clone ready: installs the dependencies and compiles, each only where it is needed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const at = (...parts) => join(root, ...parts);

function run(command, options = {}) {
  // Through the shell, since npm is a .cmd file on Windows. Its output goes to stderr, so that `npm pack` can be piped.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { packages } = JSON.parse(readFileSync(at('package-lock.json'), 'utf8'));
  return Object.entries(packages).every(([path, { version, optional }]) => {
    const manifest = at(path, 'package.json');
    return (
      path === '' ||
      optional ||
      (existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version)
    );
  });
}

function sourceDigest() {
  const hash = createHash('sha256');
  const files = ['src', 'templates']
    .flatMap((folder) => readdirSync(at(folder), { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => /\.(ts|hbs|peggy)$/.test(path));
  for (const path of [...files.sort(), 'package-lock.json', 'tsconfig.json', 'scripts/compile.js'])
    hash.update(path).update(readFileSync(at(path)));
  return hash.digest('hex');
}

if (!isInstalled()) {
  // A global install from git passes its own settings on, and they would send these packages elsewhere.
  run('npm ci --ignore-scripts --include=dev --global=false --dry-run=false --prefix . --no-audit --no-fund');
}

const stamp = at('generated', '.digest');
const digest = sourceDigest();
if (!existsSync(at('dist', 'bin', 'main.js')) || !existsSync(stamp) || readFileSync(stamp, 'utf8') !== digest) {
  run(`"${process.execPath}" scripts/compile.js`);
  writeFileSync(stamp, digest);
}
