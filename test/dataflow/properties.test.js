import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isError } from '../../src/diagnostics/diagnostic.ts';
import { writeWorkbook } from '../../src/formats/workbook/write.ts';
import { actionCases, expressionCases } from './action-cases.js';
import { customerTable } from './field-mapping-case.js';
import {
  augment,
  compute,
  csv,
  digest,
  fieldHeaders,
  fieldRows,
  filter,
  fingerprints,
  messageOf,
  node,
  read,
  register,
  relative,
  saqlFilter,
} from './flows.js';
import { sources, sourceTypes } from './sources.js';

const fields = Object.keys(sources.Deal[0]);
const deals = digest('Deal', fields);
const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 8, numRuns });
const soup = (words) =>
  fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 12 }, fc.string({ unit: 'binary', maxLength: 2 })),
      { minLength: 1, maxLength: 8 },
    )
    .map((tokens) => `${tokens.join(' ')} `.replace(/^\s*$/, 'x'));

/** Whatever a node says, the result is a procedure or a draft with its reason, and never a formula that the model refuses. */
async function expectSound(nodes, isTyped) {
  const files = { 'flow.json': { deals, ...nodes, save: register('Out', 'out') } };
  const { model, own, diagnostics } = await read(files, isTyped ? { tables: sourceTypes('dbo') } : {});
  expect(diagnostics.filter(isError).map(messageOf)).toEqual([]);
  expect(model.mappings.get('Out').draft).toBe(own.some(({ severity }) => severity === 'warning'));
}

const { value: saql, test: saqlTest } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      ...fields,
      'Closed_Year',
      'Closed_sec_epoch',
      '1',
      '-2.5',
      '0',
      '"x"',
      '""',
      '"7"',
      '"2024-01-31"',
      'null',
      'now()',
    ),
    fc.tuple(tie('value'), fc.constantFrom(...'+-*/%'), tie('value')).map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(
        fc.constantFrom(
          ...'len upper trim substr coalesce round floor toDate date_to_string daysBetween power starts_with date string_to_number'.split(
            ' ',
          ),
        ),
        fc.array(tie('value'), { minLength: 1, maxLength: 3 }),
      )
      .map(([name, args]) => `${name}(${args})`),
    fc.tuple(tie('test'), tie('value'), tie('value')).map(([a, b, c]) => `case when ${a} then ${b} else ${c} end`),
  ),
  test: fc.oneof(
    fc.tuple(tie('value'), fc.constantFrom('==', '!=', '<', '>='), tie('value')).map((parts) => parts.join(' ')),
    fc
      .tuple(tie('value'), fc.constantFrom('is null', 'in ["a", 1]', 'matches "%"', 'like "a%"', 'in ["1 day ago"..]'))
      .map((parts) => parts.join(' ')),
  ),
}));

test('any SAQL expression', () =>
  check(400, saql, fc.constantFrom('Text', 'Numeric', 'Date', undefined), fc.boolean(), (text, type, isTyped) =>
    expectSound({ out: compute('deals', { X: [type, text] }) }, isTyped),
  ));

test('any SAQL filter', () =>
  check(
    200,
    fc.oneof(saqlTest, soup([...fields, ...`( ) [ ] " ' \\ == && ! in .. "a" 1 case end /* --`.split(' ')])),
    fc.boolean(),
    (text, isTyped) => expectSound({ out: saqlFilter('deals', text) }, isTyped),
  ));

test('any SOQL condition', () => {
  const values = `'a' '5' '' 5 -1.5 true null TODAY LAST_N_MONTHS:2 2024-01-31 2024-02-30 2024-01-31T10:00:00Z ('a','b') (1,null)`;
  const parts = [fields, ['=', '!=', '<', '>=', 'LIKE', 'NOT IN', 'INCLUDES'], values.split(' ')];
  const comparison = fc.tuple(...parts.map((words) => fc.constantFrom(...words))).map((words) => words.join(' '));
  return check(
    300,
    fc.oneof(comparison, comparison, soup([...parts.flat(), ...`( ) ' NOT AND OR`.split(' ')])),
    fc.boolean(),
    (text, isTyped) => expectSound({ out: digest('Deal', ['Id'], { complexFilterConditions: text }) }, isTyped),
  );
});

test('any graph of nodes', () => {
  const field = fc.constantFrom('Id', 'Name', 'Units', 'X');
  const makers = [
    (a, _, f) => filter(a, `${f}:N:1`),
    (a, _, f) => compute(a, { X: ['Text', `upper(${f})`] }),
    (a, b, f) => augment(a, f, b, 'Id', 'R', [f, 'Name']),
    (a, b, f) => augment(a, 'Id', b, f, 'M', ['Name'], { operation: 'LookupMultiValue' }),
    (a, b) => node('append', { sources: [a, b], enableDisjointedSchemaMerge: true }),
    (a, b, f) => node('update', { left: a, right: b, left_key: [f], right_key: ['Id'], update_columns: { Name: f } }),
    (a, _, f) => relative(a, ['Name'], [{ name: f }], { X: { sourceField: f, offset: 'next()' } }),
    (a, _, f) => node('flatten', { source: a, self_field: 'Id', parent_field: f, multi_field: 'All', path_field: 'X' }),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...makers), fc.nat(), field), { minLength: 1, maxLength: 7 });
  return check(150, steps, fc.boolean(), (list, isTyped) => {
    const name = (index) => (index === 0 ? 'deals' : index === list.length ? 'out' : `n${index}`);
    const nodes = list.map(([make, other, used], i) => [name(i + 1), make(name(i), name(other % (i + 1)), used)]);
    return expectSound(Object.fromEntries(nodes), isTyped);
  });
});

test('any JSON in a node or a cell is read or reported', () => {
  const parameters = fc.dictionary(
    fc.constantFrom('source', 'object', 'fields', 'filter', 'computedFields', 'alias', '__proto__'),
    fc.oneof(fc.constant('deals'), fc.jsonValue({ maxDepth: 2 })),
  );
  const action = fc.constantFrom('sfdcDigest', 'edgemart', 'filter', 'computeExpression', 'append', 'constructor');
  const operation = fc.record({
    Type: fc.constantFrom('DefaultValue', 'Expression', 'toString'),
    Value: fc.oneof(fc.string(), fc.jsonValue({ maxDepth: 1 })),
  });
  return check(150, action, parameters, operation, async (name, given, cell) => {
    const { model, diagnostics } = await read({
      'flow.json': { deals, out: node(name, given), save: register('Out', 'out') },
      'table.csv': csv([fieldHeaders, ...fieldRows('Rows', 'A', 'B', undefined, [['C', 'D', [cell]]])]),
    });
    const isRefused = (file) => diagnostics.some((found) => isError(found) && found.place.file === file);
    expect([
      model.mappings.has('Out') || isRefused('flow.json'),
      model.mappings.has('Rows') || isRefused('table.csv'),
    ]).toEqual([true, true]);
  });
});

test.each(['da', 'en'])('as a workbook in %s, both formats keep their fingerprints and drafts', async (language) => {
  const computed = Object.fromEntries(expressionCases.map(([field], index) => [`F${index}`, field]));
  const flows = [
    ...Object.entries(actionCases).map(([alias, [, nodes]]) => [alias, nodes]),
    ['Expressions', { deals, out: compute('deals', computed) }],
    ['Unfinished', { deals, out: saqlFilter('deals', 'rand() > 1') }],
  ].map(([alias, nodes]) => [`${alias}.json`, { ...nodes, save: register(alias, 'out') }]);
  const first = await read({ ...Object.fromEntries(flows), 'table.csv': customerTable });
  const again = await read({ 'imported.xlsx': await writeWorkbook(first.spec, language) });
  expect(again.diagnostics.filter(isError).map(messageOf)).toEqual([]);
  expect(fingerprints(again.model)).toEqual(fingerprints(first.model));
  expect([...again.model.mappings.values()].filter(({ draft }) => draft)).toMatchObject([{ name: 'Unfinished' }]);
});
