import { describe, expect, test } from 'vitest';
import { limits } from '../../src/formats/dataflow/limits.ts';
import { augment, digest, filter, fingerprints, messageOf, modelOfFiles, node, read, register } from './flows.js';

const nodes = {
  Save: register('Deals', 'Join'),
  Deals: digest('Deal', ['Id', 'Ejer_på'], { complexFilterConditions: "Name != 'Ærø'" }),
  Old: node('edgemart', { alias: 'Final' }),
  Join: augment('Deals', 'Id', 'Old', 'DealId', 'Final', ['Price']),
};
const text = JSON.stringify(nodes, null, 2);

const metadata = {
  Deals: node('sobjectDigest', {
    object: 'Deal',
    fields: [{ name: 'Id' }, { name: 'Ejer_på' }],
    passthroughFilter: "Name != 'Ærø'",
  }),
  Old: node('dataset', { name: 'Final' }),
  Join: {
    ...node('augment', { leftKey: ['Id'], rightKey: ['DealId'], relationship: 'Final', rightSelect: ['Price'] }),
    sources: ['Deals', 'Old'],
  },
  Save: { ...node('register', { name: 'Deals', label: 'All deals' }), sources: ['Join'] },
};

describe('a dataflow has the same fingerprint', async () => {
  const wanted = fingerprints(await modelOfFiles({ 'flow.json': nodes }));
  test.each([
    ['with its nodes in another order', 'other.json', Object.fromEntries(Object.entries(nodes).reverse())],
    ['in workflowDefinition', 'flow.json', { workflowDefinition: nodes }],
    ['as the API returns it', 'flow.json', { result: [{ workflowDefinition: nodes }] }],
    ['in the spelling of a .wdf file', 'flow.wdf', { nodes: metadata }],
    ['as a string in an array', 'flow.WDF', [JSON.stringify({ nodes: metadata }), null]],
    ['among prose', 'page.txt', `An example\n\nId\tPrice\n1\t2\n\n${text}\nThat is all.`],
    ['with an action in other letter case', 'flow.json', text.replace('sfdcRegister', 'SfdcRegister')],
    ['with a comment beside the nodes', 'flow.json', { note: 'Runs at night', ...nodes }],
    ['with a byte order mark and CRLF', 'flow.json', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', 'flow.json', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['in Windows-1252', 'flow.json', Buffer.from(text, 'latin1')],
  ])('%s', async (_, file, content) => {
    expect(Object.keys(wanted)).toEqual(['Deals']);
    expect(fingerprints(await modelOfFiles({ [file]: content }))).toEqual(wanted);
  });
});

test.each([
  ['hovedflow.config.json', { dataflows: { variables: { action: 'x' } }, functions: { 'dbo.f': { parameters: [] } } }],
  ['package.json', { name: 'warehouse', scripts: { build: 'hovedflow build' } }],
  ['profile.json', { sheets: [{ columns: { Kilde: 'sourceColumn' } }] }],
])('%s is no dataflow, and no fault', async (file, content) => {
  const { own, spec } = await read({ [file]: content });
  expect([own, spec.mappings]).toEqual([[], []]);
});

const chain = (length) =>
  Object.fromEntries(
    Array.from({ length }, (_, i) => [`n${i}`, i === 0 ? nodes.Deals : filter(`n${i - 1}`, 'Id:N:x')]),
  );
const many = (length) => Object.fromEntries(Array.from({ length }, (_, i) => [`n${i}`, nodes.Old]));
const deep = `{"a": {"action": "x", "parameters": ${'['.repeat(20_000)}${']'.repeat(20_000)}}}`;

test.each(
  [
    [text.replace('"Join"\n', '"Join",\n'), undefined, /^dataflow-json: .* in line 8/],
    ['', undefined, /^dataflow-json/],
    [['{}', null], undefined, /^dataflow-no-nodes/],
    [{}, undefined, /^dataflow-no-nodes/],
    [{ Deals: nodes.Deals }, undefined, /^dataflow-no-register/],
    [{ ...nodes, Old: { parameters: {} } }, 'Old', /^dataflow-no-action/],
    [{ ...nodes, Old: node('edgemart', {}) }, 'Old', /^dataflow-parameter: The parameter alias/],
    [{ ...nodes, Join: augment('Deals', ['Id', 'X'], 'Old', 'DealId', 'F', []) }, 'Join', /rightKey .* as many fields/],
    [{ ...nodes, Save: register('Deals') }, 'Save', /^dataflow-inputs: .* takes 1 .* names 0/],
    [{ ...nodes, Save: register('Deals', 'Joni') }, 'Save', /^dataflow-node-unknown: The node reads Joni/],
    [{ ...nodes, Old: filter('Join', 'Id:EQ:1') }, 'Join', /^dataflow-circle/],
    [many(limits.nodes + 1), undefined, /^dataflow-too-many-nodes/],
    [chain(limits.chain + 1), `n${limits.chain}`, /^dataflow-chain-too-long/],
    [deep, undefined, /^dataflow-json-too-deep/],
  ].map(([content, name, message]) => [message, name, content]),
)('is refused with %s', async (message, name, content) => {
  const { own, spec } = await read({ 'flow.json': content });
  expect(own).toMatchObject([{ severity: 'error' }]);
  expect([own[0].place, spec.mappings]).toEqual([{ file: 'flow.json', node: name }, []]);
  expect(messageOf(own[0])).toMatch(message);
});
