// Puts the SQL templates, the grammars and an empty database under generated/, runs tsc, and bundles the command.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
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

// Loading our modules and zod's one by one would take a third of a small build's time.
async function bundleCommand() {
  // As deep as the modules that it replaces, which find site/ and package.json two folders up.
  const dir = join(root, 'dist', 'bin');
  await build({
    input: { main: join(root, 'dist/cli/main.js'), 'read-worker': join(root, 'dist/project/read-worker.js') },
    platform: 'node',
    external: (id) => !isAbsolute(id) && !/^(\.|#|zod$)/.test(id),
    output: { dir, cleanDir: true, comments: false },
  });
  copyFileSync(join(root, 'node_modules/zod/LICENSE'), join(dir, 'zod.LICENSE'));
}

mkdirSync(join(root, 'generated'), { recursive: true });
compileTemplates();
compileGrammars();
await makeEmptyDatabase();
const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
process.exitCode = spawnSync(process.execPath, [tsc], { cwd: root, stdio: 'inherit' }).status ?? 1;
if (process.exitCode === 0) await bundleCommand();
