import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lowerForeign } from '../../src/formats/foreign/lower.ts';
import { readProfile } from '../../src/formats/foreign/profile.ts';
import { proposeProfile } from '../../src/formats/foreign/propose.ts';
import { sqlTypeOf } from '../../src/formats/foreign/types.ts';
import { withDrafts } from '../../src/project/import/drafts.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { sheetOf } from '../support/sheets.js';

/** Rows are cells between bars. `<` and `^` are merged with the cell to the left or above, and `~` strikes a cell. */
function sheet(name, text) {
  const lines = text.trim().split('\n');
  const { rows, ...rest } = sheetOf(
    'theirs.xlsx',
    name,
    lines.map((line) => line.split('|')),
  );
  for (const [row, cells] of rows.entries()) {
    for (const [column, { text: own }] of cells.entries()) {
      if (own === '<') cells[column] = { text: cells[column - 1].text, mergedFrom: 'left' };
      if (own === '^') cells[column] = { text: rows[row - 1][column].text, mergedFrom: 'above' };
      if (own.startsWith('~')) cells[column] = { text: own.slice(1), struck: true };
    }
  }
  return { ...rest, rows };
}

function imported(given, edit = (profile) => profile) {
  const sheets =
    typeof given === 'string' ? [sheet('Ark1', given)] : Object.entries(given).map(([name, text]) => sheet(name, text));
  const found = [];
  const report = (diagnostic) => found.push(diagnostic);
  const profile = proposeProfile('theirs.xlsx', sheets, report);
  const codes = () => found.map(({ code }) => code);
  if (found.length > 0) return { profile, codes: codes() };
  const saved = readProfile('p.json', JSON.stringify(edit({ ...profile, loadType: 'Full Load' })), report);
  const { spec, model, diagnostics } = withDrafts(
    lowerForeign('theirs.xlsx', sheets, saved, 'en', report),
    resolveSettings(),
    'en',
  );
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const name = (table, column) => (column.text === '' ? '' : `${table.text}.${column.text}`);
  const rules = spec.mappings.flatMap((mapping) => mapping.rules);
  const pairs = rules.map(
    (row) => `${name(row.sourceTable, row.sourceColumn)} > ${name(row.destinationTable, row.destinationColumn)}`,
  );
  const drafts = [...model.mappings.values()].filter(({ draft }) => draft).map((mapping) => mapping.name);
  return { profile, spec, model, rules, pairs, drafts, found, codes: codes() };
}

const plain = 'Source Table|Source Column|Rule|Target Table|Target Column';

describe('pairs source and target', () => {
  test.each([
    ['headers that name their side', `${plain}\ncrm|no||Kunde|Nr\ncrm|nm||Kunde|Navn`],
    ['a merged band', 'Source|<|Target|<\nTable|Column|Table|Column\ncrm|no|Kunde|Nr\n^|nm|^|Navn'],
    ['the target on the left', 'Target||Source|\nTable|Field|Table|Field\nKunde|Nr|crm|no\n|Navn||nm'],
    ['a band that misses a column', '|Target|Source|<\nColumn|Table|Table|Column\nNr|Kunde|crm|no\nNavn||crm|nm'],
    ['a mirrored row', 'src_tbl|src_col|tgt_col|tgt_tbl\ncrm|no|Nr|Kunde\ncrm|nm|Navn|Kunde'],
    ['Danish compounds', 'Kildetabel|Kildefelt|Måltabel|Målkolonne\ncrm|no|Kunde|Nr\ncrm|nm|Kunde|Navn'],
    ['German compounds', 'Zieltabelle|Zielspalte|Quelltabelle|Quellfeld\nKunde|Nr|crm|no\nKunde|Navn|crm|nm'],
    ['bare columns after their tables', 'TargetTable|Column|SourceTable|Column\nKunde|Nr|crm|no\nKunde|Navn|crm|nm'],
    ['qualified names in two columns', 'From|To\ncrm.no|Kunde.Nr\ncrm.nm|Kunde.Navn'],
    [
      'a title block',
      'Source table:|crm\nTarget table: Kunde\nAuthor|Bo\n\nTarget Column|Source Column\nNr|no\nNavn|nm',
    ],
    ['a title block on one row', 'Source table|crm|Target table|Kunde\n\nSource Column|Target Column\nno|Nr\nnm|Navn'],
    ['tables named in the band', 'Source: crm|<|Target: Kunde|<\nField|Type|Field|Type\nno|int|Nr|int\nnm||Navn'],
    ['tables on rows of their own', `${plain}\ncrm|||Kunde\n|no|||Nr\n|nm|||Navn`],
    ['a header that is repeated', `${plain}\ncrm|no||Kunde|Nr\n${plain}\ncrm|nm||Kunde|Navn`],
    [
      'an empty row under the band',
      'Source|<|Target|<\n\nTable|Column|Table|Column\ncrm|no|Kunde|Nr\ncrm|nm|Kunde|Navn',
    ],
  ])('under %s', (_, text) => {
    expect(imported(text)).toMatchObject({ pairs: ['crm.no > Kunde.Nr', 'crm.nm > Kunde.Navn'], drafts: [] });
  });

  test('on a sheet a table, where one band is wrong and the cover is no mapping', () => {
    const headers = 'Field Name|Transformation|Table|Field Name';
    const { pairs, codes } = imported({
      Cover: 'Version|Author\n1|Bo',
      Kunde: `Target||Source|<\n${headers}\nNr|Transformation: Direct|crm|no`,
      'Sheet 3': `DimVare\n\nTarget||Target|<\n${headers}\nId|Straight move|erp|item`,
    });
    expect(pairs).toEqual(['crm.no > Kunde.Nr', 'erp.item > DimVare.Id']);
    expect(codes).toEqual(['import-sheet-unused']);
  });

  test('in tables stacked with a title block each', () => {
    const block = (from, to, load) =>
      `Target table|${to}\nSource table|${from}\nLoad type|${load}\n\nSource Field|Target Field\na|b`;
    const { pairs, spec } = imported(`${block('s1', 'T1', 'Append')}\n\n${block('s2', 'T2', 'nightly')}`);
    expect(pairs).toEqual(['s1.a > T1.b', 's2.a > T2.b']);
    expect(spec.mappings.map(({ overview }) => overview.loadType.text)).toEqual(['Append', 'Full Load']);
  });

  test('where the data looks like headers', () => {
    const { pairs } = imported(
      `${plain}\nlog|source_table||Audit|target_table\nlog|source_column||Audit|target_column\nlog|a||Audit|b`,
    );
    expect(pairs).toEqual([
      'log.source_table > Audit.target_table',
      'log.source_column > Audit.target_column',
      'log.a > Audit.b',
    ]);
  });

  test('whatever the order of the columns, the margins and the words', () => {
    const words = fc.record({
      source: fc.constantFrom('Source', 'SRC', 'Kilde', 'Origen'),
      target: fc.constantFrom('Target', 'tgt', 'Destination', 'Mål'),
      column: fc.constantFrom('Column', 'Field Name', 'Attribute', 'kolonne'),
      gap: fc.constantFrom(' ', '_', ' - '),
    });
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 });
    const property = fc.property(
      words,
      order,
      fc.nat(3),
      fc.nat(3),
      ({ source, target, column, gap }, shuffled, left, top) => {
        const headers = [
          [source, 'Table'],
          [source, column],
          [target, 'Table'],
          [target, column],
          [target, 'Type'],
          ['Logic'],
          ['Owner'],
        ];
        const rows = [headers.map((parts) => parts.join(gap)), ['crm', 'no', 'Kunde', 'Nr', 'int', 'no + 1', 'Bo']];
        const lines = rows.map((cells) => '|'.repeat(left) + shuffled.map((index) => cells[index]).join('|'));
        const { pairs, rules } = imported(`Mapping document v2\n${'\n'.repeat(top)}${lines.join('\n')}`);
        expect([pairs, rules[0].rule.text]).toEqual([['crm.no > Kunde.Nr'], 'no + 1']);
      },
    );
    fc.assert(property, { seed: 8, numRuns: 60 });
  });
});

describe('refuses, and names the cause', () => {
  test('a sheet without pairs', () => {
    expect(imported('Table|Column|Type\nKunde|Nr|int').codes).toEqual(['import-no-table']);
  });

  test.each([
    ['import-sides-unclear', 'Table|Column|Table|Column\na|b|c|d'],
    ['import-unpaired', 'Source Column|Target Column\na1|Key\nb1|a1\nc1|b1\nd1|c1\ne1|d1'],
  ])('%s, with a proposal that must be confirmed', (code, text) => {
    const { codes, profile } = imported(text);
    expect(codes).toEqual([code]);
    const found = [];
    expect(readProfile('p.json', JSON.stringify(profile), (each) => found.push(each.code))).toBeUndefined();
    expect(found).toEqual(['import-unconfirmed']);
  });

  test('a profile whose columns have moved', () => {
    const move = (profile) => JSON.parse(JSON.stringify(profile).replace('B: Source Column', 'C: Source Column'));
    const { codes, pairs } = imported(`${plain}\ncrm|no||Kunde|Nr`, move);
    expect([codes, pairs]).toEqual([['import-header-moved'], []]);
  });
});

describe('gives no procedure to a mapping that it has not understood in full', () => {
  const row = 'crm|no||Kunde|Nr';
  test.each([
    ['a prose rule', `${plain}\ncrm|no|Convert to title case|Kunde|Nr`],
    ['a direct move with a proviso', `${plain}\ncrm|no|Direct move (convert to date)|Kunde|Nr`],
    ['rules under an unknown header', `${plain.replace('Rule', 'Behandling')}\ncrm|no|Rund op|Kunde|Nr`],
    ['a filter column', `${plain}|Filter\n${row}|active only`],
    ['a default value', `${plain}|Default value\n${row}|0`],
    ['a filter in the title block', `Filter: active only\n\n${plain}\n${row}`],
    ['a second source table', `${plain}\n${row}\nerp|nm||Kunde|Navn`],
    ['two source columns and no rule', `${plain}\ncrm|first, last||Kunde|Navn`],
    ['two source rows for one target', `${plain}\n${row}\ncrm|no2||^|^`],
    ['a query under the rules', `${plain}\n${row}\n\n||WHERE active = 1`],
    ['a struck row', `${plain}\n${row}\ncrm|old||Kunde|~Gammel`],
    ['no source table', 'Source Column|Target Table|Target Column\nno|Kunde|Nr'],
  ])('%s', (_, text) => {
    expect(imported(text).drafts).toEqual(['Kunde']);
  });

  test('no load type', () => {
    expect(imported(`${plain}\n${row}`, (profile) => ({ ...profile, loadType: '' })).drafts).toEqual(['Kunde']);
  });
});

test('a column that is filled again from another table starts another mapping', () => {
  const { spec, drafts } = imported(`${plain}\ndk|a||Salg|A\ndk|b||Salg|B\nse|x||Salg|A\nse|y||Salg|B`, (profile) => ({
    ...profile,
    loadType: 'Append',
  }));
  expect(spec.mappings.map(({ overview, rules }) => [overview.name.text, rules.length])).toEqual([
    ['dk_Salg', 2],
    ['se_Salg', 2],
  ]);
  expect(drafts).toEqual([]);
});

test('carries types, keys, formulas and notes over, and tells what it left', () => {
  const { model, rules, found } = imported(`
    Agreed with finance in May
    Source File|Source Field|Source Type|Logic|Target Schema|Target Table|Target Column|Target Type|Target Length|Nullable|PII|Comment|Tested by
    kunder.csv|no|int|1:1|dw|Kunde|Nr (PK)|int||N|||Bo
    kunder.csv|nm|string|SQL logic: UPPER(nm)|dw|Kunde|Navn|nvarchar|40|Y|High|ask Bo`);
  const { load, primary, columns } = model.mappings.get('Kunde');
  expect([load.key, primary.table, columns[1].rule.text]).toEqual([['Nr'], 'dbo.[kunder.csv]', 'UPPER(nm)']);
  expect(model.tables.get('dw.kunde').columns).toMatchObject([
    { name: 'Nr', type: { name: 'int' }, required: true, sensitive: false },
    { name: 'Navn', type: { name: 'nvarchar', length: 40 }, required: false, sensitive: true },
  ]);
  expect(rules[1].remarks).toEqual({ Remark: 'Comment: ask Bo' });
  expect(found.map((each) => each.arguments)).toEqual([
    { columns: 'M: Tested by' },
    { rows: 'Ark1 1' },
    { types: 'string' },
  ]);
});

test.each([
  ['TIMESTAMP', '', 'datetime2(7)'],
  ['Decimal', '9.6', 'decimal(9,6)'],
  ['NUMBER(10, 2)', '', 'decimal(10,2)'],
  ['int (PK)', '4', 'int'],
  ['Decimal', '18.1', undefined],
  ['decimal', '', undefined],
  ['VARCHAR', '', undefined],
])('the type %s of length "%s" is %s', (text, length, type) => {
  expect(sqlTypeOf({ text, place: { file: 'x' } }, length, '')).toBe(type);
});
