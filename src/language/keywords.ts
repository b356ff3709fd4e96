import type { Language, Localized } from './language.ts';
import { wordKey } from './text.ts';

type Spellings = Localized & { readonly also?: readonly string[] };

/** A closed set of words that analysts write in a cell, in either language. */
export interface Keywords<Id extends string> {
  readonly ids: readonly Id[];
  read(text: string): Id | undefined;
  spell(id: Id, language: Language): string;
}

export function keywords<Id extends string>(table: Readonly<Record<Id, Spellings>>): Keywords<Id> {
  const ids = Object.keys(table) as Id[];
  const bySpelling = new Map<string, Id>();
  for (const id of ids) {
    const { da, en, also = [] } = table[id];
    for (const spelling of [da, en, ...also]) bySpelling.set(wordKey(spelling), id);
  }
  return { ids, read: (text) => bySpelling.get(wordKey(text)), spell: (id, language) => table[id][language] };
}

type IdOf<K> = K extends Keywords<infer Id> ? Id : never;

export const loadTypes = keywords({
  full: { da: 'Full Load', en: 'Full Load', also: ['Full'] },
  semiFull: { da: 'Semi Full Load', en: 'Semi Full Load', also: ['Semi Full'] },
  dynamicFull: { da: 'Dynamisk Full Load', en: 'Dynamic Full Load', also: ['Dynamisk Full', 'Dynamic Full'] },
  delta: { da: 'Delta Load', en: 'Delta Load', also: ['Delta'] },
  append: { da: 'Append', en: 'Append', also: ['Append Load'] },
  step: { da: 'Mellemtrin', en: 'Step', also: ['Intermediate step'] },
});
export type LoadType = IdOf<typeof loadTypes>;

export const roles = keywords({
  key: { da: 'Nøgle', en: 'Key', also: ['Business key', 'Natural key', 'Forretningsnøgle'] },
  surrogateKey: { da: 'Surrogatnøgle', en: 'Surrogate key' },
  period: { da: 'Periode', en: 'Period' },
  slice: { da: 'Udsnit', en: 'Slice' },
  watermark: { da: 'Vandmærke', en: 'Watermark' },
  deleted: { da: 'Slettet', en: 'Deleted' },
  overwrite: { da: 'Overskriv', en: 'Overwrite' },
  validFrom: { da: 'GyldigFra', en: 'ValidFrom' },
});
export type Role = IdOf<typeof roles>;

export const joinTypes = keywords({
  lookup: { da: 'Lookup', en: 'Lookup' },
  lookupFirst: { da: 'Lookup (første)', en: 'Lookup (first)', also: ['Lookup first', 'Lookup første'] },
  left: { da: 'Left outer join', en: 'Left outer join', also: ['Left join', 'Left outer', 'Left'] },
  inner: { da: 'Inner join', en: 'Inner join', also: ['Inner'] },
});
export type JoinType = IdOf<typeof joinTypes>;

export const answers = keywords({
  yes: { da: 'Ja', en: 'Yes', also: ['TRUE', 'SAND', 'x', '1', 'J', 'Y'] },
  no: { da: 'Nej', en: 'No', also: ['FALSE', 'FALSK', '0', 'N'] },
});

export const statuses = keywords({
  draft: { da: 'Kladde', en: 'Draft' },
  ready: { da: 'Klar', en: 'Ready', also: ['Godkendt', 'Approved', 'Aktiv', 'Active', 'Færdig', 'Done'] },
});

export const checkLevels = keywords({
  error: { da: 'Fejl', en: 'Error' },
  warning: { da: 'Advarsel', en: 'Warning' },
});
export type CheckLevel = IdOf<typeof checkLevels>;

export const directRule = keywords({
  direct: {
    da: 'Værdien overføres direkte',
    en: 'Direct',
    also: [
      'Værdien overføres direkte.',
      'Direkte',
      'Direct move',
      'Direct copy',
      'The value is transferred directly',
      '1:1',
    ],
  },
});
