import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { byText, nearest } from '../../language/text.ts';
import { decodeText } from '../../sheets/decode.ts';
import { isObject, type JsonObject, parseJson } from '../json.ts';
import { inLayers } from './layers.ts';
import { limits } from './limits.ts';
import type { Dataflow, FlowNode } from './nodes.ts';
import { readNode } from './read-node.ts';
import { findNodes, looksLikeDataflow, nestsTooDeep, recipeOutputs } from './unwrap.ts';

const jsonStart = /^[ \t]*\{/m;

/** Whether a .txt file holds a dataflow, alone or among prose. */
export function holdsDataflow(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  return jsonStart.test(text) && /"action"\s*:/.test(text) && /"parameters"\s*:/.test(text);
}

function readJson(file: string, text: string, report: Report): { value: unknown } | undefined {
  const amongProse = /\.txt$/i.test(file);
  const start = amongProse ? Math.max(0, text.search(jsonStart)) : 0;
  const parsed = parseJson(text.slice(start, amongProse ? text.lastIndexOf('}') + 1 : undefined));
  if ('value' in parsed) return parsed;
  const line = parsed.offset === undefined ? undefined : text.slice(0, start + parsed.offset).split('\n').length;
  const where = line === undefined ? '' : { da: ` i linje ${line}`, en: ` in line ${line}` };
  report(problem('dataflow-json', { file }, { where, cause: parsed.fault }));
  return undefined;
}

/** The nodes with each after its inputs, in an order that does not depend on the file's. */
function inOrder(file: string, nodes: readonly FlowNode[], report: Report): FlowNode[] | undefined {
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const sorted = nodes.toSorted((a, b) => byText(a.name, b.name));
  const { layers, stuck } = inLayers(sorted, (node) => node.inputs.flatMap((input) => byName.get(input) ?? []));
  const [tooDeep] = layers[limits.chain] ?? [];
  if (stuck.length > 0) report(problem('dataflow-circle', { file, node: nodeInCircle(stuck) }, {}));
  else if (tooDeep) report(problem('dataflow-chain-too-long', { file, node: tooDeep.name }, { limit: limits.chain }));
  else return layers.flat();
  return undefined;
}

function nodeInCircle(waiting: readonly FlowNode[]): string {
  const inputs = new Map(waiting.map((node) => [node.name, node.inputs]));
  const seen = new Set<string>();
  let name = waiting[0]?.name;
  while (name !== undefined && !seen.has(name)) {
    seen.add(name);
    name = inputs.get(name)?.find((input) => inputs.has(input));
  }
  return name ?? '';
}

function readNodes(file: string, given: JsonObject, report: Report): FlowNode[] | undefined {
  // Salesforce's own templates keep comments as text beside the nodes.
  const entries = Object.entries(given).filter(([, node]) => typeof node !== 'string');
  const names = new Set(entries.map(([name]) => name));
  if (names.size > limits.nodes) {
    report(problem('dataflow-too-many-nodes', { file }, { count: names.size, limit: limits.nodes }));
    return undefined;
  }
  const nodes = entries.flatMap(([name, value]) => {
    const place = { file, node: name };
    const node = readNode(name, value, place, report);
    const missing = node?.inputs.filter((input) => !names.has(input)) ?? [];
    for (const input of missing) {
      report(problem('dataflow-node-unknown', place, { name: input }, { suggestion: nearest(input, names) }));
    }
    return node === undefined || missing.length > 0 ? [] : [node];
  });
  return nodes.length === names.size ? inOrder(file, nodes, report) : undefined;
}

export function readDataflow(file: string, bytes: Uint8Array, report: Report): Dataflow | undefined {
  if (bytes.length > limits.megabytes * 2 ** 20) {
    report(problem('dataflow-too-large', { file }, { limit: limits.megabytes }));
    return undefined;
  }
  const json = readJson(file, decodeText(bytes), report);
  if (json === undefined) return undefined;
  const given = findNodes(json.value);
  if (given === undefined) {
    // A folder of specs may hold other JSON, such as a configuration.
    const isOther = /\.json$/i.test(file) && isObject(json.value) && !looksLikeDataflow(json.value);
    if (!isOther) report(problem('dataflow-no-nodes', { file }, {}));
    return undefined;
  }
  if (nestsTooDeep(given)) {
    report(problem('dataflow-json-too-deep', { file }, { limit: limits.nesting }));
    return undefined;
  }
  const outputs = recipeOutputs(given);
  if (outputs.length > 0) return { file, nodes: [], recipeOutputs: outputs };
  const nodes = readNodes(file, given, report);
  if (nodes === undefined) return undefined;
  if (nodes.some((node) => node.action === 'register')) return { file, nodes, recipeOutputs: [] };
  report(problem('dataflow-no-register', { file }, {}));
  return undefined;
}
