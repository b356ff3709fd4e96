import type { Localized } from '../../language/language.ts';

export const words = {
  withheld: {
    da: 'databasens besked vises ikke, fordi den kan citere en følsom værdi.',
    en: "the database's message is not shown, because it may quote a sensitive value.",
  },
  expected: { da: 'forventet', en: 'expected' },
  found: { da: 'fundet', en: 'found' },
  missing: { da: 'mangler', en: 'missing' },
  surplus: { da: 'uventet', en: 'unexpected' },
  cell: { da: 'Celle', en: 'Cell' },
  passed: { da: 'bestået', en: 'passed' },
  failed: { da: 'fejlet', en: 'failed' },
  skipped: { da: 'ikke kørt', en: 'not run' },
  examples: { da: 'Eksempler på', en: 'Examples on' },
  embedded: { da: 'den indbyggede database', en: 'the embedded engine' },
  preparing: { da: 'Gør en midlertidig database klar…', en: 'Preparing a scratch database…' },
  none: {
    da: 'Der er ingen eksempler at køre. Skriv Eksempel, Givet og Forventet under en mapping.',
    en: 'There are no examples to run. Write Example, Given and Expected below a mapping.',
  },
} as const satisfies Readonly<Record<string, Localized>>;
