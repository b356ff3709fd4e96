import { expect, test } from 'vitest';
import { compile } from '../../src/project/compile.ts';
import { modelOf } from '../support/spec.js';

const sound = () => ({
  settings: { history: {}, loads: {}, procedures: {} },
  tables: {
    Src: { Id: 'int', No: 'int', Name: 'nvarchar(40)', Day: 'date', Amount: 'int' },
    Src2: { Id: 'int', No: 'int', Name: 'nvarchar(40)', Day: 'date', Amount: 'int' },
    Dim: { Id: 'int', Code: 'int', Label: 'varchar(10)' },
  },
  step: { name: 'S', loadType: 'Mellemtrin', from: 'Src', to: 'Step', rules: [{ sourceColumn: '*' }] },
  mapping: {
    name: 'M',
    loadType: 'Full Load',
    history: 'Ja',
    from: 'Step',
    to: 'Dst',
    filter: 'Amount > 0',
    joins: [
      {
        leftTable: 'Step',
        leftColumn: 'Id',
        joinType: 'Lookup (første)',
        operator: '=',
        rightTable: 'Dim',
        rightColumn: 'Id',
        sorting: 'Code',
      },
    ],
    aggregations: [
      { column: 'Total', expression: 'SUM(Amount)' },
      ...['No', 'Name', 'Label'].map((groupColumn) => ({ groupColumn })),
    ],
    virtuals: { Loud: 'UPPER(Name)' },
    columns: {
      No: { role: 'Nøgle' },
      Name: { rule: 'Loud', dataType: 'nvarchar(50)' },
      Label: 'Label',
      Total: 'Total',
    },
    checks: [{ name: 'Positive', condition: 'Total > 0', level: 'Fejl' }],
    fixedRows: [
      ['No', 'Name'],
      ['-1', 'Ukendt'],
    ],
  },
});

function outputsAfter(changes, showSql = false) {
  const project = sound();
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((part, key) => part[key], project)[keys.at(-1)] = value;
  }
  const model = modelOf(
    { tables: project.tables, mappings: [project.step, project.mapping] },
    { ...project.settings, site: { showSql } },
  );
  const { fingerprint } = model.mappings.get('M');
  const compiled = compile({ model, diagnostics: [] });
  // The fingerprint stands in both, and would hide that nothing else changed.
  const text = (files, pattern) =>
    [...files]
      .filter(([path]) => pattern.test(path))
      .flatMap(([, ...parts]) => parts)
      .join()
      .replaceAll(fingerprint, '')
      .replace(/checksum: \w+/g, '');
  return {
    fingerprint,
    sql: text(compiled.code(), /procedures\/.*_M\.sql|tables\/dbo/),
    page: text(compiled.pages(), /content\/mappings\/(m|s)\b/),
  };
}

const before = outputsAfter({});

test.each([
  ['mapping.loadType', 'Delta Load'],
  ['mapping.history', 'Nej'],
  ['mapping.to', 'Other'],
  ['mapping.filter', 'Amount >= 0'],
  ['mapping.joins.0.leftColumn', 'No'],
  ['mapping.joins.0.leftExpression', 'Id + 1'],
  ['mapping.joins.0.rightColumn', 'Code'],
  ['mapping.joins.0.operator', '<='],
  ['mapping.joins.0.sorting', 'Code DESC'],
  ['mapping.joins.0', { ...sound().mapping.joins[0], joinType: 'Inner join', sorting: '' }],
  ['mapping.aggregations.0.expression', 'MAX(Amount)'],
  ['mapping.aggregations.4', { groupColumn: 'Day' }],
  ['mapping.virtuals.Loud', 'LOWER(Name)'],
  ['mapping.columns.Label', "ISNULL(Label, '?')"],
  ['mapping.columns.Name.dataType', 'nvarchar(60)'],
  ['mapping.columns.Name.role', 'Overskriv'],
  ['mapping.columns.Sk', { role: 'Surrogatnøgle' }],
  ['mapping.checks.0.name', 'Above zero'],
  ['mapping.checks.0.condition', 'Total > 1'],
  ['mapping.checks.0.level', 'Advarsel'],
  ['mapping.fixedRows.1.1', 'ukendt'],
  ['step.from', 'Src2'],
  ['step.filter', 'Id > 0'],
  ['tables.Dim.Label', 'varchar(20)'],
  ['settings.history.validTo', 'Until'],
  ['settings.loads.refusedLossShare', 0.3],
  ['settings.procedures.prefix', 'Fill_'],
])('%s changes the fingerprint, the SQL and the page', (path, value) => {
  // A mapping's own fields must show in the page's words, and not only in its SQL.
  const showSql = path.startsWith('settings');
  const [old, changed] = [outputsAfter({}, showSql), outputsAfter({ [path]: value }, showSql)];
  expect(Object.keys(old).filter((output) => changed[output] === old[output])).toEqual([]);
});

test.each([
  ['mapping.description', 'Words'],
  ['mapping.owner', 'Finance'],
  ['mapping.loadType', 'FULL  load'],
  ['mapping.filter', '( [amount]>0 )'],
  ['mapping.columns.Label', { rule: 'Hentes fra kodelisten', expression: 'Dim.Label' }],
  ['mapping.columns.Label', { sourceTable: 'dbo.Dim', rule: '1:1', sourceColumn: 'Label' }],
  ['mapping.columns.No.role', 'Key'],
  ['settings.lang', 'da'],
  ['settings.loads.watermarkWindowMinutes', 5],
])('%s leaves the fingerprint', (path, value) => {
  expect(outputsAfter({ [path]: value }).fingerprint).toBe(before.fingerprint);
});

// Deployed procedures and the load log hold fingerprints, so a new release must give the same ones.
test('is the same in every release', () => {
  expect(before.fingerprint).toBe('53c69819a5b84ec5');
});
