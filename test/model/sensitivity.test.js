import { expect, test } from 'vitest';
import { isError } from '../../src/diagnostics/diagnostic.ts';
import { documentText } from '../../src/model/document.ts';
import { checkSpec } from '../support/spec.js';

const secret = '0101991234';
const cpr = { Cpr: { dataType: 'nvarchar(10)', sensitive: 'Ja' } };
const join = { leftTable: 'Src', leftColumn: 'Cpr', joinType: 'Lookup', rightTable: 'Other', rightColumn: 'Pnr' };
const draft = { status: 'Kladde' };
const listing = (sourceTable, sourceColumn) => ({ sourceTable, sourceColumn });

/** Dst.Cpr is the declared column. Each case gives a mapping, and the column that holds the same value. */
const cases = {
  'one of several inputs': [{ columns: { Cpr: 'COALESCE(#Src.Cpr#, #Src.Spare#)' } }, 'Src', 'Spare'],
  'a match with several columns': [
    { joins: [{ ...join, rightExpression: 'ISNULL(Pnr, #Other.Old#)' }] },
    'Other',
    'Old',
  ],
  'a match in the filter': [
    { joins: [{ ...join, leftColumn: 'Id', rightColumn: 'Id' }], filter: 'Cpr IN (#Other.Pnr#)' },
    'Other',
    'Pnr',
  ],
  "a draft's prose": [
    { ...draft, columns: { Cpr: 'Renses efter aftale' }, rules: [listing('Src', 'Raw')] },
    'Src',
    'Raw',
  ],
  "a draft's unreadable join": [{ ...draft, joins: [{ ...join, operator: 'lig med' }] }, 'Other', 'Pnr'],
  'a column that a draft does not fill yet': [
    { ...draft, columns: { Id: '' }, rules: [listing('Src', 'Raw')] },
    'Src',
    'Raw',
  ],
  'values in place of a header': [draft, 'Src', secret],
};

test.each(Object.entries(cases))('a sensitive value is not given away by %s', (_, [changes, table, column]) => {
  const examples = {
    E: [
      ['given', table, [[column], [secret]]],
      ['expected', 'Dst', [['Cpr'], [secret]]],
    ],
  };
  const mapping = { name: 'M', from: 'Src', to: 'Dst', columns: { Cpr: '' }, examples, ...changes };
  const { model, diagnostics } = checkSpec({ tables: { Dst: cpr }, mappings: [mapping] });
  expect(diagnostics.filter(isError)).toEqual([]);
  expect(documentText(model)).toContain('masked');
  expect(documentText(model) + JSON.stringify(diagnostics)).not.toContain(secret);
});

test("the source column beside a draft's prose is sensitive in other mappings too", () => {
  const columns = { Cpr: { ...listing('Src', 'Raw'), rule: 'Renses efter aftale' }, Id: '' };
  const { model } = checkSpec({
    tables: { Dst: cpr },
    mappings: [{ name: 'M', from: 'Src', to: 'Dst', ...draft, columns }],
  });
  expect(
    model.tables
      .get('dbo.src')
      .columns.filter((c) => c.sensitive)
      .map((c) => c.name),
  ).toEqual(['Raw']);
});

test('a misspelled sensitive column is an error until the column in use is declared', () => {
  const codes = (Src) =>
    checkSpec({ tables: { Src }, mappings: [{ name: 'M', from: 'Src', to: 'Dst', columns: { Cpr2: '' } }] })
      .diagnostics.filter(isError)
      .map(({ code }) => code);
  expect(codes(cpr)).toEqual(['sensitive-unused']);
  expect(codes({ ...cpr, Cpr2: 'int' })).toEqual([]);
});
