import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { unzipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { annotateWorkbooks } from '../../src/project/annotate.ts';
import { createProject } from '../../src/project/init/create.ts';
import { setUpGitDiff } from '../../src/project/init/git.ts';
import { loadProject } from '../../src/project/load.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { gridOf, page } from './support.js';

let dir;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'hovedflow på prøve '));
});
afterEach(() => rmSync(dir, { recursive: true }));

const read = (path, encoding) => readFileSync(join(dir, path), encoding);
const load = (paths = ['specs']) => loadProject(paths, resolveSettings(), { cwd: dir });

describe('init', () => {
  test.each(['da', 'en'])('a new project in %s has one mapping with an example, and no problems', async (language) => {
    await createProject(dir, language);
    const { model, diagnostics } = await load();
    expect(diagnostics).toEqual([]);
    expect(model.language).toBe(language);
    expect([...model.mappings.values()]).toMatchObject([{ examples: { length: 1 } }]);
    expect(resolveSettings(JSON.parse(read('hovedflow.config.json'))).lang).toBe(language);
  });

  test('nothing is overwritten, and no mapping is added to those that are there', async () => {
    mkdirSync(join(dir, 'specs'));
    writeFileSync(join(dir, 'specs/own.txt'), page);
    writeFileSync(join(dir, '.gitignore'), '/build/\r\n');
    const files = await createProject(dir, 'en');
    expect(read('.gitignore', 'utf8')).toBe('/build/\r\n');
    expect(existsSync(join(dir, 'specs/customers.xlsx'))).toBe(false);
    const { isNew, missingLines } = files.find(({ path }) => path === '.gitignore');
    expect([isNew, missingLines.includes('~$*'), missingLines.includes('/build/')]).toEqual([false, true, false]);
  });

  test('a folder that cannot be made is a usage error', async () => {
    writeFileSync(join(dir, 'file'), '');
    await expect(createProject(join(dir, 'file'), 'en')).rejects.toMatchObject({ name: 'UsageError' });
  });

  test('git diff runs the program on a workbook, whatever its path holds', async () => {
    await createProject(dir, 'en');
    const script = join(dir, "it's $HOME.js");
    writeFileSync(script, 'console.log(process.argv.slice(2, 4).join(" "))');
    expect([setUpGitDiff(dir, script), setUpGitDiff(dir, 'other.js')]).toEqual(['configured', 'kept']);
    const git = (...args) => execFileSync('git', args, { cwd: dir, encoding: 'utf8' });
    git('add', 'specs');
    expect(git('diff', '--cached', '--no-color')).toContain('+diff --text');
  });
});

describe('annotated copies', () => {
  const faulty = page.replace('COALESCE', 'COALESE').replace('Full Load', '=Ful');
  const open = (path) => new ExcelJS.Workbook().xlsx.load(read(path));
  const annotate = async (to, paths) => annotateWorkbooks((await load(paths)).diagnostics, to, 'en', dir);

  async function saveWorkbook(path) {
    const book = new ExcelJS.Workbook();
    const sheet = book.addWorksheet("Anna's ark");
    sheet.addRows(gridOf(faulty));
    sheet.getCell('A1').font = { bold: true };
    sheet.mergeCells('A1:C1');
    sheet.getColumn(2).width = 50;
    mkdirSync(join(dir, path, '..'), { recursive: true });
    await book.xlsx.writeFile(join(dir, path));
  }

  test('each faulty cell is marked, explained and linked to, and the looks are kept', async () => {
    await saveWorkbook('specs/a.xlsx');
    const [path] = await annotate('out');
    const [problems, sheet] = (await open(path)).worksheets;
    expect(sheet.getCell('D15')).toMatchObject({
      note: expect.stringContaining('COALESCE?'),
      fill: { fgColor: { argb: 'FFFFC7CE' } },
    });
    expect([sheet.getCell('C4').value, sheet.getCell('D14').note]).toEqual(['=Ful', undefined]);
    expect([sheet.getCell('A1').font.bold, sheet.getCell('C1').isMerged, sheet.getColumn(2).width]).toEqual([
      true,
      true,
      50,
    ]);
    expect(problems.getColumn(2).values).toContain("Anna's ark!D15");
    const xml = Buffer.from(unzipSync(read(path))['xl/worksheets/sheet1.xml']).toString();
    expect(xml).toMatch(/<hyperlink ref="B\d+" location="&apos;Anna&apos;&apos;s ark&apos;!D15"\/>/);
  });

  test('a text file gets a workbook', async () => {
    writeFileSync(join(dir, 'a.txt'), faulty.replaceAll('|', '\t'));
    const [path] = await annotate('out', ['a.txt']);
    expect((await open(path)).worksheets[1].getCell('D15').note).toContain('COALESE');
  });

  test('copies among the specs replace each other, are not read, and leave the original alone', async () => {
    await saveWorkbook('specs/a.xlsx');
    const [original, { diagnostics }] = [read('specs/a.xlsx'), await load()];
    const paths = [join('specs', 'a.annotated.xlsx')];
    expect([await annotate('specs'), await annotate('specs')]).toEqual([paths, paths]);
    expect(read('specs/a.xlsx').equals(original)).toBe(true);
    expect((await load()).diagnostics).toEqual(diagnostics);
  });

  test("a copy takes neither another copy's name nor that of a file of the user's", async () => {
    for (const path of ['specs/x/a.xlsx', 'specs/y/a.xlsx', 'out/a.annotated.xlsx']) await saveWorkbook(path);
    expect(await annotate('out')).toEqual([join('out', 'a (2).annotated.xlsx'), join('out', 'a (3).annotated.xlsx')]);
  });
});
