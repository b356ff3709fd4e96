import type { Entries } from '../entry.ts';

export const examplesEntries = {
  'example-differs': {
    severity: 'error',
    en: ['{table} does not hold the expected rows.', 'Correct the rule, or the expectation if the rule is right.'],
    da: ['{table} indeholder ikke de forventede rækker.', 'Ret reglen, eller forventningen, hvis reglen er rigtig.'],
  },
  'example-load-failed': {
    severity: 'error',
    en: ['The load failed: {cause}', 'Correct the given rows or the mapping.'],
    da: ['Indlæsningen mislykkedes: {cause}', 'Ret de givne rækker eller mappingen.'],
  },
  'example-rows-refused': {
    severity: 'error',
    en: [
      '{table} cannot hold the given rows: {cause}',
      'Give each row its key, once, and a value in every required column.',
    ],
    da: [
      '{table} kan ikke rumme de givne rækker: {cause}',
      'Giv hver række sin nøgle, én gang, og en værdi i alle påkrævede kolonner.',
    ],
  },
  'example-needs-function': {
    severity: 'warning',
    en: [
      'The example was not run: the mapping calls {name}, which only your own database has.',
      'Write the function as a formula, or test this mapping in your own database.',
    ],
    da: [
      'Eksemplet blev ikke kørt: mappingen kalder {name}, som kun findes i jeres egen database.',
      'Skriv funktionen som en formel, eller test mappingen i jeres egen database.',
    ],
  },
  'example-in-draft': {
    severity: 'warning',
    en: ['The example was not run: a draft has no procedure.', 'Clear Status when the mapping is ready.'],
    da: ['Eksemplet blev ikke kørt: en kladde har ingen procedure.', 'Ryd Status, når mappingen er klar.'],
  },
} as const satisfies Entries;
