import { isObject, type JsonObject, parseJson } from '../json.ts';
import { limits } from './limits.ts';

const wrappers = ['workflowDefinition', 'nodes', 'definition', 'recipeDefinition', 'result'];

function isNode(value: unknown): value is JsonObject {
  return isObject(value) && typeof value.action === 'string';
}

/** The object that holds the nodes, inside whatever the exporting tool wrapped it in. */
export function findNodes(value: unknown, depth = 0): JsonObject | undefined {
  if (depth > limits.nesting) return undefined;
  if (typeof value === 'string') {
    const parsed = parseJson(value);
    return 'value' in parsed ? findNodes(parsed.value, depth + 1) : undefined;
  }
  if (isObject(value) && Object.values(value).some(isNode)) return value;
  const wrapped = isObject(value) ? wrappers.map((key) => value[key]) : [];
  for (const inner of Array.isArray(value) ? value : wrapped) {
    const nodes = findNodes(inner, depth + 1);
    if (nodes !== undefined) return nodes;
  }
  return undefined;
}

/** Of JSON without nodes: it is empty, has a wrapper, or has entries with parameters and no action. */
export function looksLikeDataflow(value: JsonObject): boolean {
  const entries = Object.entries(value);
  const isNodeLike = (inner: unknown): boolean => isObject(inner) && 'parameters' in inner;
  return entries.length === 0 || entries.some(([key, inner]) => wrappers.includes(key) || isNodeLike(inner));
}

export function nestsTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= limits.nesting || Object.values(value).some((inner) => nestsTooDeep(inner, depth + 1));
}

/** A recipe looks like a dataflow, but its `save` nodes belong to another language. */
export function recipeOutputs(nodes: JsonObject): { node: string; alias: string }[] {
  return Object.entries(nodes).flatMap(([node, value]) => {
    if (!isNode(value) || value.action !== 'save') return [];
    const dataset = isObject(value.parameters) && isObject(value.parameters.dataset) ? value.parameters.dataset : {};
    return [{ node, alias: typeof dataset.name === 'string' ? dataset.name : node }];
  });
}
