import { blockWords, headers, sectionTitles } from '../../language/headers.ts';
import type { Localized } from '../../language/language.ts';
import type { Aspect, ItemKind } from '../../model/diff/items.ts';

export type Status = 'added' | 'removed' | 'changed' | 'renamed';

const { overview, rules, joins, checks, tables } = headers;

export const aspectWords: Readonly<Record<Aspect, Localized>> = {
  name: { da: 'Navn', en: 'Name' },
  loadType: overview.loadType,
  history: overview.history,
  status: overview.status,
  source: rules.sourceTable,
  destination: rules.destinationTable,
  filter: { da: 'Filter', en: 'Filter' },
  grouping: { da: 'Gruppering', en: 'Grouping' },
  joinType: joins.joinType,
  condition: checks.condition,
  sorting: joins.sorting,
  rule: { da: 'Regel', en: 'Rule' },
  dataType: rules.dataType,
  role: rules.role,
  level: checks.level,
  required: tables.required,
  sensitive: tables.sensitive,
  previousName: rules.previousName,
  layer: tables.layer,
  owner: overview.owner,
  prose: { da: 'Forklaring', en: 'Explanation' },
  description: overview.description,
  remarks: { da: 'Bemærkninger', en: 'Remarks' },
};

export const itemWords: Readonly<Record<ItemKind | 'mapping', Localized>> = {
  mapping: overview.name,
  flow: { da: sectionTitles.spell('overview', 'da'), en: sectionTitles.spell('overview', 'en') },
  table: tables.table,
  join: { da: 'Sekundær kilde', en: 'Secondary source' },
  virtual: { da: 'Virtuel kolonne', en: 'Virtual column' },
  column: tables.column,
  check: checks.name,
  fixedRow: { da: 'Fast række', en: 'Fixed row' },
  example: { da: blockWords.spell('example', 'da'), en: blockWords.spell('example', 'en') },
  exampleRow: { da: 'Eksempelrække', en: 'Example row' },
};

export const statusWords: Readonly<Record<Status, Localized>> = {
  added: { da: 'tilføjet', en: 'added' },
  removed: { da: 'fjernet', en: 'removed' },
  changed: { da: 'ændret', en: 'changed' },
  renamed: { da: 'omdøbt fra', en: 'renamed from' },
};

export const reviewWords = {
  same: { da: 'Ingen forskel.', en: 'No difference.' },
  before: { da: 'før', en: 'before' },
  after: { da: 'efter', en: 'after' },
  nothing: { da: 'tom', en: 'empty' },
  staleProse: {
    da: 'Formlen er ændret, men forklaringen er den samme:',
    en: 'The formula changed, but its explanation is the same:',
  },
  indirect: {
    da: 'Proceduren ændres uden en ændret regel her: det skyldes et mellemtrin, en kildes typer, rækkefølgen af joins eller en indstilling.',
    en: "The procedure changes with no changed rule here: the cause is a step, a source's types, the order of joins or a setting.",
  },
  errors: {
    before: {
      da: 'Den gamle udgave har fejl, så noget kan mangle her.',
      en: 'The old version has errors, so something may be missing here.',
    },
    after: {
      da: 'Den nye udgave har fejl, så noget kan mangle her. Kør "hovedflow check".',
      en: 'The new version has errors, so something may be missing here. Run "hovedflow check".',
    },
  },
  affected: { da: 'Påvirker', en: 'Affects' },
  rows: { da: 'kan få andre rækker', en: 'may get other rows' },
  more: { da: 'og flere:', en: 'and more:' },
  mappings: { da: 'Mappings', en: 'Mappings' },
  tables: { da: 'Kildetabeller', en: 'Source tables' },
} as const satisfies Record<string, Localized | Record<string, Localized>>;
