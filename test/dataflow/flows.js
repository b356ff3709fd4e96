import { explain, isError } from '../../src/diagnostics/diagnostic.ts';
import { lowerSpecs, readSpec } from '../../src/formats/read.ts';
import { buildModel } from '../../src/model/build.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { specOf } from '../support/spec.js';

export const node = (action, parameters) => ({ action, parameters });
export const digest = (object, fields, more = {}) =>
  node('sfdcDigest', { object, fields: fields.map((name) => (typeof name === 'string' ? { name } : name)), ...more });
export const edgemart = (alias) => node('edgemart', { alias });
export const register = (alias, source, more = {}) => node('sfdcRegister', { alias, name: alias, source, ...more });
export const filter = (source, text) => node('filter', { source, filter: text });
export const saqlFilter = (source, text) => node('filter', { source, saqlFilter: text });
export const select = (source, fields) => node('sliceDataset', { source, mode: 'select', fields });

/** `fields` gives each name its type and expression, and perhaps further parameters. */
export function compute(source, fields, more = {}) {
  const computedFields = Object.entries(fields).map(([name, [type, saqlExpression, rest]]) => ({
    name,
    type,
    saqlExpression,
    ...rest,
  }));
  return node('computeExpression', { source, computedFields, ...more });
}

export function augment(left, leftKey, right, rightKey, relationship, selected, more = {}) {
  const keys = { left_key: [leftKey].flat(), right_key: [rightKey].flat() };
  return node('augment', { left, right, ...keys, relationship, right_select: selected, ...more });
}

export function relative(source, partitionBy, orderBy, fields) {
  const computedFields = Object.entries(fields).map(([name, expression]) => ({ name, expression }));
  return node('computeRelative', { source, partitionBy, orderBy, computedFields });
}

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

/** Reads files, given by name as bytes, text or JSON, as a build does. `tables` is a Tabeller beside them. */
export async function read(files, { tables, ...given } = {}) {
  const settings = resolveSettings(given);
  const found = [];
  const report = (diagnostic) => found.push(diagnostic);
  const specs = [{ spec: specOf({ tables }) }];
  for (const [file, content] of Object.entries(files)) {
    specs.push(structuredClone(await readSpec(file, bytesOf(content), report)));
  }
  const spec = lowerSpecs(specs, settings, report);
  const { model, diagnostics } = buildModel(spec, settings);
  return { spec, model, own: found, diagnostics: [...found, ...diagnostics] };
}

export const messageOf = (diagnostic) => `${diagnostic.code}: ${explain(diagnostic, 'en').message}`;

/** The model of files that must give neither an error nor a draft. */
export async function modelOfFiles(files, settings) {
  const { model, diagnostics } = await read(files, settings);
  const hasDraft = [...model.mappings.values()].some(({ draft }) => draft);
  if (hasDraft || diagnostics.some(isError)) throw new Error(diagnostics.map(messageOf).join('\n'));
  return model;
}

export const fingerprints = ({ mappings }) =>
  Object.fromEntries([...mappings.values()].map(({ name, fingerprint }) => [name, fingerprint]));

export const csv = (rows, separator = ',') =>
  rows
    .map((cells) => cells.map((cell) => `"${String(cell ?? '').replaceAll('"', '""')}"`).join(separator))
    .join('\r\n');

export const fieldHeaders =
  'PartitionKey RowKey SourceTable SourceField TargetTable TargetField TargetKey SourceOperation TargetOperation'.split(
    ' ',
  );

/** The rows of one mapping, each given as source field, target field, source operations and target operations. */
export function fieldRows(name, source, target, key, rows) {
  const json = (list) => (Array.isArray(list) ? JSON.stringify({ Operations: list }) : (list ?? ''));
  return rows.map(([from, to, before, after], index) => {
    const targetKey = key && index === 0 ? JSON.stringify({ Fields: key }) : '';
    return [name, `_${from}__${to}_`, source, from, target, to, targetKey, json(before), json(after)];
  });
}
