import type { Entries } from '../entry.ts';

export const queryEntries = {
  'condition-too-large': {
    severity: 'error',
    en: [
      'With its virtual columns written out, the condition has more than {limit} parts.',
      'Simplify the virtual columns that read a validity column or both sides of the join.',
    ],
    da: [
      'Med de virtuelle kolonner skrevet ud har betingelsen mere end {limit} dele.',
      'Forenkl de virtuelle kolonner, der læser en gyldighedskolonne eller begge sider af joinet.',
    ],
  },
} as const satisfies Entries;
