import { describe, expect, test } from 'vitest';
import { hasProcedure } from '../../src/model/model.ts';
import { dialectOf } from '../../src/sql/dialect.ts';
import { dialectProblems } from '../../src/sql/dialect-problems.ts';
import { emitSql } from '../../src/sql/emit.ts';
import { deliverySql } from '../../src/sql/query/index.ts';
import { hasScriptDom, syntaxErrors } from '../support/scriptdom.js';
import { modelOf } from '../support/spec.js';
import { forkingChain, join, step } from './cases/describe.js';
import { suites } from './cases/index.js';
import { diagnostics, warehouse } from './warehouse.js';

function sqlOf(model, name = 'M') {
  const sql = deliverySql(model, model.mappings.get(name), dialectOf('sqlserver', model.settings), {
    readFrom: '@From',
  });
  return { ...sql, all: [...sql.preparations.map((each) => each.sql), sql.with, sql.select].join('\n') };
}

const tables = { Src: { Id: 'int', Name: 'nvarchar(9)', Cpr: { dataType: 'char(10)', sensitive: 'Ja' } } };
const mapping = (rest) => ({ name: 'M', from: 'Src', to: 'Out', ...rest });

test('a plain mapping is one plain SELECT', () => {
  const sql = sqlOf(modelOf({ mappings: [mapping({ columns: { Id: '', Navn: { sourceColumn: 'Name' } } })] }));
  expect(sql.all.trim()).toBe('SELECT\n    src.[Id],\n    src.[Name] AS [Navn]\nFROM [dbo].[Src] AS src');
});

test('a virtual column is written once, however often it is used', () => {
  const uses = {
    virtuals: { Loud: 'UPPER(Name)' },
    filter: "Loud <> ''",
    columns: { A: 'Loud + Loud', B: 'LEN(Loud)' },
  };
  expect(sqlOf(modelOf({ tables, mappings: [mapping(uses)] })).all.match(/UPPER/g)).toHaveLength(1);
});

test('a step is a WITH clause when it is read once, and a temporary table when it is read twice', () => {
  const first = step('S', 'Src', 'Step', { columns: { Id: '', Name: '' } });
  const reading = (joins) =>
    sqlOf(modelOf({ tables, mappings: [first, mapping({ from: 'Step', joins, columns: { Id: '' } })] }));
  expect(reading([])).toMatchObject({ preparations: [], with: expect.stringContaining('[Step] AS (') });
  const twice = reading([join('Inner join', 'Step.Id = Step.Id', { alias: 'Again' })]);
  expect(twice).toMatchObject({ preparations: [{ table: '#Step_Step' }], with: '' });
  expect(twice.all).not.toContain('[Name]');
});

test('a chain of forking steps gives SQL that grows linearly', () => {
  const [ten, twenty, thirty] = [10, 20, 30].map((depth) => sqlOf(modelOf(forkingChain(depth))).all.length);
  expect((thirty - twenty) / (twenty - ten)).toBeCloseTo(1, 1);
});

test('a join condition that would grow without bound is refused', () => {
  const doubling = (depth) => {
    const levels = Array.from({ length: depth }, (_, i) => [`V${i + 1}`, i ? `V${i} + V${i}` : 'Src.Id + Other.Id']);
    const joins = [join('Inner join', `Src.{V${depth}} = Src.Id`, { alias: 'Other' })];
    const model = modelOf({
      tables,
      mappings: [mapping({ joins, virtuals: Object.fromEntries(levels), columns: { Id: '' } })],
    });
    return dialectProblems(model, dialectOf('sqlserver', model.settings)).map(({ code }) => code);
  };
  expect([doubling(5), doubling(60)]).toEqual([[], ['condition-too-large']]);
});

test('a lookup by the key of a table that we load needs no check', () => {
  const keyed = mapping({ name: 'Dim', to: 'Dim', columns: { Id: { role: 'Nøgle' }, Name: '' } });
  const checks = (on) =>
    sqlOf(modelOf({ tables, mappings: [keyed, mapping({ joins: [join('Lookup', on)], columns: { A: 'Dim.Name' } })] }))
      .preparations;
  expect(checks('Src.Id = Dim.Id')).toEqual([]);
  expect(checks('Src.Name = Dim.Name')).toHaveLength(1);
});

test("a lookup's offenders leave out sensitive values", () => {
  const joins = [join('Lookup', 'Src.Cpr = Other.Code'), join('Lookup', 'Src.Id = Other.Id')];
  const [{ sql }] = sqlOf(
    modelOf({ tables, mappings: [mapping({ joins, columns: { Id: { sourceTable: 'Src' } } })] }),
  ).preparations;
  expect(/^SELECT\n(.*)\nINTO/ms.exec(sql)[1].match(/\[\w+\]/g)).toEqual(['[Id]', '[Matches]']);
});

test('a check is repeated after the read, unless all that it reads is stored', () => {
  const rechecks = (rest) => sqlOf(modelOf({ tables, mappings: [mapping(rest)] })).rechecks;
  const joins = [join('Lookup', 'Src.Name = Other.Name')];
  expect(rechecks({ joins, columns: { A: 'Other.Name' } })).toMatchObject([{ table: '#Check_2' }]);
  expect(rechecks({ columns: { A: "ANCESTORS(Name, Cpr, '/')" } })).toEqual([]);
});

test('each statement that reads from a watermark is planned for its value', () => {
  const columns = { Id: { role: 'Nøgle, Vandmærke' }, A: 'Other.Name' };
  const marked = mapping({ loadType: 'Delta', joins: [join('Lookup', 'Src.Name = Other.Name')], columns });
  const { preparations, select } = sqlOf(modelOf({ tables, mappings: [marked] }));
  for (const sql of [preparations[0].sql, select]) expect(sql).toMatch(/@From.*\nOPTION \(RECOMPILE\);?$/s);
});

test('a join across databases compares text under one collation, and keeps the index of our own table', () => {
  const keyed = mapping({ name: 'Dim', to: 'Dim', columns: { Name: { role: 'Nøgle' } } });
  const far = { ...tables, 'Far.dbo.Shop': { No: 'varchar(9)' } };
  const reading = (from, on, rightTable, A) =>
    sqlOf(
      modelOf({
        tables: far,
        mappings: [keyed, mapping({ from, joins: [join('Lookup (første)', on, { rightTable })], columns: { A } })],
      }),
    ).all;
  const outward = reading('Src', 'Src.Name = Shop.No', 'Far.dbo.Shop', 'Shop.No');
  expect(outward).toContain('PARTITION BY src.[No] COLLATE DATABASE_DEFAULT');
  expect(outward).toContain('ON src.[Name] = [Shop].[No] COLLATE DATABASE_DEFAULT');
  const inward = reading('Far.dbo.Shop', 'Shop.No = Dim.Name', 'Dim', 'Dim.Name');
  expect(inward).toContain('LEFT JOIN [dbo].[Dim]\n    ON src.[No] COLLATE DATABASE_DEFAULT = [Dim].[Name]');
  expect(reading('Src', 'Src.Name = Dim.Name', 'Dim', 'Dim.Name')).not.toContain('COLLATE');
});

test('a time that is finer than validity is rounded as validity is', () => {
  const dimension = mapping({ name: 'Dim', to: 'Dim', history: 'Ja', columns: { Id: { role: 'Nøgle' } } });
  const joins = [join('Inner join', 'Sale.At >= Dim.SYS_ValidFrom')];
  const isRounded = (At) =>
    sqlOf(
      modelOf({
        tables: { ...tables, Sale: { At } },
        mappings: [dimension, mapping({ from: 'Sale', joins, columns: { At: '' } })],
      }),
    ).select.includes('CAST(src.[At] AS datetime2(6)) >=');
  expect(['datetime', 'datetime2(7)', 'datetime2(6)', 'date'].map(isRounded)).toEqual([true, true, false, false]);
});

test('an untyped column becomes text before it meets a varchar that would store a long int as *', () => {
  const storing = (dataType) => sqlOf(modelOf({ mappings: [mapping({ columns: { A: { dataType } } })] })).select;
  expect(storing('varchar(10)')).toContain('CAST(src.[A] AS nvarchar(max))');
  for (const safe of ['varchar(11)', 'nvarchar(2)']) expect(storing(safe)).not.toContain('CAST');
});

describe('the sample warehouse', () => {
  const mappings = [...warehouse.mappings.values()];

  test("has no problem but its draft's", () => {
    expect(diagnostics.map(({ code, mapping: name }) => [code, name])).toEqual([
      ['prose-without-formula', 'EDW_DM_Belægning'],
    ]);
  });

  test('has an example for each mapping with a rule or history', () => {
    const needing = mappings
      .filter(hasProcedure)
      .filter(({ load, columns }) => load.history || columns.some(({ rule, direct }) => rule && !direct));
    expect(needing.length).toBeGreaterThan(5);
    expect(needing.filter(({ examples }) => examples.length === 0)).toEqual([]);
  });

  test('has each rule on the line that is given for it', () => {
    for (const { name } of mappings.filter((each) => hasProcedure(each) && each.primary)) {
      const { select, columns, ruleLines } = sqlOf(warehouse, name);
      const lines = select.split('\n');
      for (const [i, column] of columns.entries()) {
        const end = ruleLines.get(columns[i + 1]) ?? lines.findIndex((line) => line.startsWith('FROM'));
        expect(lines[ruleLines.get(column)]).toMatch(/^ {4}\S/);
        expect(lines[end - 1].replace(/,$/, '').endsWith(`[${column}]`)).toBe(true);
      }
    }
  });
});

test.skipIf(!hasScriptDom)(
  "Microsoft's parser accepts the T-SQL of every case and of the sample warehouse",
  async () => {
    for (const model of [warehouse, ...Object.values(suites).map((suite) => suite.model)]) {
      const { loads } = emitSql(model, dialectOf('sqlserver', model.settings));
      for (const { text } of loads.values()) expect(await syntaxErrors(text)).toEqual([]);
    }
  },
);
