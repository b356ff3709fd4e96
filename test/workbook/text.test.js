import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/sheets/decode.ts';
import { gridOf, page, readBytes, readText } from './support.js';

const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': createSinglebyteEncoder('windows-1252'),
};
const clean = readText(page);
const saved = (rows, delimiter) => Papa.unparse(rows, { delimiter });
const padded = gridOf(page).map((cells) => Array.from({ length: 7 }, (_, at) => cells[at] ?? ''));

describe.each(Object.entries(encodings))('%s', (_, encode) => {
  test('short texts and late letters are decoded', () => {
    for (const text of ['', 'a', 'æ', 'Ø', 'å\n', 'Ærø', 'a;b\r\næ;1\r\n', '€ 5', '“x”', `${'a'.repeat(300_000)}æ`]) {
      expect(decodeText(encode(text))).toBe(text);
    }
  });

  test('any Danish line is decoded', () => {
    const line = fc.string({ unit: fc.constantFrom(...'æøåÆØÅéü abc;,1'), maxLength: 12 });
    fc.assert(
      fc.property(line, (text) => decodeText(encode(text)) === text),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each([';', ',', '\t'])('a page with %j between its cells is the same Spec', async (delimiter) => {
    expect(await readBytes('a.csv', encode(saved(padded, delimiter)))).toEqual(clean);
    expect(await readBytes('a.txt', encode(saved(gridOf(page), delimiter)))).toEqual(clean);
  });
});

test('the separator is found under many lines of notes, where papaparse would guess a comma', async () => {
  const text = `${'En note, med komma\n'.repeat(12)}${saved(gridOf(page), '\t').replaceAll('\r', '')}`;
  expect(Papa.parse(text).meta.delimiter).toBe(',');
  expect(await readBytes('a.txt', Buffer.from(text))).toEqual(clean);
});

test('a sep= line is followed', async () => {
  expect(await readBytes('a.csv', Buffer.from(`sep=^\r\n${saved(padded, '^')}`))).toEqual(clean);
});

test.each([
  ['a quote that is not closed', page.replace('Nr|', '"Nr|'), 'sheet-quotes A14'],
  ['an error value', page.replace('Værdien overføres direkte', '#NAVN?'), 'sheet-error-value D14'],
  ['1:1 as Excel saves it', page.replace('Værdien overføres direkte', '01:01'), 'workbook-date D14'],
  ['a file that is no text', `${page}\0\0`, 'sheet-not-text'],
  ['letters that an earlier save lost', page.replace('Landekode', 'L\ufffdn'), 'sheet-not-text'],
])('%s is an error', async (_, text, problem) => {
  expect((await readBytes('a.txt', Buffer.from(text))).problems).toEqual([problem]);
});
