import { beforeAll, describe, expect, test } from 'vitest';
import { explanation, junitXml } from '../../src/database/examples/report.ts';
import { runExamples } from '../../src/database/examples/run.ts';
import { modelOf } from '../support/spec.js';
import { warehouse } from './warehouse.js';

async function resultsOf(db, model) {
  const results = [];
  for await (const result of runExamples(db, model, [...model.mappings.values()])) results.push(result);
  return results;
}

const secret = '0101150000';
// biome-ignore format: a table of values
const typed = {
  Money: ['money', '12,3456', '12.3457'], Wide: ['decimal(30,10)', '12345678901234567890.0123456789', '12345678901234567890.0123456788'],
  Big: ['bigint', '9007199254740993', '9007199254740992'], Real: ['real', '0.1', '0.1001'], Float: ['float', '1e-7', '1.0000001e-7'],
  Bit: ['bit', 'Ja', '0'], Day: ['date', '31-01-2024', '2024-02-01'], Old: ['datetime', '2024-01-31 08:00:00.5', '2024-01-31 08:00'],
  Moment: ['datetime2(6)', '2024-03-31 02:30:00.123456', '2024-03-31 02:30:00.123457'], Clock: ['time(3)', '8:00:00.25', '8:00'],
  Zoned: ['datetimeoffset(3)', '2024-01-31 00:30:00.5+01:00', '2024-01-31 00:30:00.5+02:00'], Padded: ['char(5)', 'ab', 'aB'],
  Guid: ['uniqueidentifier', '6f9619ff-8b86-d011-b42d-00c04fc964ff', '6f9619ff-8b86-d011-b42d-00c04fc964fe'],
  Bytes: ['varbinary(4)', '0x0aff', '0x0aff00'], Text: ['nvarchar(20)', "O'Hara; -- æ😀", "O'Hara; -- æ"],
};
const typedRows = (index) => [Object.keys(typed), Object.values(typed).map((values) => values[index])];
const once = (from, given, to, expected) => [
  ['given', from, given],
  ['expected', to, expected],
];
// biome-ignore format: rows
const names = (given, expected) => once('ex.Names', [['Id', 'Name'], ...given], 'ex.Copy', [['Id', 'Name'], ...expected]);

// biome-ignore format: rows
const description = {
  tables: {
    'ex.Names': { Id: 'int', Name: 'nvarchar(20)' },
    'ex.Typed': Object.fromEntries(Object.entries(typed).map(([name, [type]]) => [name, type])),
    'ex.People': { Id: 'int', Cpr: { dataType: 'varchar(20)', sensitive: 'Ja' } },
  },
  mappings: [
    {
      name: 'Names', from: 'ex.Names', to: 'ex.Copy', columns: { Sk: { role: 'Surrogatnøgle' }, Id: { role: 'Nøgle' }, Name: '' },
      examples: {
        order: names([[1, 'a'], [2, "''"], [3, '']], [[3, ''], [1, 'a'], [2, "''"]]),
        afresh: once('ex.Names', [['Id'], [7]], 'ex.Copy', [['Sk', 'Id'], [1, 7]]),
        stored: [['given', 'ex.Copy', [['Sk', 'Id'], [5, 1]]], ...once('ex.Names', [['Id'], [1], [2]], 'ex.Copy', [['Sk', 'Id'], [5, 1], [6, 2]])],
        nothing: once('ex.Names', [['Id']], 'ex.Copy', [[]]),
        case: names([[1, 'anna'], [2, 'Bo']], [[1, 'Anna'], [2, 'Bo']]),
        space: names([[1, "'a '"]], [[1, 'a']]),
        empty: names([[1, "''"]], [[1, '']]),
        count: once('ex.Names', [['Id', 'Name'], [1, 'a'], [2, 'a']], 'ex.Copy', [['Name'], ['a']]),
        rows: names([[1, 'a'], [2, 'b']], [[3, 'c']]),
        later: [...names([[1, 'a']], [[1, 'a']]), ...names([[1, 'b']], [[1, 'a']])],
        'refused <&">': names([[1, 'a'], [1, 'b']], [[1, 'a']]),
      },
    },
    {
      name: 'Types', from: 'ex.Typed', to: 'ex.TypedCopy', columns: Object.fromEntries(Object.keys(typed).map((name) => [name, ''])),
      examples: {
        types: once('ex.Typed', typedRows(1), 'ex.TypedCopy', typedRows(1)),
        'near misses': once('ex.Typed', typedRows(1), 'ex.TypedCopy', typedRows(2)),
      },
    },
    {
      name: 'People', from: 'ex.People', to: 'ex.Born', columns: { Id: '', Day: 'LEFT(Cpr, 6)', Number: 'CAST(Cpr AS int)' },
      examples: {
        masked: once('ex.People', [['Id', 'Cpr'], [1, secret]], 'ex.Born', [['Id', 'Day'], [1, '010116']]),
        quoted: once('ex.People', [['Id', 'Cpr'], [1, `${secret}x`]], 'ex.Born', [['Id'], [1]]),
      },
    },
    {
      name: 'Elsewhere', from: 'master.ex.Raw', to: 'master.ex.Copy', filter: 'Size > 9.5', columns: { Code: '', Size: '' },
      examples: {
        elsewhere: once('master.ex.Raw', [['Code', 'Size'], ['007', '10.5'], ['008', '9']], 'master.ex.Copy', [['Code', 'Size'], ['007', '10.5']]),
      },
    },
    { name: 'Passed', loadType: 'Mellemtrin', from: 'ex.Loose', to: 'ex.Passed', columns: { Nr: '', Sum: '', Day: '', Ok: '' } },
    {
      name: 'Loose', from: 'ex.Passed', to: 'ex.Tight', filter: 'Nr > 0',
      joins: [{ leftTable: 'ex.Passed', leftColumn: 'Nr', joinType: 'Inner join', rightTable: 'ex.Known', rightColumn: 'Id' }],
      columns: { Sum: { dataType: 'decimal(9,2)' }, Day: { dataType: 'date' }, Ok: { dataType: 'bit' } },
      examples: {
        untyped: [['given', 'ex.Known', [['Id'], [1]]], ...once('ex.Loose', [['Nr', 'Sum', 'Day', 'Ok'], [1, '1,5', '31-12-2024', 'Ja']], 'ex.Tight', [['Sum', 'Day', 'Ok'], ['1.5', '2024-12-31', 1]])],
      },
    },
    {
      name: 'Function', from: 'ex.Names', to: 'ex.Called', columns: { Id: 'dbo.Twice(Id)' },
      examples: { function: once('ex.Names', [['Id'], [1]], 'ex.Called', [['Id'], [2]]) },
    },
    {
      name: 'Draft', status: 'Kladde', from: 'ex.Names', to: 'ex.Unready', columns: { Id: '' },
      examples: { draft: once('ex.Names', [['Id'], [1]], 'ex.Unready', [['Id'], [1]]) },
    },
  ],
};
const model = modelOf(description, { functions: { 'dbo.Twice': { parameters: ['int'], returns: 'int' } } });

export function testExamples(database) {
  test("the sample warehouse's examples pass", async () => {
    const results = await resultsOf(database(), warehouse);
    expect(results.flatMap((result) => explanation(result, 'en'))).toEqual([]);
    expect(results).toHaveLength([...warehouse.mappings.values()].flatMap(({ examples }) => examples).length);
  });

  describe('an example', () => {
    let results;
    beforeAll(async () => {
      results = await resultsOf(database(), model);
    });
    const result = (title) => results.find((each) => each.title === title);
    const text = (title) => explanation(result(title), 'en').join('\n');

    test.each([
      ['order', 'whatever the order of its rows'],
      ['afresh', 'on empty tables and new surrogate keys, whatever ran before it'],
      ['stored', 'with rows given for the destination'],
      ['nothing', 'where no rows are expected and none come'],
      ['types', 'with a value of each type'],
      ['untyped', 'with untyped columns that take their kind through a step, a join and a copy'],
      ['elsewhere', 'with untyped tables in another database, which it does not touch'],
    ])('%s passes %s', (title) => {
      expect(text(title)).toBe('');
      expect(result(title).outcome).toBe('passed');
    });

    test.each([
      ['case', /expected +1 +Anna +A\d+\nfound +1 +anna\n +\^{4}\n\n/],
      ['space', /found +1 +'a '/],
      ['empty', /expected +1 +NULL +A\d+\nfound +1 +''/],
      ['count', /Cell\nunexpected +a\n\n/],
      ['rows', /missing +3 +c +A\d+\nunexpected +1 +a\nunexpected +2 +b/],
      ['later', /found +1 +b/],
      ['refused <&">', /The load failed: .*Id/],
    ])('%s fails, and shows why', (title, shown) => {
      expect(result(title).outcome).toBe('failed');
      expect(text(title)).toMatch(shown);
    });

    test('fails on the least difference in any type', () => {
      expect(result('near misses').difference.rows.map(({ differing }) => differing.length)).toEqual([
        Object.keys(typed).length,
      ]);
    });

    test('points to the cell that expected something else', () => {
      const { rounds } = model.mappings.get('Names').examples.find(({ title }) => title === 'case');
      expect(result('case').problem.place).toEqual(rounds[0].expected.rows[0][1].place);
    });

    test("never shows a sensitive value, not even in the engine's message", () => {
      expect(text('masked')).toMatch(/found +1 +•••/);
      expect(text('quoted')).toContain('not shown');
      expect(JSON.stringify(results) + junitXml(results, 'en')).not.toMatch(/01011/);
    });

    test('is not run in a draft, or with a function that only the real database has', () => {
      expect(['draft', 'function'].map((title) => [result(title).outcome, result(title).problem.code])).toEqual([
        ['skipped', 'example-in-draft'],
        ['skipped', 'example-needs-function'],
      ]);
    });

    test('is a test case in JUnit XML', () => {
      const xml = junitXml(results, 'en');
      expect(xml).toContain('tests="19" failures="10" skipped="2"');
      expect(xml).toContain('name="refused &#60;&#38;&#34;&#62;"');
    });
  });
}
