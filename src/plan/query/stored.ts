import { nameKey } from '../../language/text.ts';
import { costLimit, costOf } from './cost.ts';
import type { ColumnNode } from './nodes.ts';
import { type Block, blocksOf, type Part, readingsOf, relationsRead } from './query.ts';

/** Optimisers give up on a statement that reads too much, and parsers on one that is nested too deeply. */
const readingLimit = 24;

interface Weight {
  readonly costs: ReadonlyMap<string, number>;
  readonly readings: number;
}

/** The names of the relations to fill into temporary tables. Each of the others is written where it is read. */
export function relationsToStore(parts: readonly Part[], delivered: Block): Set<string> {
  const stored = new Set<string>();
  const read = new Set<string>();
  for (const name of relationsRead([...parts.flatMap(blocksOf), delivered])) (read.has(name) ? stored : read).add(name);

  const inline = new Map<string, Weight>();
  for (const part of parts) {
    if (part.kind !== 'relation' || stored.has(part.name)) continue;
    const weight = weigh(part.branches, inline);
    const heavy = weight.readings > readingLimit || [...weight.costs.values()].some((cost) => cost > costLimit);
    if (heavy || part.recursive) stored.add(part.name);
    else inline.set(part.name, weight);
  }
  return stored;
}

function weigh(branches: readonly Block[], inline: ReadonlyMap<string, Weight>): Weight {
  const costs = new Map<string, number>();
  let readings = 0;
  for (const block of branches) {
    const byAlias = new Map<string, ReadonlyMap<string, number>>();
    const costOfColumn = ({ source, name }: ColumnNode) => byAlias.get(source)?.get(nameKey(name)) ?? 0;
    for (const { input, alias } of readingsOf(block)) {
      const below = input.kind === 'relation' ? inline.get(input.name) : undefined;
      readings += 1 + (below?.readings ?? 0);
      if (below !== undefined) byAlias.set(alias, below.costs);
    }
    for (const binding of block.attachments.filter((attachment) => attachment.kind === 'binding')) {
      byAlias.set(binding.alias, new Map([[nameKey(binding.name), costOf(binding.value, costOfColumn)]]));
    }
    for (const { name, value } of block.outputs) {
      costs.set(nameKey(name), Math.max(costs.get(nameKey(name)) ?? 0, costOf(value, costOfColumn)));
    }
  }
  return { costs, readings };
}
