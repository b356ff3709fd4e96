// biome-ignore-all lint/suspicious/noTemplateCurlyInString: dataflows write their variables so
import { describe, expect, test } from 'vitest';
import { generateDataflow } from '../../scripts/bench/dataflow.js';
import { isError } from '../../src/diagnostics/diagnostic.ts';
import {
  augment,
  compute,
  digest,
  edgemart,
  filter,
  messageOf,
  modelOfFiles,
  node,
  read,
  register,
  relative,
  saqlFilter,
  select,
} from './flows.js';

const deals = digest('Deal', ['Id', 'Name', 'Amount', 'Closed', { name: 'Tags', isMultiValue: true }]);
const flow = (nodes, more) => ({ 'flow.json': { deals, ...nodes, save: register('Out', 'out', more) } });
const names = (model) => [...model.mappings.keys()];
const columns = (model, name = 'Out') => model.mappings.get(name).columns.map((column) => column.name);
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

describe('steps', () => {
  test('nodes in a row are one mapping', async () => {
    const model = await modelOfFiles(
      flow({
        loud: compute('deals', { Loud: ['Text', 'upper(Name)'] }),
        kept: filter('loud', 'Loud:N:X'),
        joined: augment('kept', 'Loud', 'deals', 'Name', 'Twin', ['Id']),
        ranked: relative('joined', ['Name'], [{ name: 'Id' }], { Prev: { sourceField: 'Id', offset: 'previous()' } }),
        out: saqlFilter('ranked', 'Prev is null'),
      }),
    );
    expect(names(model)).toEqual(['Out']);
    expect(model.mappings.get('Out').description).toContain('Nodes: deals, loud, kept, joined, ranked, out, save.');
  });

  test('a fork is one step, with only the columns that are read', async () => {
    const kept = filter('deals', 'Name:N:x');
    const model = await modelOfFiles(
      flow({ kept, out: select('kept', ['Id']), other: select('kept', ['Amount']), also: register('Two', 'other') }),
    );
    expect(names(model)).toEqual(['Out_kept', 'Out', 'Two']);
    expect(columns(model, 'Out_kept')).toEqual(['Id', 'Amount']);
  });

  test('a long run of computed fields is split before the model would refuse it', async () => {
    const fields = Array.from({ length: 240 }, (_, i) => [
      `F${i}`,
      ['Numeric', i === 0 ? 'Amount' : `F${i - 1} + F${i - 1}`],
    ]);
    expect(names(await modelOfFiles(flow({ out: compute('deals', Object.fromEntries(fields)) })))).toHaveLength(5);
  });

  test("the benchmark's dataflow has the size asked for, and no draft", async () => {
    const text = generateDataflow(60);
    expect(Object.keys(JSON.parse(text))).toHaveLength(60);
    expect((await read({ 'flow.json': text })).diagnostics).toEqual([]);
  });
});

describe('an edgemart', () => {
  const reader = { old: edgemart('Old'), out: compute('old', { Age: ['Numeric', 'Made_day_epoch + Fiscal_Year'] }) };
  const files = { 'reader.json': { ...reader, save: register('Out', 'out') } };

  test('has the columns that are used, with a warning', async () => {
    const { model, diagnostics } = await read(files);
    expect(columns(model)).toEqual(['Made', 'Fiscal_Year', 'Age']);
    expect(diagnostics).toMatchObject([{ code: 'dataflow-columns-guessed', mapping: 'Out' }]);
  });

  test('has the columns that Tabeller declares', async () => {
    const { model, diagnostics } = await read(files, {
      tables: { old: { Id: 'int', Made: 'date', Fiscal_Year: 'int' } },
    });
    expect([columns(model), diagnostics]).toEqual([['Id', 'Made', 'Fiscal_Year', 'Age'], []]);
  });

  test('has the columns of its register, and is loaded after it', async () => {
    const writer = { in: digest('Deal', ['Made', 'Fiscal_Year', 'Id']), save: register('Old', 'in') };
    const { model, diagnostics } = await read({ ...files, 'writer.json': writer });
    expect([names(model), columns(model), diagnostics]).toEqual([
      ['Old', 'Out'],
      ['Made', 'Fiscal_Year', 'Id', 'Age'],
      [],
    ]);
  });

  test('that is only looked up needs no warning', async () => {
    const { diagnostics } = await read(
      flow({ old: edgemart('Old'), out: augment('deals', 'Id', 'old', 'Key', 'Old', ['Price']) }),
    );
    expect(diagnostics).toEqual([]);
  });
});

test('a dataset never overwrites the object of the same name', async () => {
  const { model, diagnostics } = await read({ 'flow.json': { deals, save: register('deal', 'deals') } });
  expect(model.mappings.get('deal')).toMatchObject({ destination: 'dbo.deal_dataset', primary: { table: 'dbo.deal' } });
  expect(codes(diagnostics)).toEqual(['dataflow-alias-is-object']);
});

test('fields that differ only in letter case get a column each', async () => {
  expect(columns(await modelOfFiles(flow({ out: compute('deals', { NAME: ['Text', 'upper(Name)'] }) })))).toContain(
    'NAME_2',
  );
});

test('a date format that starts with the day gets its style', async () => {
  const model = await modelOfFiles(flow({ out: compute('deals', { Day: ['Date', 'toDate(Name, "dd/MM/yyyy")'] }) }));
  expect(model.mappings.get('Out').columns.at(-1).rule.text).toMatch(/TRY_CONVERT\(date, .*, 103\)/);
});

test('a relationship may have the name of a table that is joined twice', async () => {
  const users = digest('User', ['Id', 'Name']);
  const first = augment('deals', 'Id', 'users', 'Id', 'User', ['Name']);
  const model = await modelOfFiles(
    flow({ users, first, out: augment('first', 'User.Name', 'users', 'Name', 'Twin', ['Id']) }),
  );
  expect(model.mappings.get('Out').joins.map(({ source }) => source.alias)).toEqual(['User', 'Twin']);
});

test('a node that leads to no register is noted', async () => {
  const { diagnostics } = await read(flow({ out: select('deals', ['Id']), spare: node('export', { source: 'out' }) }));
  expect(diagnostics).toMatchObject([{ code: 'dataflow-node-unused', severity: 'note', place: { node: 'spare' } }]);
});

test('the page says that a field has several values', async () => {
  const model = await modelOfFiles(flow({ out: select('deals', ['Tags']) }), { lang: 'da' });
  expect(model.mappings.get('Out').columns[0].prose).toBe('Feltet har flere værdier, gemt som én tekst med ; imellem.');
});

describe('a draft says why, and names the node', () => {
  const computing = (saql, type = 'Text') => ({ out: compute('deals', { X: [type, saql] }) });
  const multi = { operation: 'LookupMultiValue' };
  const ownValue = { Sum: { saqlExpression: 'previous(Sum) + current(Amount)', type: 'Numeric' } };
  test.each([
    [/no-counterpart: number_to_string\(\)/, computing('number_to_string(Amount, "#,###")')],
    [/no-counterpart: replace\(\) with these arguments/, computing('replace(Name, "a", "b")')],
    [/no-counterpart: Closed_Week/, computing('Closed_Week')],
    [
      /no-counterpart: The field Sum, which reads its own value/,
      { out: relative('deals', [], [{ name: 'Id' }], ownValue) },
    ],
    [/no-counterpart: The action prediction/, { out: node('prediction', { source: 'deals' }) }],
    [
      /no-counterpart: A schema/,
      { out: { ...select('deals', ['Id']), schema: { objects: [{ fields: [{ name: 'Id', newName: 'No' }] }] } } },
    ],
    [
      /no-counterpart: THIS_FISCAL_YEAR/,
      { out: digest('Deal', ['Id'], { complexFilterConditions: 'Closed = THIS_FISCAL_YEAR' }) },
    ],
    [
      /dataflow-syntax: The SOQL .* character/,
      { out: digest('Deal', ['Id'], { complexFilterConditions: 'Id IN (SELECT Id FROM X)' }) },
    ],
    [/dataflow-syntax: The SAQL .* character 11/, computing('upper(Name')],
    [/no-counterpart: Comparing with null/, { out: saqlFilter('deals', 'Name != null') }],
    [/filter-syntax/, { out: filter('deals', 'Name=x') }],
    [/field-unknown: No field named Nmae/, computing('Nmae')],
    [/field-unknown: No field named Key/, { out: augment('deals', 'Key', 'deals', 'Id', 'R', ['Name']) }],
    [/type-mismatch: The node has "x" where a number/, computing('Amount * "x"', 'Numeric')],
    [/type-needed/, { out: saqlFilter('deals', 'Amount + Name == Id') }],
    [/multi-value/, { out: filter('deals', 'Tags:EQ:a') }],
    [/sum-or-list: The field Amount/, { out: augment('deals', 'Id', 'deals', 'Id', 'R', ['Amount'], multi) }],
    [/append-differs: .*Name/, { few: select('deals', ['Id']), out: node('append', { sources: ['deals', 'few'] }) }],
    [/variable-unset: The variable Variables.Stage/, { out: filter('deals', 'Name:EQ:${Variables.Stage}') }],
    [/too-deep/, computing(`${'('.repeat(5000)}1${')'.repeat(5000)}`)],
    [/too-long/, computing(`${'substr('.repeat(12)}Name${', Amount)'.repeat(12)}`)],
  ])('%s', async (reason, nodes) => {
    const { model, own: all, diagnostics } = await read(flow(nodes));
    const own = all.filter(({ code }) => code !== 'dataflow-node-unused');
    expect(own).toMatchObject([{ severity: 'warning', place: { file: 'flow.json', node: 'out' } }]);
    expect(messageOf(own[0])).toMatch(reason);
    expect(model.mappings.get(own[0].mapping).description).toContain('out: ');
    expect([model.mappings.get('Out').draft, diagnostics.filter(isError)]).toEqual([true, []]);
  });

  test('but not for a field that no register gets', async () => {
    const odd = compute('deals', { X: ['Text', 'rand()'] });
    expect(names(await modelOfFiles(flow({ odd, out: augment('deals', 'Id', 'odd', 'Id', 'R', ['Name']) })))).toEqual([
      'Out',
    ]);
  });

  test('row security, until it is waived', async () => {
    const files = flow({ out: select('deals', ['Id']) }, { rowLevelSecurityFilter: `'Id' == "$User.Id"` });
    const { model, own } = await read(files);
    expect([model.mappings.get('Out').draft, codes(own)]).toEqual([true, ['dataflow-row-security']]);
    const waived = await modelOfFiles(files, { dataflows: { waiveRowSecurity: true } });
    expect(waived.mappings.get('Out').description).toContain('security is waived');
  });

  test('a variable, until it is set', async () => {
    const files = { 'flow.json': { deals, save: register('${App.Datasets.Sales.Alias}', 'deals') } };
    expect((await read(files)).model.mappings.get('Sales').draft).toBe(true);
    const dataflows = { variables: { 'App.Datasets.Sales.Alias': 'Salg' } };
    expect(names(await modelOfFiles(files, { dataflows }))).toEqual(['Salg']);
  });

  test('a dataset that would lose the columns that nobody names', async () => {
    const nodes = { old: edgemart('Out'), out: filter('old', 'Id:N:x') };
    const { model, own } = await read({ 'flow.json': { ...nodes, save: register('Out', 'out') } });
    expect([model.mappings.get('Out').draft, codes(own)]).toEqual([true, ['dataflow-only-itself']]);
  });

  test('datasets of which no column is known', async () => {
    const nodes = { a: edgemart('A'), b: edgemart('B'), out: node('append', { sources: ['a', 'b'] }) };
    const { model, own, diagnostics } = await read({ 'flow.json': { ...nodes, save: register('Out', 'out') } });
    expect([model.mappings.get('Out').draft, diagnostics.filter(isError)]).toEqual([true, []]);
    expect(codes(own)).toContain('dataflow-no-fields');
  });

  test('a recipe', async () => {
    const recipe = { nodes: { OUT: node('save', { dataset: { name: 'Baked' } }), IN: node('load', {}) } };
    const { model, own } = await read({ 'recipe.wdf': recipe });
    expect([model.mappings.get('Baked').draft, codes(own)]).toEqual([true, ['dataflow-recipe']]);
  });
});
