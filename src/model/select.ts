import { UsageError } from '../diagnostics/usage-error.ts';
import { nameKey, nearest } from '../language/text.ts';
import type { Mapping } from './mapping.ts';
import { type Model, mappingOf, sourcesOf, tableOf } from './model.ts';

/** The mappings that fill the tables which `mapping` reads. */
export function feedersOf(model: Model, mapping: Mapping): Mapping[] {
  const names = sourcesOf(mapping).flatMap((source) => tableOf(model, source.table).writers);
  return names.filter((name) => name !== mapping.name).map((name) => mappingOf(model, name));
}

function readersOf(model: Model, { destination }: Mapping): Mapping[] {
  return destination === undefined ? [] : tableOf(model, destination).readers.map((name) => mappingOf(model, name));
}

function reachedFrom(start: readonly Mapping[], next: (mapping: Mapping) => Mapping[]): Set<Mapping> {
  const reached = new Set(start);
  for (const mapping of reached) for (const other of next(mapping)) reached.add(other);
  return reached;
}

/** The mapping of that name, or else those that load into the layer of that name. */
function named(model: Model, name: string): Mapping[] {
  const all = [...model.mappings.values()];
  const own = all.filter((mapping) => nameKey(mapping.name) === nameKey(name));
  if (own.length > 0 || name === '') return own;
  return all.filter(({ destination }) => destination && nameKey(tableOf(model, destination).layer) === nameKey(name));
}

function selected(model: Model, selector: string): Mapping[] {
  // A name may itself begin or end with a plus.
  const literal = named(model, selector);
  if (literal.length > 0) return literal;
  const name = selector.replace(/^\+|\+$/g, '');
  const start = named(model, name);
  if (start.length === 0) {
    const suggestion = nearest(name, [
      ...model.mappings.keys(),
      ...[...model.tables.values()].map(({ layer }) => layer),
    ]);
    throw new UsageError(
      `No mapping or layer is named '${name}'.${suggestion ? ` Did you mean '${suggestion}'?` : ''}`,
    );
  }
  return [
    ...(selector.startsWith('+') ? reachedFrom(start, (mapping) => feedersOf(model, mapping)) : []),
    ...(selector.endsWith('+') ? reachedFrom(start, (mapping) => readersOf(model, mapping)) : []),
  ];
}

/**
 * The mappings that selectors name, in dependency order, with any drafts and steps among them. A selector is a mapping
 * or a layer; `+name` adds what it depends on, and `name+` what depends on it. No selectors give all.
 */
export function selectMappings(model: Model, selectors: readonly string[] = []): Mapping[] {
  const chosen = new Set(selectors.flatMap((selector) => selected(model, selector)));
  return [...model.mappings.values()].filter((mapping) => selectors.length === 0 || chosen.has(mapping));
}
