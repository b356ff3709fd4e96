import type { Place } from '../../diagnostics/place.ts';
import { answers, checkLevels, joinTypes, loadTypes, roles, statuses } from '../../language/keywords.ts';
import { nameKey } from '../../language/text.ts';
import { printFormula } from '../../rules/print.ts';
import type { Expr, Reference } from '../../rules/tree.ts';
import { printType } from '../../rules/types.ts';
import type { ColumnRule, Join, Mapping, Rule } from '../mapping.ts';
import { findColumn, type Model } from '../model.ts';
import type { Column, Table, TableId } from '../table.ts';
import { printTableName } from '../table-name.ts';

export type ItemKind =
  'flow' | 'table' | 'join' | 'virtual' | 'column' | 'check' | 'fixedRow' | 'example' | 'exampleRow';

export type Aspect =
  | 'name'
  | 'loadType'
  | 'history'
  | 'status'
  | 'source'
  | 'destination'
  | 'filter'
  | 'grouping'
  | 'joinType'
  | 'condition'
  | 'sorting'
  | 'rule'
  | 'dataType'
  | 'role'
  | 'level'
  | 'required'
  | 'sensitive'
  | 'previousName'
  | 'layer'
  | 'owner'
  | 'prose'
  | 'description'
  | 'remarks';

export interface Value {
  /** As a reviewer sees it. */
  readonly text: string;
  /** The same for two spellings of one formula. */
  readonly canonical?: string | undefined;
  /** What can be said in words. */
  readonly meaning?: { readonly expr: Expr } | { readonly condition: Expr } | { readonly join: Join } | undefined;
}

/** A part of a mapping or a table that a review speaks of. */
export interface Item {
  readonly kind: ItemKind;
  readonly name: string;
  /** What pairs it with its other version. It may hold sensitive values, and is never shown. */
  readonly key: string;
  readonly place?: Place | undefined;
  readonly aspects: Readonly<Partial<Record<Aspect, Value | undefined>>>;
}

const plain = (text: string | undefined): Value | undefined => (text ? { text } : undefined);

export function tableLabel(model: Model, id: TableId | undefined): string | undefined {
  const table = id === undefined ? undefined : model.tables.get(id);
  return table && printTableName(table.name);
}

function columnAspects(column: Column | undefined, { language }: Model): Item['aspects'] {
  const yes = (holds: boolean | undefined): Value | undefined => plain(holds ? answers.spell('yes', language) : '');
  return {
    dataType: plain(column?.type && printType(column.type)),
    required: yes(column?.required),
    sensitive: yes(column?.sensitive),
    previousName: plain(column?.previousName),
    description: plain(column?.description),
  };
}

export function tableItems(table: Table, model: Model): Item[] {
  const aspects = { layer: plain(table.layer), description: plain(table.description) };
  const columns = table.columns.map((column): Item => {
    const { name, place } = column;
    return { kind: 'column', name, key: nameKey(name), place, aspects: columnAspects(column, model) };
  });
  // A column that is only listed is the business of the mapping that lists it.
  const declared = columns.filter((item) => Object.values(item.aspects).some(Boolean));
  return [{ kind: 'table', name: '', key: '', aspects }, ...declared];
}

export function mappingItems(mapping: Mapping, model: Model): Item[] {
  const { language } = model;
  const destination = model.tables.get(mapping.destination ?? '');
  // Without the primary source's name, so that moving to another table is one change and not one in every rule.
  const nameOf = (used: Reference): string[] =>
    used.kind === 'virtual' || used.source === '' || used.source === mapping.primary?.alias
      ? [used.name]
      : [used.source, used.name];
  const print = ({ expr, text }: Rule): string => (expr ? printFormula(expr, nameOf) : text);
  const formula = (rule: Rule | undefined, want: 'expr' | 'condition'): Value | undefined => {
    if (rule?.expr === undefined) return plain(rule?.text);
    const meaning = want === 'expr' ? { expr: rule.expr } : { condition: rule.expr };
    return { text: rule.text, canonical: print(rule), meaning };
  };
  const ruleOf = ({ rule, direct, source }: ColumnRule): Value | undefined =>
    direct && rule
      ? { text: rule.expr ? print(rule) : source.column, canonical: rule.expr && print(rule) }
      : formula(rule, 'expr');
  const remarks = (own: Mapping['remarks']): Value | undefined =>
    plain(
      Object.entries(own)
        .map(([header, text]) => `${header}: ${text}`)
        .sort()
        .join('; '),
    );
  const item = (kind: ItemKind, name: string, place: Place, aspects: Item['aspects']): Item => ({
    kind,
    name,
    key: nameKey(name),
    place,
    aspects,
  });

  const { load, groupBy } = mapping;
  const flow = item('flow', '', mapping.place, {
    name: plain(mapping.name),
    loadType: plain(load.type && loadTypes.spell(load.type, language)),
    history: plain(answers.spell(load.history ? 'yes' : 'no', language)),
    status: plain(statuses.spell(mapping.draft ? 'draft' : 'ready', language)),
    source: plain(tableLabel(model, mapping.primary?.table)),
    destination: plain(tableLabel(model, mapping.destination)),
    layer: plain(destination?.layer),
    filter: formula(mapping.filter, 'condition'),
    grouping: groupBy && { text: `(${groupBy.map(print).sort().join(', ')})` },
    owner: plain(mapping.owner),
    description: plain([mapping.description, destination?.description].filter(Boolean).join(' ')),
    remarks: remarks(mapping.remarks),
  });
  const joins = mapping.joins.map((join) => {
    const conditions = join.conditions.map(print);
    const sorting = join.sorting.map(
      ({ value, descending }) => printFormula(value, nameOf) + (descending ? ' DESC' : ''),
    );
    return item('join', join.source.alias, join.place, {
      source: plain(tableLabel(model, join.source.table)),
      joinType: plain(joinTypes.spell(join.type, language)),
      condition: { text: conditions.join(' AND '), canonical: conditions.toSorted().join('\n'), meaning: { join } },
      sorting: plain(sorting.join(', ')),
    });
  });
  const virtuals = mapping.virtuals.map(({ name, rule, prose }) =>
    item('virtual', name, rule.place, { rule: formula(rule, 'expr'), prose: plain(prose) }),
  );
  const columns = mapping.columns.map((column) =>
    item('column', column.name, column.rule?.place ?? column.place, {
      rule: ruleOf(column),
      role: plain(
        roles.ids
          .filter((id) => column.roles.includes(id))
          .map((id) => roles.spell(id, language))
          .join(', '),
      ),
      ...columnAspects(destination && findColumn(destination, column.name), model),
      prose: plain(column.prose),
      remarks: remarks(column.remarks),
    }),
  );
  const checks = mapping.checks.map(({ name, condition, level }) =>
    item('check', name, condition.place, {
      condition: formula(condition, 'condition'),
      level: plain(checkLevels.spell(level, language)),
    }),
  );
  return [flow, ...joins, ...virtuals, ...columns, ...checks];
}
