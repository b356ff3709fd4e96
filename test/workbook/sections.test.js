import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readWorkbook } from '../../src/formats/workbook/read.ts';
import { blockWords, headers, sectionTitles } from '../../src/language/headers.ts';
import { buildModel } from '../../src/model/build.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { sheetOf } from '../support/sheets.js';
import { gridOf, page, plain, readText } from './support.js';

const source = { sourceLayer: 'SOURCE', sourceTable: 'dbo.Kunde' };
const destination = { destinationLayer: 'DSA', destinationTable: 'dbo.DSA_Kunde' };
const kunde = {
  overview: { name: 'DSA_Kunde', description: 'Kunder; både nye, gamle og "særlige"', loadType: 'Full Load' },
  primary: { ...source, ...destination },
  rules: [
    { ...source, ...destination, sourceColumn: 'Nr', rule: 'Værdien overføres direkte', destinationColumn: 'KundeNr' },
    { ...source, ...destination, sourceColumn: 'Land', rule: "COALESCE(Land, 'DK')", destinationColumn: 'Landekode' },
  ],
  ...{ joins: [], aggregations: [], checks: [], examples: [] },
};
const clean = { spec: { mappings: [kunde], tables: [], language: 'da' }, problems: [] };
const lines = page.split('\n');
const eachLine = (change) => lines.map(change).join('\n');
const inRules = (change) => eachLine((line, at) => (at >= 12 ? change(line.split('|'), at - 12).join('|') : line));

describe('the same Spec', () => {
  test.each([
    ['as published', page],
    ['without titles', lines.filter((line) => line.includes('|')).join('\n')],
    ['with empty rows everywhere', lines.join('\n||\n')],
    ['with unseen characters in names', page.replace('KundeNr', 'Kunde\u00adNr\u00a0\u200b')],
    ['moved to the right', eachLine((line) => `||${line}`)],
    [
      'with other case and spaces in headers',
      page.replace('Loadtype', ' LOAD TYPE: ').replace('Forretningsregel|', 'forretningsregel *|'),
    ],
    ['under a title block', `Kundemapping\nForfatter|Anna|Version|3\n\n${page}`],
    [
      'with notes between and inside sections',
      eachLine((line, at) => ([4, 13].includes(at) ? `${line}\nHusk at spørge Anna` : line)),
    ],
    ['with columns reordered', inRules((cells) => [...cells.slice(4), cells[3], ...cells.slice(0, 3)])],
    [
      'with layers and tables on the first row only',
      inRules((cells, at) => cells.map((cell, column) => (at === 2 && [0, 1, 4, 5].includes(column) ? '' : cell))),
    ],
    ['with the header row repeated', [...lines.slice(0, 14), lines[12], lines[14]].join('\n')],
    [
      'with a cover, and a sheet for each section',
      {
        Forside: 'Indhold\nHovedflow\nForretningsregler',
        C: lines.slice(10).join('\n'),
        A: lines.slice(0, 5).join('\n'),
        B: lines.slice(5, 10).join('\n'),
      },
    ],
  ])('%s', (_, sheets) => expect(readText(sheets)).toEqual(clean));
});

test('English headers', () => {
  const { spec } = readText(`Mapping|Load type
M|Delta
Primary source table|Filter|Primary destination table
a|x > 1|b
Source table|Source column|Business rule|Target table|Target column|Role
a|x||b|y|Key`);
  expect(spec.language).toBe('en');
  expect(spec.mappings[0]).toMatchObject({
    overview: { loadType: 'Delta' },
    primary: { filter: 'x > 1' },
    rules: [{ sourceColumn: 'x', destinationColumn: 'y', role: 'Key' }],
  });
});

test('every section, stacked, for two mappings', () => {
  const { spec, problems } = readText(`${page}
Kildelag|Kildetabel|Expression|Kolonne|Join type|Operator|Kildelag|Kildetabel|Expression|Kolonne|Order
S|Kunde||Land|Lookup|=|S|Lande|UPPER(Kode)||1
Aggregeringslag|Aggregeringstabel|Aggregeringskolonne|Grupperingslag|Grupperingstabel|Grupperingskolonne|Aggregation expression
||Antal||Kunde|Land|COUNT(*)
Kontrol|Betingelse|Niveau|Kommentar
Positiv|KundeNr > 0|Fejl|Fra Anna
Faste rækker|dbo.DSA_Kunde
|KundeNr|Landekode
|-1|'
Eksempel|Tomt land
Givet|dbo.Kunde
|Nr|Land
|1
Tom række
Forventet|dbo.DSA_Kunde
|Mapping|Loadtype
Lag|Tabel|Kolonne|Datatype|Følsom
SOURCE|dbo.Kunde|Nr|int
||Land|char(2)|Ja
${page.replaceAll('DSA_Kunde', 'Anden')}`);
  expect(problems).toEqual([]);
  expect(spec.mappings[0]).toEqual({
    ...kunde,
    joins: [
      {
        leftLayer: 'S',
        leftTable: 'Kunde',
        leftColumn: 'Land',
        joinType: 'Lookup',
        operator: '=',
        rightLayer: 'S',
        rightTable: 'Lande',
        rightExpression: 'UPPER(Kode)',
        order: '1',
      },
    ],
    aggregations: [{ column: 'Antal', groupTable: 'Kunde', groupColumn: 'Land', expression: 'COUNT(*)' }],
    checks: [{ name: 'Positiv', condition: 'KundeNr > 0', level: 'Fejl', remarks: { Kommentar: 'Fra Anna' } }],
    fixedRows: { table: 'dbo.DSA_Kunde', columns: ['KundeNr', 'Landekode'], rows: [['-1', "''"]] },
    examples: [
      {
        title: 'Tomt land',
        blocks: [
          {
            kind: 'given',
            table: 'dbo.Kunde',
            columns: ['Nr', 'Land'],
            rows: [
              ['1', ''],
              ['', ''],
            ],
          },
          { kind: 'expected', table: 'dbo.DSA_Kunde', columns: ['Mapping', 'Loadtype'], rows: [] },
        ],
      },
    ],
  });
  expect(spec.tables[1]).toEqual({
    layer: 'SOURCE',
    table: 'dbo.Kunde',
    column: 'Land',
    dataType: 'char(2)',
    sensitive: 'Ja',
  });
  expect(spec.mappings[1]).toMatchObject({
    overview: { name: 'Anden' },
    joins: [],
    examples: [],
    rules: { length: 2 },
  });
});

test('a layer named Eksempel starts no example', () => {
  expect(readText(`${page}\nEksempel||Nr`).spec.mappings[0]).toMatchObject({ rules: { length: 3 }, examples: [] });
});

const bySection = {
  Regler: 'Mapping|Kildetabel|Kolonne|Forretningsregel|Destinationstabel|Kolonne\nb|sb|x||db|x\n||y|||y\nA||z|||z',
  Flow: 'Mapping|Loadtype\nA|Append\nB|Append',
  Kilder: 'Mapping|Primær kilde tabel|Filter|Primær destinations tabel\nA|sa||da\nB|sb||db',
  Eksempler: 'Eksempel|Ved destination\nForventet|[db]\n|x',
  Flere: 'Mapping\nA|Eksempel|Ved navn\n|Givet|sa\n||z',
};

test('a sheet for each section, where a column says whose row it is', () => {
  const { spec, problems } = readText(bySection);
  const summary = ({ rules, examples }) => [
    rules.map((rule) => [rule.sourceTable, rule.sourceColumn]),
    examples.map(({ title }) => title),
  ];
  expect(problems).toEqual([]);
  expect(spec.mappings.map(summary)).toEqual([
    [[[undefined, 'z']], ['Ved navn']],
    [
      [
        ['sb', 'x'],
        ['sb', 'y'],
      ],
      ['Ved destination'],
    ],
  ]);
});

describe('a problem names its cell', () => {
  const example = `${page}\nEksempel|E\nGivet|dbo.Kunde\n|Nr`;
  test.each([
    ['workbook-no-mapping', 'Source|Target\na|b'],
    ['workbook-no-overview', lines.slice(5).join('\n')],
    ['workbook-header-near D13', page.replace('Forretningsregel|', 'Foretningsregel|')],
    ['workbook-header-near D3', page.replace('Loadtype', 'Loadtype|Histork')],
    ['workbook-header-missing A13', page.replace('Forretningsregel|', 'Logik|')],
    ['workbook-header-twice D3', page.replace('Loadtype', 'Loadtype|Load type')],
    ['workbook-header-unclear A13', inRules((cells) => [cells[2], ...cells.toSpliced(2, 1)])],
    ['workbook-header-misplaced H13', inRules((cells, at) => [...cells, at === 0 ? 'Følsom' : 'Ja'])],
    ['workbook-header-absent A13', lines.toSpliced(12, 1).join('\n')],
    ['workbook-no-header H15', `${page}|mere`],
    ['workbook-second-primary A10', lines.toSpliced(8, 0, lines[8]).join('\n')],
    ['workbook-no-owner A14', lines.toSpliced(4, 0, 'Anden||Append').toSpliced(8, 2, '', '').join('\n')],
    ['workbook-unknown-mapping Regler!A4', { ...bySection, Regler: bySection.Regler.replace('\nA|', '\nC|') }],
    ['workbook-block-no-owner Eksempler!A1', { ...bySection, Eksempler: 'Eksempel|E\nForventet|andet' }],
    ['workbook-no-example A16', `${page}\nGivet|dbo.Kunde\n|Nr`],
    ['workbook-block-margin A19', `${example}\nForventt|dbo.DSA_Kunde\n|KundeNr`],
    ['workbook-value-without-column C19', `${example}\n|1|2`],
    ['workbook-second-fixed-rows A18', `${page}\nFaste rækker\n|a\nFaste rækker\n|a`],
    ['workbook-sheet-skipped Log!A1', { A: page, Log: 'Dato|Hvem|Hvad\n1/2|Anna|Ny' }],
  ])('%s', (problem, sheets) => expect(readText(sheets).problems).toEqual([problem]));

  test.each([
    ['sheet-struck', { text: 'gammel', struck: true }],
    ['sheet-uncomputed', { text: '=A1', kind: 'uncomputed' }],
    ['sheet-error-value', { text: '#REF!', kind: 'error' }],
    ['workbook-date', { text: '2027-02-01', kind: 'date' }],
  ])('%s', (code, cell) => {
    const sheet = sheetOf('a.xlsx', 'Ark1', gridOf(page));
    sheet.rows[13][3] = cell;
    const found = [];
    readWorkbook('a.xlsx', [sheet], (diagnostic) => found.push(diagnostic));
    expect(found).toMatchObject([{ code, place: { file: 'a.xlsx', sheet: 'Ark1', row: 14, column: 4 } }]);
  });
});

test('any grid gives a Spec that the model can check, with every text from the cell that it names', () => {
  const headerRows = Object.values(headers).map((section) => Object.values(section).map(({ da }) => da));
  const titles = [sectionTitles, blockWords].flatMap((words) => words.ids.map((id) => words.spell(id, 'da')));
  const word = fc.constantFrom(
    '',
    '',
    '-',
    "'",
    'a',
    'a b',
    '__proto__',
    'constructor',
    'DSA_Kunde',
    'Append',
    ...titles,
    ...headerRows.flat(),
  );
  const row = fc.oneof(
    fc.array(word, { maxLength: 8 }),
    fc.constantFrom(...gridOf(page), ...headerRows, ...titles.map((title) => [title])),
    fc.constantFrom(...headerRows).chain((cells) => fc.shuffledSubarray([...cells, '__proto__', ''])),
  );
  const grid = fc.array(row, { maxLength: 25, size: 'max' }).map((rows) => [...gridOf(page).slice(2, 4), ...rows]);
  const settings = resolveSettings();
  const property = fc.property(fc.array(grid, { minLength: 1, maxLength: 2 }), (grids) => {
    const spec = readWorkbook(
      'a.xlsx',
      grids.map((rows, at) => sheetOf('a.xlsx', String(at), rows)),
      () => {},
    );
    JSON.stringify(spec, (_, field) => {
      const { sheet, row, column } = field?.place ?? {};
      if (sheet !== undefined && field.text !== '')
        expect(grids[sheet][row - 1][column - 1]).toBe(field.text.replace("''", "'"));
      return field;
    });
    expect(plain(structuredClone(spec))).toEqual(plain(spec));
    buildModel(spec, settings);
  });
  fc.assert(property, { seed: 9, numRuns: Number(process.env.HOVEDFLOW_FUZZ_RUNS ?? 150) });
});
