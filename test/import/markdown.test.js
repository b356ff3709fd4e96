import { expect, test } from 'vitest';
import { readPage } from '../../src/formats/markdown/read.ts';
import { markdownTables } from '../../src/formats/markdown/tables.ts';

const table = (...rows) => [rows[0], rows[0].replace(/[^|]+/g, '---'), ...rows.slice(1)].join('\n');

const page = (name, ...rules) =>
  [
    `---\ntitle: ${name}\n---\n## Hovedflow`,
    table('|Mapping|Beskrivelse|Loadtype|', `|**${name}**|Linje 1<br/>linje 2|Full Load|`),
    '## Primær kilde og destination',
    table(
      '|Kildelag|Primær kilde tabel|FilterExpression på primær kildetabel|Destinationslag|Primær destinations tabel|',
      '|SOURCE|[dbo.S_a_b](../s)||DSA|dbo.D|',
    ),
    '## Forretningsregler\nEn indledning.',
    table(
      '|Kildetabel|Kolonne|Forretningsregel|Destinationstabel|Kolonne|',
      ...rules.map((rule) => `|dbo.S_a_b|a|${rule}|dbo.D|A|`),
    ),
    '## Ændringer',
    table('|Dato|Hvem|Hvad|', '|2024-01-31|Bo|Oprettet|'),
    '',
  ].join('\n\n');

function read(text) {
  const found = [];
  const report = ({ code, place }) => found.push(`${code} ${place.row}`);
  return { spec: readPage('p.md', markdownTables('p.md', text, report), report), found };
}

test('a page gives its sections, and its other tables are reported', () => {
  const { spec, found } = read(page('M1', 'Værdien overføres direkte') + page('M2', 'a', 'b'));
  const texts = spec.mappings.map(({ overview, primary, rules }) => [
    overview.name.text,
    overview.description.text,
    primary.sourceTable.text,
    rules.length,
  ]);
  expect(texts).toEqual([
    ['M1', 'Linje 1\nlinje 2', 'dbo.S_a_b', 1],
    ['M2', 'Linje 1\nlinje 2', 'dbo.S_a_b', 2],
  ]);
  expect(found).toEqual(['import-sheet-unused 25', 'import-sheet-unused 54']);
});

test.each([
  ['a*b*c', 'a*b*c'],
  ['a \\* b', 'a * b'],
  ["`a + '\\|'`", "a + '|'"],
  ['IIF(a <b AND c> 1, 1, 0)', 'IIF(a <b AND c> 1, 1, 0)'],
  ['IIF(a &lt;&gt; 1, 1, 0)', 'IIF(a <> 1, 1, 0)'],
  ['\'--\' + "x"', '\'--\' + "x"'],
  ['_a_ + _b_', '_a_ + _b_'],
])('the rule %s is read as %s', (written, meant) => {
  expect(read(page('M', written)).spec.mappings[0].rules[0].rule.text).toBe(meant);
});

test.each([
  ["a + '|'", 'import-extra-cells 21'],
  ['~~a~~', 'sheet-struck 21'],
])('the rule %s is refused', (written, problem) => {
  expect(read(page('M', written)).found).toContain(problem);
});
