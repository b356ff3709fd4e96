import { describe, expect, test } from 'vitest';
import { modelEntries } from '../../src/diagnostics/catalogue/model.ts';
import { checkSpec } from '../support/spec.js';

const tables = {
  Src: { Id: 'int', Name: 'nvarchar(40)', Day: 'date', Amount: 'decimal(9,2)', Gone: 'bit', Doc: 'xml' },
  Dim: { Id: 'int', Label: 'varchar(10)' },
};
const base = { name: 'M', from: 'Src', to: 'Dst', columns: { Id: '' } };
const key = { role: 'Nøgle' };
const join = {
  leftTable: 'Src',
  leftColumn: 'Id',
  joinType: 'Lookup',
  operator: '=',
  rightTable: 'Dim',
  rightColumn: 'Id',
};
const step = { name: 'S', loadType: 'Mellemtrin', from: 'Src', to: 'Step', columns: { Id: '' } };
const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`C${i}`, value(i)]));

/** For each code, the changes to a sound mapping that give that code and no other. */
const cases = {
  'cell-empty': { loadType: '' },
  'keyword-unknown': { loadType: 'Ful Load' },
  'name-invalid': { name: 'A$(x)' },
  'table-name-invalid': { to: 'a.b.c.d' },
  'mapping-duplicate': { others: [{ ...base, name: 'm', to: 'Other' }] },
  'mapping-name-reserved': { name: 'loadall', settings: { procedures: { prefix: '' } } },
  'mapping-without-columns': { columns: {} },
  'mapping-needs-source': { from: '', filter: '1 = 1', fixedRows: [['Id'], ['1']] },
  'mapping-needs-draft': { from: 'Step', others: [{ ...step, status: 'Kladde' }] },
  'source-unknown': { columns: { Id: 'Other.Id' } },
  'source-ambiguous': {
    joins: [
      { ...join, order: '1' },
      { ...join, order: '2' },
    ],
    columns: { L: 'Dim.Label' },
  },
  'source-alias-taken': { joins: [{ ...join, alias: 'Src' }] },
  'column-unknown': { columns: { Id: 'Nmae' } },
  'column-ambiguous': { joins: [join], columns: { Id: 'Id + 1' } },
  'column-not-produced': { others: [{ name: 'N', from: 'Dst', to: 'Next', columns: { Id: '', Name: '' } }] },
  'column-undeclared': { columns: { Amuont: '' } },
  'column-filled-twice': { columns: { Id: '', ID: '1' } },
  'column-without-rule': { rules: [{ destinationColumn: 'X' }] },
  'column-star': { rules: [{ sourceColumn: '*', destinationColumn: '*' }] },
  'column-star-empty': { ...step, from: 'Unknown', columns: { One: '1' }, rules: [{ sourceColumn: '*' }] },
  'destination-differs': { columns: { Id: { destinationTable: 'Elsewhere' } } },
  'prose-without-formula': { columns: { Id: 'Direct move (convert to date)' } },
  'two-rules': { columns: { Id: { rule: 'Id + 1', expression: 'Id + 2' } } },
  'virtual-unnamed': { rules: [{ rule: 'Id + 1' }] },
  'virtual-shadows': { virtuals: { Name: "'x'" } },
  'virtual-unused': { virtuals: { Country: "'DK'" } },
  'virtual-cycle': { virtuals: { A: 'B + 1', B: 'A + 1' } },
  'virtual-too-deep': { virtuals: many(102, (i) => (i === 0 ? 'Id' : `C${i - 1} + 1`)), columns: { Id: 'C101' } },
  'virtual-extras': { rules: [{ sourceColumn: 'Name', role: 'Nøgle' }] },
  'join-operator': { joins: [{ ...join, operator: '~' }] },
  'join-null-sides': { joins: [{ ...join, operator: 'is null' }] },
  'join-unconnected': { joins: [{ ...join, rightColumn: '', rightExpression: 'Src.Amount' }] },
  'join-cycle': {
    joins: [
      { ...join, leftTable: 'B', alias: 'A' },
      { ...join, leftTable: 'A', alias: 'B' },
    ],
  },
  'join-late-value': { joins: [{ ...join, leftExpression: 'ROW_NUMBER() OVER (ORDER BY Src.Id)' }] },
  'join-sorting': { joins: [{ ...join, sorting: 'Label' }] },
  'aggregate-missing': {
    aggregations: [{ column: 'Total', expression: 'Id', groupColumn: 'Id' }],
    columns: { Id: 'Total' },
  },
  'grouping-missing': { columns: { Id: '', Total: 'SUM(Amount)' } },
  'grouping-late-value': {
    aggregations: [{ column: 'N', expression: 'COUNT(*)', groupColumn: 'N' }],
    columns: { N: 'N' },
  },
  'check-late-value': { checks: [{ name: 'c', condition: 'SUM(Id) > 0' }] },
  'destination-column-unknown': { checks: [{ name: 'c', condition: 'Amount > 0' }] },
  'value-invalid': { fixedRows: [['Id'], ['one']] },
  'fixed-row-key': { columns: { Name: key }, fixedRows: [['Name'], ['a'], ['A']] },
  'fixed-row-required': {
    declared: { Dst: { Id: { required: 'Ja' } } },
    columns: { Id: '', Name: '' },
    fixedRows: [['Name'], ['a']],
  },
  'fixed-row-surrogate': { columns: { Id: '', Sk: { role: 'Surrogatnøgle' } }, fixedRows: [['Sk'], ['1']] },
  'given-table-unknown': {
    examples: {
      E: [
        ['given', 'Dim', [['Id']]],
        ['expected', 'Dst', [['Id']]],
      ],
    },
  },
  'given-twice': { examples: { E: [...Array(2).fill(['given', 'Src', [['Id']]]), ['expected', 'Dst', [['Id']]]] } },
  'rows-without-header': { fixedRows: [['0101991234']] },
  'table-ambiguous': {
    to: 'stg.Src',
    examples: {
      E: [
        ['given', 'Src', [['Id']]],
        ['expected', 'stg.Src', [['Id']]],
      ],
    },
  },
  'sensitive-unused': { declared: { 'stg.Dst': { Id: { sensitive: 'Ja' } } } },
  'expected-missing': { examples: { E: [['given', 'Src', [['Id']]]] } },
  'role-needed': { loadType: 'Delta Load' },
  'role-misplaced': { columns: { Id: key, Name: { role: 'Overskriv' } } },
  'role-twice': { loadType: 'Semi Full Load', columns: { Id: { role: 'Periode' }, Day: { role: 'Periode' } } },
  'role-conflict': { history: 'Ja', columns: { Id: { role: 'Nøgle, Overskriv' } } },
  'role-type': { columns: { Doc: key } },
  'role-volatile': { columns: { Id: { ...key, rule: 'LOAD_ID()' } } },
  'surrogate-with-rule': { columns: { Id: '', Sk: { role: 'Surrogatnøgle', rule: 'Id + 1' } } },
  'watermark-with-groups': {
    loadType: 'Delta',
    columns: { Id: key, Day: { role: 'Vandmærke' }, N: 'COUNT(*) OVER ()' },
  },
  'step-extras': { ...step, columns: { Id: key } },
  'history-layer-conflict': {
    destinationLayer: 'H',
    history: 'Nej',
    settings: { layers: { h: { historical: true } } },
  },
  'validity-column-filled': { history: 'Ja', columns: { Id: '', sys_validto: 'Day' } },
  'type-needed': { from: 'Untyped', history: 'Ja' },
  'type-disagrees': { declared: { Dst: { Id: 'bigint' } }, columns: { Id: { dataType: 'int' } } },
  'type-incompatible': { columns: { Day: { dataType: 'int' } } },
  'type-narrows': { columns: { Name: { dataType: 'nvarchar(39)' } } },
  'type-loses-unicode': { columns: { Name: { dataType: 'varchar(40)' } } },
  'key-too-wide': { columns: { Name: { ...key, dataType: 'nvarchar(851)' } } },
  'too-many-columns': { columns: many(1025, () => 'Id') },
  'mapping-cycle': {
    from: 'Next',
    others: [{ ...base, name: 'N', from: 'Dst', to: 'Next' }],
    declared: { Dst: { Id: 'int' }, Next: { Id: 'int' } },
  },
  'destination-shared': { others: [{ ...base, name: 'N', loadType: 'Append' }] },
  'destination-disagrees': {
    loadType: 'Append',
    others: [{ ...base, name: 'N', loadType: 'Append', columns: { Id: key } }],
  },
  'destination-only-draft': { status: 'Kladde', others: [{ ...base, name: 'N', from: 'Dst', to: 'Next' }] },
  'layer-disagrees': { sourceLayer: 'A', others: [{ ...base, name: 'N', sourceLayer: 'B', to: 'Next' }] },
  'required-never-filled': { declared: { Dst: { Name: { dataType: 'int', required: 'Ja' } } } },
  'previous-name-in-use': { columns: { Id: '', Name: { previousName: 'id' } } },
};

function check({ others = [], declared, settings, ...changes }, options) {
  return checkSpec(
    { tables: { ...tables, ...declared }, mappings: [{ ...base, ...changes }, ...others] },
    settings,
    options,
  );
}

const codesOf = ({ diagnostics }) => [...new Set(diagnostics.map(({ code }) => code))];

test('the mapping that the cases start from is sound', () => {
  expect(codesOf(check({}))).toEqual([]);
});

test.each(Object.entries(cases))('%s', (code, changes) => {
  expect(codesOf(check(changes))).toEqual([code]);
});

test('every code has a case, here or among the end-to-end cases', () => {
  expect(Object.keys(modelEntries).filter((code) => !(code in cases))).toEqual([
    'mapping-without-primary',
    'remarks-unpublished',
  ]);
});

describe('a shared destination', () => {
  const slice = (name, rule) => ({
    ...base,
    name,
    columns: { Id: '', Part: { rule, role: 'Udsnit', dataType: 'varchar(5)' } },
  });
  const sharing = (a, b) => codesOf(check({ ...slice('M', a), others: [slice('N', b)] }));

  test('needs slices that the engine tells apart', () => {
    expect(sharing("'a'", "'b'")).toEqual([]);
    expect(sharing("'a'", "'A '")).toEqual(['destination-shared']);
    expect(sharing("'a'", 'CAST(Id AS varchar(5))')).toEqual(['destination-shared']);
  });

  test('is not disturbed by a draft', () => {
    const { model, diagnostics } = check({ others: [{ ...base, name: 'N', status: 'Kladde', columns: { Name: '' } }] });
    expect(diagnostics).toEqual([]);
    expect(model.tables.get('dbo.dst').columns.map(({ name }) => name)).toEqual(['Id']);
  });
});

describe('drafts', () => {
  const faulty = { columns: { Id: '', Name: 'Navnet skrives pænt' } };

  test('have warnings where others have errors', () => {
    const { model, diagnostics } = check({ ...faulty, status: 'Kladde' });
    expect(diagnostics.map(({ severity }) => severity)).toEqual(['warning']);
    expect(model.mappings.get('M').columns[1]).toMatchObject({ prose: 'Navnet skrives pænt', direct: false });
  });

  test('on request take in the mappings with errors, and those that need their steps', () => {
    const others = [
      { ...step, ...faulty },
      { ...base, name: 'Sound', to: 'Other' },
    ];
    const { model, diagnostics } = check({ from: 'Step', others }, { drafts: true });
    expect(diagnostics.every(({ severity }) => severity === 'warning')).toBe(true);
    expect([...model.mappings.values()].map(({ name, draft }) => [name, draft])).toEqual([
      ['S', true],
      ['M', true],
      ['Sound', false],
    ]);
  });
});

test('one faulty rule is not reported again by the mappings that copy its column', () => {
  const next = { name: 'N', from: 'Dst', to: 'Next', history: 'Ja', columns: { X: '' } };
  expect(check({ columns: { X: 'UPPER(Nmae)' }, others: [next] }).diagnostics).toMatchObject([
    { code: 'column-unknown', suggestion: 'Name', mapping: 'M', excerpt: { span: { start: 6, end: 10 } } },
  ]);
});
