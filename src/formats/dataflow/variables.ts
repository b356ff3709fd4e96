import { isObject } from '../json.ts';
import type { FlowNode } from './nodes.ts';

/** What stands in for a variable without a value, so that a draft still has readable names. */
function placeholder(variable: string): string {
  const dataset = /^App\.(?:Datasets|EdgeMarts)\.([^.]+)\./.exec(variable)?.[1];
  return (dataset ?? variable.slice(variable.lastIndexOf('.') + 1)).replace(/\W+/g, '_') || '_';
}

/** The node with its `${…}` variables filled in, and those that have no value. */
export function fillVariables(
  node: FlowNode,
  variables: Readonly<Record<string, string>>,
): { node: FlowNode; unset: string[] } {
  const unset = new Set<string>();
  const fillText = (text: string): string =>
    text.replace(/\$\{([^{}]*)\}/g, (_, written: string) => {
      const variable = written.trim();
      if (Object.hasOwn(variables, variable)) return variables[variable] ?? '';
      unset.add(variable);
      return placeholder(variable);
    });
  const fill = (value: unknown): unknown => {
    if (typeof value === 'string') return fillText(value);
    if (Array.isArray(value)) return value.map(fill);
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [fillText(key), fill(inner)]));
  };
  return { node: { ...node, parameters: fill(node.parameters) } as FlowNode, unset: [...unset] };
}
