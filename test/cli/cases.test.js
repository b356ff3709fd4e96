import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, hovedflow, root } from '../support/cli.js';

const cases = join(root, 'test', 'cases');

// Each folder is a project with a transcript, whose commands are run again. `vitest -u` records what they print.
test.each(readdirSync(cases))('%s', async (name) => {
  const folder = folderWith();
  const transcript = join(cases, name, 'transcript.txt');
  cpSync(join(cases, name), folder, { recursive: true, filter: (path) => path !== transcript });
  let seen = '';
  for (const [line, args] of readFileSync(transcript, 'utf8').matchAll(/^\$ hovedflow (.*)$/gm)) {
    const { code, stdout, stderr } = await hovedflow(folder, args.split(' '));
    seen += `${line}\n${(stderr + stdout).replaceAll('\\', '/')}[exit ${code}]\n\n`;
  }
  expect(seen).not.toBe('');
  await expect(seen).toMatchFileSnapshot(transcript);
});
