import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { makeMapping, makeRow, sectionFields } from '../../src/formats/spec.ts';
import { writeWorkbook } from '../../src/formats/workbook/write.ts';
import { functionNames } from '../../src/rules/functions.ts';
import { plain, readBytes } from './support.js';

const place = { file: 'a.xlsx' };
const field = (text) => ({ text, place });
const awkward = [
  '=1+1',
  '+45',
  '-1',
  '@a',
  '0101',
  '1:1',
  'TRUE',
  '#N/A',
  '_x000D_',
  '_x005F_',
  '&amp;',
  'a\nb',
  'a\x01b',
  "'DK'",
  "''",
];
const ourWords = ['Eksempel', 'Given', 'Kontroller', 'Mapping', 'Regelsproget', 'Tom række'];
const anyText = fc
  .string({ unit: 'binary', minLength: 1, maxLength: 12 })
  .map((text) => `x${text.replace(/[\r\u00a0\u00ad\u200b]/g, '')}x`.normalize());
const text = fc.oneof(
  fc.constantFrom(...awkward, ...ourWords),
  anyText,
  fc.stringMatching(/^[a-zæ]{1,4}[ :/]?[A-Z]{1,40}$/),
);
const maybe = fc.oneof(fc.constant(''), text);
const list = (item, maxLength = 3) => fc.array(item, { maxLength });

/** Any fields may be empty but those without which the row would be a note. */
function row(section, ...filled) {
  const values = Object.fromEntries(sectionFields[section].map((name) => [name, filled.includes(name) ? text : maybe]));
  const remarks = fc.option(fc.record({ Bemærkning: text }), { nil: undefined });
  return fc.tuple(fc.record(values), remarks).map(([own, remarks]) => ({ ...makeRow(section, place, own), remarks }));
}
const block = fc.integer({ min: 1, max: 3 }).chain((width) => {
  const cells = (cell) => fc.array(cell.map(field), { minLength: width, maxLength: width });
  return fc.record({ table: maybe.map(field), columns: cells(text), rows: list(cells(maybe)) });
});
const exampleBlock = fc.tuple(fc.constantFrom('given', 'expected'), block).map(([kind, rest]) => ({ kind, ...rest }));
const mapping = fc.record({
  overview: row('overview', 'name', 'loadType'),
  primary: fc.option(row('primary', 'destinationTable'), { nil: undefined }),
  joins: list(row('joins', 'rightTable')),
  aggregations: list(fc.oneof(row('aggregations', 'column', 'expression'), row('aggregations', 'groupColumn'))),
  rules: list(fc.oneof(row('rules', 'destinationColumn'), row('rules', 'sourceColumn')), 5),
  checks: list(row('checks', 'condition', 'level')),
  fixedRows: fc.option(block, { nil: undefined }),
  examples: list(fc.record({ title: maybe.map(field), blocks: list(exampleBlock) }), 2),
});
const spec = fc.record({
  mappings: fc.array(mapping, { minLength: 1, maxLength: 3 }),
  tables: list(row('tables', 'column', 'dataType')),
  language: fc.constantFrom('da', 'en'),
});

test('writing a Spec and reading it back changes nothing', async () => {
  const property = fc.asyncProperty(spec, fc.boolean(), async (given, emptySections) => {
    const bytes = await writeWorkbook(given, given.language, { emptySections, guide: false });
    expect(await readBytes('a.xlsx', bytes)).toEqual({ spec: plain(given), problems: [] });
  });
  await fc.assert(property, { seed: 8, numRuns: Number(process.env.HOVEDFLOW_FUZZ_RUNS ?? 40) });
});

const small = (rules) => ({
  mappings: [makeMapping(makeRow('overview', place, { name: 'M', loadType: 'Append' }), { rules })],
  tables: [],
});
const withRules = small(awkward.map((rule) => makeRow('rules', place, { rule, destinationColumn: 'a' })));

test('every cell is text, also those that are still empty', async () => {
  const bytes = await writeWorkbook(withRules, 'da');
  const sheets = Object.entries(unzipSync(bytes)).filter(([path]) => /worksheets\/sheet/.test(path));
  expect(sheets.map(([, xml]) => /<f[ >]|<c (?![^>]*t="s")[^>]*><v>/.test(Buffer.from(xml)))).toEqual([
    false,
    false,
    false,
  ]);
  const [sheet] = (await new ExcelJS.Workbook().xlsx.load(bytes)).worksheets;
  expect(['C3', 'D11', 'D500', 'Z1'].map((address) => sheet.getCell(address).numFmt)).toEqual(['@', '@', '@', '@']);
});

test('the workbook explains itself', async () => {
  const book = await new ExcelJS.Workbook().xlsx.load(await writeWorkbook(withRules, 'en'));
  expect(book.worksheets.map(({ name }) => name)).toEqual(['M', 'Hovedflow guide', 'Rule language']);
  expect(book.worksheets[0].getCell('C2').note).toContain('Delta Load: the delivered keys');
  expect(book.worksheets[0].getCell('C3').dataValidation.formulae[0]).toContain('Full Load,Semi Full Load');
  const listed = book.worksheets[2].getColumn(1).values.map((formula) => formula.split('(')[0]);
  expect(listed).toEqual(expect.arrayContaining([...functionNames]));
});

test('a row is as tall as its text, and may still grow', async () => {
  const rule = makeRow('rules', place, { rule: 'one\ntwo\nthree', destinationColumn: 'a' });
  const xml = Buffer.from(unzipSync(await writeWorkbook(small([rule]), 'en'))['xl/worksheets/sheet1.xml']).toString();
  expect(xml).toContain('<row r="11" ht="45"');
  expect(xml).not.toMatch(/customHeight|dyDescent=/);
});

test('the same Spec gives the same bytes on another day', async () => {
  const first = await writeWorkbook(withRules, 'da');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1e9 });
  const second = await writeWorkbook(withRules, 'da').finally(() => vi.useRealTimers());
  expect(Buffer.compare(first, second)).toBe(0);
});

test('a remark does not become one of our columns', async () => {
  const rule = { ...makeRow('rules', place, { destinationColumn: 'a' }), remarks: { 'Data type': 'tal' } };
  const { spec, problems } = await readBytes('a.xlsx', await writeWorkbook(small([rule]), 'da'));
  expect([spec.mappings[0].rules, problems]).toEqual([
    [{ destinationColumn: 'a', remarks: { 'Data type (note)': 'tal' } }],
    [],
  ]);
});

test('a text that Excel would cut short is refused', async () => {
  const rule = makeRow('rules', place, { rule: 'x'.repeat(40_000), destinationColumn: 'a' });
  await expect(writeWorkbook(small([rule]), 'da')).rejects.toThrow('M!D11 would have 40000 characters');
});
