import { describe, expect, test } from 'vitest';
import { readSpec } from '../../src/formats/read.ts';
import { printFormula } from '../../src/rules/print.ts';
import { checkSpec, modelOf } from '../support/spec.js';

const lookup = { leftColumn: 'Nr', joinType: 'Lookup', rightColumn: 'Nr', order: '1' };
const mappingOf = (mapping, settings) =>
  modelOf({ mappings: [{ name: 'M', to: 'Dst', ...mapping }] }, settings).mappings.get('M');
const codesOf = (mapping, settings) =>
  checkSpec({ mappings: [{ name: 'M', to: 'Dst', ...mapping }] }, settings).diagnostics.map(({ code }) => code);
const formulas = (rules) => rules.map(({ expr }) => printFormula(expr));

describe('tables that share a name', () => {
  const settings = { layers: { S: { database: 'Landing' }, E: { database: 'Edw' } } };
  const layered = {
    from: 'Kunde',
    sourceLayer: 'S',
    joins: [{ ...lookup, leftLayer: 'S', leftTable: 'Kunde', rightLayer: 'E', rightTable: 'Kunde' }],
  };

  test('are told apart by the layer cell', () => {
    const { columns } = mappingOf(
      { ...layered, columns: { A: { sourceLayer: 'S' }, B: { sourceLayer: 'E' } } },
      settings,
    );
    expect(columns.map(({ source }) => source.table)).toEqual(['landing.dbo.kunde', 'edw.dbo.kunde']);
    expect(codesOf({ ...layered, columns: { A: '' } }, settings)).toEqual(['source-ambiguous']);
  });

  test('are told apart by how the join spells them', () => {
    const joins = [{ ...lookup, leftTable: 'stg.Kunde', rightTable: 'Kunde' }];
    const { columns } = mappingOf({ from: 'stg.Kunde', joins, columns: { A: '', B: { sourceTable: 'Kunde' } } });
    expect(columns.map(({ source }) => source.table)).toEqual(['stg.kunde', 'dbo.kunde']);
  });

  test("do not take another layer's database", () => {
    const copy = { from: 'Kunde', sourceLayer: 'S', to: 'Kunde', destinationLayer: 'DSA', columns: { A: '' } };
    expect(mappingOf(copy, settings)).toMatchObject({
      primary: { table: 'landing.dbo.kunde' },
      destination: 'dbo.kunde',
    });
    const { diagnostics } = checkSpec(
      { tables: { Kunde: { A: 'int' } }, mappings: [{ name: 'M', ...copy }] },
      settings,
    );
    expect(diagnostics.map(({ code }) => code)).toEqual(['table-ambiguous']);
  });
});

describe('a table joined to itself', () => {
  const sides = { leftExpression: 'TRIM(#dbo.Ansat.Chef#)', rightExpression: 'TRIM(#dbo.Ansat.Nr#)' };
  const joins = [{ ...sides, leftTable: 'Ansat', joinType: 'Lookup', rightTable: 'Ansat', alias: 'Leder' }];
  const withRule = (rule) => ({ from: 'Ansat', joins, columns: { Navn: '', X: { sourceTable: 'Leder', rule } } });

  test("means each side's own source in a condition, and the row's source for a bare column", () => {
    const mapping = mappingOf(withRule('UPPER(Navn)'));
    expect(formulas(mapping.joins[0].conditions)).toEqual(['TRIM(Ansat.Chef) = TRIM(Leder.Nr)']);
    expect(printFormula(mapping.columns[1].rule.expr)).toBe('UPPER(Leder.Navn)');
  });

  test('needs an alias in a rule that could mean either', () => {
    expect(codesOf(withRule('UPPER(#dbo.Ansat.Navn#)'))).toEqual(['source-ambiguous']);
  });
});

test('a condition without an Order belongs to the join above it', () => {
  const join = { ...lookup, leftTable: 'Src', rightTable: 'Dim' };
  const joins = [join, { ...join, leftColumn: 'Firma', rightColumn: 'Firma', order: '' }];
  expect(mappingOf({ from: 'Src', joins, columns: { A: '' } }).joins.map((j) => j.conditions.length)).toEqual([2]);
});

test('an aggregate may name the destination, several grouping columns, and a column that the filter uses', () => {
  const aggregations = [{ table: 'Dst', column: 'N', groupColumn: 'Kunde, År', expression: 'COUNT(#Salg.Vare#)' }];
  const { groupBy } = mappingOf({ from: 'Salg', filter: "Vare <> ''", aggregations, columns: { Kunde: '', N: '' } });
  expect(formulas(groupBy)).toEqual(['Salg.Kunde', 'Salg.År']);
});

describe('decomposed Unicode', () => {
  const read = (file, text) => readSpec(file, Buffer.from(text), (found) => expect.unreachable(found.code));
  const escaped = (text) => text.replaceAll('\u030a', '\\u030a');

  test('gives the same spec in a sheet', async () => {
    const text = 'Mapping\tLoadtype\nÅr\tFull Load\nFaste rækker\tdbo.År\n\tMåned\n\tForår\n';
    expect(await read('a.tsv', text.normalize('NFD'))).toEqual(await read('a.tsv', text));
  });

  test('gives the same dataflow, escaped or not', async () => {
    const text = JSON.stringify({
      Målt: { action: 'sfdcDigest', parameters: { object: 'År', fields: [{ name: 'Måned' }] } },
      Gem: { action: 'sfdcRegister', parameters: { source: 'Målt', alias: 'Forår', name: 'Forår' } },
    });
    const composed = await read('a.json', text);
    expect(composed.dataflow.nodes).toHaveLength(2);
    expect(await read('a.json', text.normalize('NFD'))).toEqual(composed);
    expect(await read('a.json', escaped(text.normalize('NFD')))).toEqual(composed);
  });
});
