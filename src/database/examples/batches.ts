import type { Mapping } from '../../model/mapping.ts';
import { type Model, sourcesOf, stepsBehind, tableOf } from '../../model/model.ts';
import type { Table, TableId, TableName } from '../../model/table.ts';
import { versionedBy } from '../../plan/query/history.ts';

/** Mappings that can be deployed together, in a model that holds only what their examples need. */
export interface Batch {
  readonly model: Model;
  readonly tested: readonly Mapping[];
}

interface Group {
  readonly tested: Mapping[];
  readonly destinations: Set<TableId | undefined>;
  readonly tables: Set<TableId>;
}

/** The mapping's own tables, those of its steps and examples, and those that untyped columns take their types from. */
export function tablesBehind(model: Model, mapping: Mapping): Table[] {
  const ids = new Set<TableId>();
  for (const member of [...stepsBehind(model, mapping), mapping]) {
    for (const { table } of sourcesOf(member)) ids.add(table);
    ids.add(tableOf(model, member.destination).id);
  }
  for (const { given } of mapping.examples.flatMap(({ rounds }) => rounds))
    for (const { table } of given) ids.add(table);
  for (const id of ids) for (const { typeFrom } of tableOf(model, id).columns) if (typeFrom) ids.add(typeFrom.table);
  return [...ids].map((id) => tableOf(model, id));
}

/** A table that one mapping loads has keys and required columns, which another's given rows should not have to fill. */
export function batchesOf(model: Model, mappings: readonly Mapping[]): Batch[] {
  const groups: Group[] = [];
  for (const mapping of mappings) {
    const ids = tablesBehind(model, mapping).map(({ id }) => id);
    const destination = tableOf(model, mapping.destination).id;
    let group = groups.find(
      ({ tables, destinations }) => !tables.has(destination) && !ids.some((id) => destinations.has(id)),
    );
    if (group === undefined) {
      group = { tested: [], destinations: new Set(), tables: new Set() };
      groups.push(group);
    }
    group.tested.push(mapping);
    group.destinations.add(destination);
    for (const id of ids) group.tables.add(id);
  }
  return groups.map((group) => ({ model: narrowed(model, group), tested: group.tested }));
}

/** A name in another database would reach a real table, so that database becomes part of the schema's name. */
function inScratch({ database, schema, name }: TableName): TableName {
  return { schema: database === undefined ? schema : `${database}.${schema}`, name };
}

function narrowed(model: Model, { tested, destinations, tables }: Group): Model {
  const kept = new Set(tested.flatMap((mapping) => [...stepsBehind(model, mapping), mapping]).map(({ name }) => name));
  const isKept = (name: string): boolean => kept.has(name);
  const narrow = (table: Table): Table => {
    const name = inScratch(table.name);
    const common = { ...table, name, writers: table.writers.filter(isKept), readers: table.readers.filter(isKept) };
    if (table.kind === 'step' || destinations.has(table.id)) return common;
    return { ...common, kind: 'source', deployed: false, key: versionedBy(model, table) };
  };
  return {
    ...model,
    tables: new Map([...tables].map((id) => [id, narrow(tableOf(model, id))])),
    mappings: new Map([...model.mappings].filter(([name]) => isKept(name))),
  };
}
