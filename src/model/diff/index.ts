import { nameKey } from '../../language/text.ts';
import type { Mapping } from '../mapping.ts';
import type { Model } from '../model.ts';
import type { Table } from '../table.ts';
import { printTableName } from '../table-name.ts';
import { type Affected, changesData, columnsChanged, downstreamOf, effectOf } from './affected.ts';
import { type Change, changesBetween, paired, type Versions } from './changes.ts';
import { type Item, mappingItems, tableItems } from './items.ts';
import { hiddenColumns, rowItems } from './row-items.ts';

interface Part {
  readonly name: string;
  readonly changes: readonly Change[];
  readonly affected: readonly Affected[];
}

export interface MappingDiff extends Part, Versions<Mapping> {
  /** Its fingerprint changed with nothing of its own: a step, a source's type, the order of joins or a setting did it. */
  readonly isIndirect: boolean;
}

export interface TableDiff extends Part, Versions<Table> {}

export interface ModelDiff {
  readonly mappings: readonly MappingDiff[];
  /** Source tables. A destination's columns are told under the mappings that fill them. */
  readonly tables: readonly TableDiff[];
}

/**
 * What changed in meaning and in words. Places, order and the spelling of formulas do not count.
 * What one of the `others` calls sensitive is hidden too.
 */
export function diffModels(old: Model, current: Model, others: readonly Model[] = []): ModelDiff {
  const downstream = downstreamOf(old, current);
  const isHidden = hiddenColumns(old, current, others);
  const itemsOf = (mapping: Mapping | undefined, model: Model): Item[] =>
    mapping ? [...mappingItems(mapping, model), ...rowItems(mapping, model, isHidden)] : [];
  const isRenamed = (a: Mapping, b: Mapping): boolean =>
    a.destination !== undefined && a.destination === b.destination && a.primary?.table === b.primary?.table;

  const pairs = paired(
    [...old.mappings.values()],
    [...current.mappings.values()],
    ({ name }) => nameKey(name),
    isRenamed,
  );
  const mappings = pairs.flatMap(({ before, after }): MappingDiff[] => {
    const name = (after ?? before)?.name ?? '';
    const changes = changesBetween(itemsOf(before, old), itemsOf(after, current));
    const isIndirect =
      before?.fingerprint !== after?.fingerprint && before?.name === name && !changes.some(changesData);
    if (changes.length === 0 && !isIndirect) return [];
    const effects = [before, after].flatMap((mapping) => (mapping ? effectOf(mapping, changes) : []));
    return [{ name, before, after, changes, isIndirect, affected: downstream(effects, name) }];
  });

  const tablePairs = paired([...old.tables.values()], [...current.tables.values()], ({ id }) => id);
  const tables = tablePairs.flatMap(({ before, after }): TableDiff[] => {
    const table = after ?? before;
    if (table === undefined || [before, after].some((each) => each !== undefined && each.kind !== 'source')) return [];
    const changes = changesBetween(before ? tableItems(before, old) : [], after ? tableItems(after, current) : []);
    // A table that is only named comes and goes with the mapping that reads it.
    const isOnlyNamed = (before === undefined || after === undefined) && changes.length === 1;
    if (changes.length === 0 || isOnlyNamed) return [];
    const columns = before === undefined ? [] : columnsChanged(changes);
    return [
      {
        name: printTableName(table.name),
        before,
        after,
        changes,
        affected: downstream([{ table: table.id, rows: false, columns }]),
      },
    ];
  });
  return { mappings, tables };
}
