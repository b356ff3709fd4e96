import ExcelJS from 'exceljs';
import { describe, expect, test } from 'vitest';
import { cellAddress } from '../../src/diagnostics/place.ts';
import { csv, fieldHeaders, fieldRows, fingerprints, messageOf, modelOfFiles, read } from './flows.js';

const rows = fieldRows(
  'Kunder',
  'Kilde',
  'Mål',
  ['Nr'],
  [
    ['No', 'Nr'],
    ['Navn', 'Navn', [{ Type: 'Trim' }]],
  ],
);
const table = [fieldHeaders, ...rows];

async function workbook(sheets) {
  const book = new ExcelJS.Workbook();
  for (const [name, cells] of Object.entries(sheets)) book.addWorksheet(name).addRows(cells);
  return new Uint8Array(await book.xlsx.writeBuffer());
}

/** The table with cells replaced, by their address. */
function edited(changes) {
  const cells = table.map((row) => [...row]);
  for (const [address, text] of Object.entries(changes)) cells[address.slice(1) - 1][address.charCodeAt(0) - 65] = text;
  return csv(cells);
}

describe('a table has the same fingerprint', async () => {
  const wanted = fingerprints(await modelOfFiles({ 'a.csv': csv(table) }));
  const exported = table.map((row, i) => [
    ...row,
    ...(i ? ['2024-01-01T00:00:00Z', 'String'] : ['Timestamp', 'SourceField@type']),
  ]);
  test.each([
    ['as a storage tool exports it', 'a.csv', csv(exported)],
    ['with semicolons, in Windows-1252', 'a.csv', Buffer.from(csv(table, ';'), 'latin1')],
    [
      'with its columns in another order',
      'a.tsv',
      csv(
        table.map((row) => row.toReversed()),
        '\t',
      ),
    ],
    [
      'with a title, a note and empty rows',
      'a.csv',
      csv([['Mappings'], [], table[0], rows[0], [], ['Navne'], rows[1]]),
    ],
    ['with its tables only on the first row', 'a.csv', edited({ C3: '', E3: '' })],
    ['with null for nothing, and the key repeated', 'a.csv', edited({ H2: 'null', G3: '{"fields":["nr"]}' })],
    ['with non-breaking spaces', 'a.csv', edited({ G2: '{"Fields":\u00a0["Nr"]}' })],
    ['in other letter case', 'a.csv', edited({ A1: 'partition key', H3: '{"operations":[{"type":"trim"}]}' })],
    ['in a workbook with a cover', 'a.xlsx', workbook({ Forside: [['Om filen']], mappings: table })],
  ])('%s', async (_, file, content) => {
    const { model, diagnostics } = await read({ [file]: await content });
    expect([fingerprints(model), diagnostics]).toEqual([wanted, []]);
    expect(model.mappings.get('Kunder').load).toMatchObject({ type: 'delta', key: ['Nr'] });
  });
});

test('a Tabeller sheet beside the table gives types', async () => {
  const Tabeller = [
    ['Lag', 'Tabel', 'Kolonne', 'Datatype'],
    ['', 'Kilde', 'No', 'int'],
  ];
  const model = await modelOfFiles({ 'a.xlsx': await workbook({ mappings: table, Tabeller }) });
  expect(model.tables.get('dbo.mål').columns[0].type).toEqual({ name: 'int' });
});

const operations = (...list) => JSON.stringify({ Operations: list });
const expression = (Value) => operations({ Type: 'Expression', Value });

test.each([
  [/header-near: The header SourceOperations/, 'H1', { H1: 'SourceOperations' }],
  [/header-missing: .* RowKey/, 'A1', { B1: 'Bemærkning' }],
  [/header-twice/, 'I1', { I1: 'SourceOperation' }],
  [/cell-empty: PartitionKey/, 'A3', { A3: '' }],
  [/cell-empty: RowKey/, 'B3', { B3: '' }],
  [/cell-empty: TargetField/, 'F3', { F3: '' }],
  [/cell-empty: SourceTable/, 'C2', { C2: '', C3: '' }],
  [/repeated: .* at a.csv, B2/, 'B3', { B3: '_No__Nr_' }],
  [/disagrees: TargetTable is Andet here, but Mål/, 'E3', { E3: 'Andet' }],
  [/disagrees: TargetKey/, 'G3', { G3: '{"Fields":["Navn"]}' }],
  [/key-unknown: The key names No/, 'G2', { G2: '{"Fields":["No"]}' }],
  [/mapping-json/, 'G2', { G2: '{Fields: ["Nr"]}' }],
  [/mapping-json/, 'H3', { H3: '{“Operations”: []}' }],
  [/shape: .* Fields/, 'G2', { G2: '{"Fields": []}' }],
  [/shape: .* Operations\[0\]\.Start/, 'I3', { I3: operations({ Type: 'Substring', Start: 0, Length: 1 }) }],
  [/shape: .*"Side"/, 'H3', { H3: operations({ Type: 'Trim', Side: 'left' }) }],
  [/shape: .* in quotes/, 'H3', { H3: '{"Operations":[{"Type":"DefaultValue","Value":12345678901234567890}]}' }],
  [/shape: .* Operations: .*50/, 'H3', { H3: operations(...Array(51).fill({ Type: 'Trim' })) }],
  [/operation-unknown: Trimm/, 'H3', { H3: operations({ Type: 'Trimm' }) }],
  [/no-value/, 'H3', { D3: '' }],
  [/no-value/, 'D3', { D3: '', H3: '' }],
  [/virtual-unknown: .* _X/, 'D3', { D3: '_X', H3: '' }],
  [/virtual-twice/, 'H3', { D2: '_X', H2: expression('1'), D3: '_X', H3: expression('2') }],
  [/virtual-cycle/, 'H3', { D3: '_X', H3: expression('_X + 1') }],
  [/map-twice/, 'H3', { H3: operations({ Type: 'Map', Values: { a: 1, A: 2 } }) }],
  [/^rule-/, 'H3', { H3: expression('1); DROP TABLE Kilde --') }],
  [/length/, 'H3', { H3: operations({ Type: 'Convert', To: 'varchar' }) }],
])('%s is an error at %s', async (message, address, changes) => {
  const { diagnostics } = await read({ 'a.csv': edited(changes) });
  expect(diagnostics.map(messageOf)).toEqual([expect.stringMatching(message)]);
  expect([diagnostics[0].severity, cellAddress(diagnostics[0].place)]).toEqual(['error', address]);
});
