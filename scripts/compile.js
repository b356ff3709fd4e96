// Puts the SQL templates, the grammars and an empty database under generated/, runs tsc, and bundles the command.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import Handlebars from 'handlebars';
import peggy from 'peggy';
import { build } from 'rolldown';

const root = fileURLToPath(new URL('..', import.meta.url));

function filesUnder(folder, extension) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => ({
      name: path.replaceAll('\\', '/').slice(0, -extension.length),
      text: readFileSync(join(root, folder, path), 'utf8').replaceAll('\r\n', '\n'),
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

// Renamed into place, so that a running process never reads half a module.
function generate(name, content) {
  const path = join(root, 'generated', name);
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

function compileTemplates() {
  const options = { strict: true, noEscape: true, knownHelpersOnly: true };
  const templates = filesUnder('templates', '.hbs');
  const entries = templates.map(({ name, text }) => `'${name}': ${Handlebars.precompile(text, options)}`);
  const types = templates.map(({ name }) => `  '${name}': TemplateSpecification;`);
  generate('templates.js', `export default {\n${entries.join(',\n')}\n};\n`);
  generate('templates.d.ts', `declare const templates: {\n${types.join('\n')}\n};\nexport default templates;\n`);
}

function compileGrammars() {
  for (const { name, text } of filesUnder('src', '.peggy')) {
    const options = { output: 'source', format: 'es', allowedStartRules: ['*'], grammarSource: name };
    generate(`${basename(name)}.js`, peggy.generate(text, options));
    generate(
      `${basename(name)}.d.ts`,
      'export function parse(text: string, options?: Record<string, unknown>): unknown;\n',
    );
  }
}

// Unpacking it takes a third of the time and half the memory of making it. It fits one version, so PGlite is pinned.
async function makeEmptyDatabase() {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const [version, stamp] = [dependencies['@electric-sql/pglite'], join(root, 'generated', '.pglite')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === version) return;
  // The database would keep this machine's time zone.
  process.env.TZ = 'UTC';
  const database = await PGlite.create();
  generate('empty-database.tar.gz', Buffer.from(await (await database.dumpDataDir('gzip')).arrayBuffer()));
  await database.close();
  writeFileSync(stamp, version);
}

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
    '\n\n',
  );
}

// Loading some 600 modules one by one would take nearly half of a small build's time.
async function bundleCommand() {
  // As deep as the modules that it replaces, which find site/ and package.json two folders up.
  const dir = join(root, 'dist', 'bin');
  const { output } = await build({
    input: { main: join(root, 'dist/cli/main.js'), 'read-worker': join(root, 'dist/project/read-worker.js') },
    platform: 'node',
    // The drivers must get their security fixes, and the others gain little or bring data files.
    external: /^(mssql|pg|@electric-sql\/pglite|chokidar|jschardet|@exodus\/bytes)(\/|$)/,
    output: { dir, cleanDir: true, comments: false },
  });
  const packageOf = (id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [];
  const packages = new Set(output.flatMap(({ moduleIds = [] }) => moduleIds.flatMap(packageOf)));
  writeFileSync(join(dir, 'LICENSES.txt'), [...packages].sort().map(licenceOf).join('\n\n----\n\n'));
}

mkdirSync(join(root, 'generated'), { recursive: true });
compileTemplates();
compileGrammars();
await makeEmptyDatabase();
const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
process.exitCode = spawnSync(process.execPath, [tsc], { cwd: root, stdio: 'inherit' }).status ?? 1;
if (process.exitCode === 0) await bundleCommand();
