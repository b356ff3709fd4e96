import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { wordKey } from '../../language/text.ts';
import { isObject, type JsonObject } from '../json.ts';
import { type Action, actions, type FlowNode } from './nodes.ts';

const otherSpellings = { sfdcDigest: 'digest', sobjectDigest: 'digest', dataset: 'edgemart', sfdcRegister: 'register' };
const spellings = [
  ...Object.keys(actions).map((action) => [action, action] as const),
  ...Object.entries(otherSpellings),
];
const bySpelling = new Map(spellings.map(([spelling, action]) => [wordKey(spelling), action as Action]));

function camelCased(given: unknown): JsonObject {
  const entries = Object.entries(isObject(given) ? given : {});
  const camelCase = (key: string): string => key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(entries.map(([key, value]) => [camelCase(key), value]));
}

function parametersOf(node: JsonObject): JsonObject {
  const given = camelCased(node.parameters);
  const runtime = camelCased(given.runtime);
  return {
    ...given,
    action: node.action,
    // A .wdf file calls the alias `name` and the name `label`, and may keep row security under `runtime` alone.
    alias: given.alias ?? (/sfdc/i.test(String(node.action)) ? undefined : given.name),
    label: given.alias === undefined ? given.label : given.name,
    rowLevelSecurityFilter: given.rowLevelSecurityFilter || runtime.rowLevelSecurityFilter,
    rowLevelSharingSource: given.rowLevelSharingSource || runtime.rowLevelSharingSource,
  };
}

function inputsOf(node: JsonObject, { sources, source, left, right }: JsonObject): string[] {
  const listed = [node.sources, sources].find((list) => Array.isArray(list) && list.length > 0);
  const inputs: unknown[] = Array.isArray(listed) ? listed : [source, left, right];
  return inputs.filter((input) => typeof input === 'string' || typeof input === 'number').map(String);
}

/** One node of either spelling. */
export function readNode(name: string, node: unknown, place: Place, report: Report): FlowNode | undefined {
  if (!isObject(node) || typeof node.action !== 'string') {
    report(problem('dataflow-no-action', place, {}));
    return undefined;
  }
  const action = bySpelling.get(wordKey(node.action)) ?? 'unknown';
  const given = parametersOf(node);
  const parsed = actions[action].parameters.safeParse(given);
  for (const { path, message } of parsed.error?.issues ?? []) {
    report(problem('dataflow-parameter', place, { parameter: path.join('.'), cause: message }));
  }
  const inputs = inputsOf(node, given);
  const wanted = actions[action].inputs;
  if (wanted === 'many' ? inputs.length === 0 : wanted !== 'any' && inputs.length !== wanted) {
    const args = { action: node.action, wanted: wanted === 'many' ? '1+' : wanted, count: inputs.length };
    report(problem('dataflow-inputs', place, args));
    return undefined;
  }
  const overridesFields = /"(newName|type|defaultValue|isMultiValue|scale)":/.test(JSON.stringify(node.schema ?? ''));
  return parsed.success ? ({ name, action, inputs, parameters: parsed.data, overridesFields } as FlowNode) : undefined;
}
