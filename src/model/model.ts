import type { Language } from '../language/language.ts';
import { nameKey } from '../language/text.ts';
import type { Settings } from '../settings/settings.ts';
import type { Mapping, Source } from './mapping.ts';
import type { Column, Table, TableId } from './table.ts';

export interface Model {
  readonly settings: Settings;
  readonly language: Language;
  readonly tables: ReadonlyMap<TableId, Table>;
  /** By name, in dependency order: each after the mappings that fill what it reads. */
  readonly mappings: ReadonlyMap<string, Mapping>;
}

/** For lookups that the checks have already guaranteed. */
export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The model lacks ${what}`);
  return value;
}

export function tableOf(model: Pick<Model, 'tables'>, id: TableId | undefined): Table {
  return present(id === undefined ? undefined : model.tables.get(id), `the table ${id}`);
}

export function mappingOf(model: Pick<Model, 'mappings'>, name: string): Mapping {
  return present(model.mappings.get(name), `the mapping ${name}`);
}

const columnIndexes = new WeakMap<Table, ReadonlyMap<string, Column>>();

export function findColumn(table: Table, name: string): Column | undefined {
  let index = columnIndexes.get(table);
  if (index === undefined) {
    index = new Map(table.columns.map((column) => [nameKey(column.name), column]));
    columnIndexes.set(table, index);
  }
  return index.get(nameKey(name));
}

export function columnOf(table: Table, name: string): Column {
  return present(findColumn(table, name), `the column ${name} of ${table.id}`);
}

export function sourcesOf(mapping: Pick<Mapping, 'primary' | 'joins'>): Source[] {
  const joined = mapping.joins.map((join) => join.source);
  return mapping.primary === undefined ? joined : [mapping.primary, ...joined];
}

export function hasProcedure(mapping: Mapping): boolean {
  return !mapping.draft && mapping.load.type !== 'step';
}

/** The mappings that fill the steps which `mapping` reads, at any depth, each after those that it needs. */
export function stepsBehind(model: Pick<Model, 'tables' | 'mappings'>, mapping: Mapping): Mapping[] {
  const steps: Mapping[] = [];
  const seen = new Set<TableId>();
  const visit = (reader: Mapping): void => {
    for (const source of sourcesOf(reader)) {
      const table = tableOf(model, source.table);
      if (table.kind !== 'step' || seen.has(table.id)) continue;
      seen.add(table.id);
      for (const writer of table.writers.map((name) => mappingOf(model, name))) {
        visit(writer);
        steps.push(writer);
      }
    }
  };
  visit(mapping);
  return steps;
}
