import type { Model } from '../model/model.ts';
import type { TableId } from '../model/table.ts';
import { once } from '../shared/memo.ts';
import type { Node } from './column-graph.ts';

export const mostOrigins = 8;

/** Finds where a column's chains begin, however long they are. Beyond `mostOrigins` it gives one more, as a sign. */
export function originFinder(model: Model): (start: Node) => readonly Node[] {
  const ranks = once(
    () =>
      new Map<TableId | undefined, number>(
        [...model.mappings.values()].map((mapping, index) => [mapping.destination, index]),
      ),
  );
  const rankOf = (node: Node): number => ranks().get(node.table.id) ?? -1;
  // Only tables that are loaded earlier count, since a mapping that reads its own destination makes a circle.
  const inputsOf = (node: Node): Node[] =>
    node.rules.flatMap((rule) => rule.inputs).filter((input) => rankOf(input) < rankOf(node));
  const known = new Map<Node, readonly Node[]>();

  return (start) => {
    // Not recursive, since a chain may be thousands of mappings long.
    const pending = [start];
    for (let node = pending.at(-1); node !== undefined; node = pending.at(-1)) {
      const inputs = inputsOf(node);
      const unknown = inputs.filter((input) => !known.has(input));
      if (unknown.length > 0) {
        pending.push(...unknown);
        continue;
      }
      const origins = new Set(inputs.flatMap((input) => known.get(input) ?? []));
      known.set(node, inputs.length === 0 ? [node] : [...origins].slice(0, mostOrigins + 1));
      pending.pop();
    }
    return known.get(start) ?? [];
  };
}
