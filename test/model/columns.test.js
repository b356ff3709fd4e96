import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildModel } from '../../src/model/build.ts';
import { documentText } from '../../src/model/document.ts';
import { lineageOf } from '../../src/model/lineage.ts';
import { compile } from '../../src/project/compile.ts';
import { printType } from '../../src/rules/types.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { modelOf, specOf } from '../support/spec.js';

const columnsOf = (model, id, show) =>
  Object.fromEntries(model.tables.get(id).columns.map((column) => [column.name, show(column)]));
const typeOf = ({ type, typeFrom, typeAlsoFrom = [] }) =>
  type ? printType(type) : [typeFrom, ...typeAlsoFrom].map(({ table, column }) => `${table}.${column}`).join(' + ');
const lookup = (leftColumn, rightTable, rightColumn) => ({ leftColumn, joinType: 'Lookup', rightTable, rightColumn });

describe("a destination's types", () => {
  test('come from the rules and the declared sources', () => {
    const columns = {
      Sk: { role: 'Surrogatnøgle' },
      Id: { role: 'Nøgle' },
      Stamp: '',
      Short: 'LEFT(Name, 3)',
      Big: 'Id > 9',
    };
    const model = modelOf({
      tables: { Src: { Id: 'int', Name: 'nvarchar(40)', Stamp: 'rowversion' } },
      mappings: [{ name: 'M', from: 'Src', to: 'Dst', history: 'Ja', columns }],
    });
    expect(columnsOf(model, 'dbo.dst', typeOf)).toEqual({
      Sk: 'bigint',
      Id: 'int',
      Stamp: 'binary(8)',
      Short: 'nvarchar(3)',
      Big: 'bit',
      SYS_ValidFrom: 'datetime2(6)',
      SYS_ValidTo: 'datetime2(6)',
    });
  });

  test('without declarations are followed back to the tables that are there already', () => {
    const step = (name, from) => ({ name, loadType: 'Mellemtrin', from, to: 'Both', columns: { X: '', Y: '' } });
    const columns = {
      X: '',
      Clean: 'TRIM(Y)',
      Key: { rule: 'UPPER(Y)', role: 'Nøgle' },
      Last: 'LAG(X) OVER (ORDER BY Y)',
    };
    const model = modelOf({
      mappings: [
        step('A', 'One'),
        step('B', 'Two'),
        { name: 'M', from: 'Both', to: 'Dst', columns },
        { name: 'N', from: 'Dst', to: 'Next', columns: { X: '' } },
      ],
    });
    const origins = 'dbo.one.X + dbo.two.X';
    expect(columnsOf(model, 'dbo.dst', typeOf)).toEqual({
      X: origins,
      Clean: 'nvarchar(max)',
      Key: 'nvarchar(200)',
      Last: origins,
    });
    expect(columnsOf(model, 'dbo.next', typeOf)).toEqual({ X: origins });
  });

  test("hold the values of all a union's parts", () => {
    const step = (name, from) => ({ name, loadType: 'Mellemtrin', from, to: 'Both', columns: { N: '', T: '' } });
    const tables = { One: { N: 'int', T: 'varchar(50)' }, Two: { N: 'decimal(5,2)', T: 'nvarchar(10)' } };
    const model = modelOf({ tables, mappings: [step('A', 'One'), step('B', 'Two')] });
    expect(columnsOf(model, 'dbo.both', typeOf)).toEqual({ N: 'decimal(12,2)', T: 'nvarchar(50)' });
  });
});

const people = {
  tables: {
    Person: { Cpr: 'char(10)', Year: 'int', Town: 'int' },
    Case: { Cpr: 'char(10)', Count: 'int' },
    Clean: { Cpr: { sensitive: 'Ja' } },
  },
  mappings: [
    {
      name: 'Clean',
      from: 'Person',
      to: 'Clean',
      filter: 'Town = 101',
      columns: { Cpr: 'TRIM(Cpr)', Year: '' },
      examples: {
        E: [
          [
            'given',
            'Person',
            [
              ['Cpr', 'Year'],
              ['0101991234', '1999'],
            ],
          ],
          ['expected', 'Clean', [['Cpr'], ['0101991234']]],
        ],
      },
    },
    {
      name: 'Step',
      loadType: 'Mellemtrin',
      from: 'Clean',
      to: 'Mid',
      virtuals: { Born: 'LEFT(Cpr, 6)' },
      rules: [{ sourceColumn: '*' }],
      columns: { Code: 'CONCAT(Born, Year)' },
    },
    {
      name: 'Mart',
      from: 'Mid',
      to: 'Mart',
      joins: [lookup('Cpr', 'Case', 'Cpr')],
      columns: { Code: '', Year: '', Count: '[Case].Count' },
    },
  ].map((mapping) =>
    mapping.joins ? { ...mapping, joins: mapping.joins.map((join) => ({ ...join, leftTable: 'Mid' })) } : mapping,
  ),
};

describe('a sensitive column', () => {
  const model = modelOf(people);

  test('takes with it the columns that would give it away, and no others', () => {
    const marked = [...model.tables.values()].flatMap(({ name, columns }) =>
      columns.filter((c) => c.sensitive).map((c) => `${name.name}.${c.name}`),
    );
    expect(marked.sort()).toEqual(['Case.Cpr', 'Clean.Cpr', 'Mart.Code', 'Mid.Code', 'Mid.Cpr', 'Person.Cpr']);
  });

  test('has no value in model.json', () => {
    expect(documentText(model)).toContain('1999');
    expect(documentText(model)).not.toContain('0101991234');
  });
});

test('lineage runs through virtual columns, steps, joins and filters', () => {
  const lineage = lineageOf(modelOf(people));
  const origins = (id) =>
    lineage.upstream(id).length === 0
      ? `${id.table}.${id.column}`
      : lineage.upstream(id).flatMap(({ from }) => origins(from));
  expect(origins({ table: 'dbo.mart', column: 'code' })).toEqual(['dbo.person.Year', 'dbo.person.Cpr']);
  expect(origins({ table: 'dbo.mart', column: 'Count' })).toEqual(['dbo.case.Count']);
  expect(lineage.downstream({ table: 'dbo.clean', column: 'Cpr' }).map(({ to }) => to.column)).toEqual(['Code', 'Cpr']);
  expect(lineage.rowUses({ table: 'dbo.person', column: 'Town' })).toEqual([{ mapping: 'Clean', use: 'filter' }]);
  expect(lineage.rowUses({ table: 'dbo.case', column: 'Cpr' })).toEqual([{ mapping: 'Mart', use: 'join' }]);
});

test('the order of mappings and rows changes no fingerprint', () => {
  const spec = specOf(people);
  const prints = (each) =>
    [...buildModel(each, resolveSettings()).model.mappings.values()].map(({ name, fingerprint }) => name + fingerprint);
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const mappings = fc
    .tuple(...spec.mappings.map((mapping) => shuffled(mapping.rules).map((rules) => ({ ...mapping, rules }))))
    .chain(shuffled);
  fc.assert(
    fc.property(fc.record({ mappings, tables: shuffled(spec.tables) }), (moved) => {
      expect(prints(moved)).toEqual(prints(spec));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('any text in any cell gives a model or a diagnostic, never a crash', () => {
  const spec = specOf(people);
  const cellsOf = (value) =>
    value?.place && 'text' in value
      ? [value]
      : Object.values(value ?? {}).flatMap((part) => (typeof part === 'object' ? cellsOf(part) : []));
  const words = [
    '',
    '*',
    'Cpr',
    'Mid',
    'Mart',
    'Born',
    'Nøgle',
    'Surrogatnøgle',
    'Udsnit',
    'Mellemtrin',
    'Delta',
    'Ja',
    'SUM(Year)',
    'NULL',
    'in',
    'constructor',
    'int',
  ];
  const edit = fc.tuple(
    fc.nat(cellsOf(spec).length - 1),
    fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 5 }, fc.string()),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const changed = structuredClone(spec);
      const cells = cellsOf(changed);
      for (const [index, text] of edits) cells[index].text = text.trim();
      const { model, diagnostics } = buildModel(changed, resolveSettings(), { drafts: true });
      if (diagnostics.every(({ severity }) => severity !== 'error'))
        expect([...compile({ model, diagnostics }).pages()].length).toBeGreaterThan(0);
      else expect(diagnostics.every(({ place }) => place.row > 0)).toBe(true);
    }),
    { seed: 2, numRuns: 200 },
  );
});
