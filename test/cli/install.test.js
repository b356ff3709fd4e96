import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, root, runProgram } from '../support/cli.js';

const npm = (cwd, ...args) => runProgram(process.execPath, [process.env.npm_execpath, ...args], { cwd });

// `npm test` sets npm_execpath, and has compiled already.
test.skipIf(!process.env.npm_execpath)(
  'the packed product builds the site and the SQL outside the checkout',
  async () => {
    const folder = folderWith({ 'package.json': '{}' });
    await npm(root, 'pack', '--ignore-scripts', '--pack-destination', folder);
    const packed = readdirSync(folder).find((name) => name.endsWith('.tgz'));
    expect(await npm(folder, 'install', '--prefer-offline', '--no-audit', `./${packed}`)).toMatchObject({ code: 0 });
    cpSync(join(root, 'specs'), join(folder, 'specs'), { recursive: true });
    const cli = join(folder, 'node_modules/hovedflow/dist/bin/main.js');
    expect(await runProgram(process.execPath, [cli, 'build'], { cwd: folder })).toMatchObject({ code: 0 });
    expect(['site/index.html', 'sql/deploy.sql'].filter((path) => !existsSync(join(folder, 'build', path)))).toEqual(
      [],
    );
  },
);
