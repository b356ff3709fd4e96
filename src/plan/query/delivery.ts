import type { Mapping } from '../../model/mapping.ts';
import { type Model, sourcesOf, stepsBehind, tableOf } from '../../model/model.ts';
import { planMapping } from './mapping.ts';
import { Planner } from './planner.ts';
import { prune } from './prune.ts';
import type { Block, Part } from './query.ts';
import { planSteps } from './steps.ts';
import { relationsToStore } from './stored.ts';

/** The rows that a mapping delivers to its load, the same for every engine. */
export interface Delivery {
  /** Each after those that it reads. */
  readonly parts: readonly Part[];
  /** The relations that are filled into temporary tables. Each of the others is read exactly once. */
  readonly stored: ReadonlySet<string>;
  /** One output for each destination column that has a rule. */
  readonly delivered: Block;
}

export function planDelivery(model: Model, mapping: Mapping): Delivery {
  const writers = stepsBehind(model, mapping);
  const sources = [...writers, mapping].flatMap(sourcesOf);
  const databases = new Set(sources.map(({ table }) => tableOf(model, table).name.database));
  const planner = new Planner(model, mapping.name, databases.size > 1);
  // Steps choose first, so that they keep their names.
  for (const writer of writers) planner.stepName(tableOf(model, writer.destination).id);
  for (const { alias } of sources) planner.names.reserve(alias);

  planSteps(planner, writers);
  const block = planMapping(planner, mapping);
  const { parts, delivered } = prune(planner.parts, block);
  return { parts, stored: relationsToStore(parts, delivered), delivered };
}
