import type { Entries } from '../entry.ts';

export const projectEntries = {
  'file-unreadable': {
    severity: 'error',
    en: ['The file could not be read ({cause}).', 'Check that it is there, and that no program has locked it.'],
    da: ['Filen kunne ikke læses ({cause}).', 'Kontrollér, at den findes, og at intet program har låst den.'],
  },
} as const satisfies Entries;
