import type { Entries } from '../entry.ts';

export const sheetsEntries = {} as const satisfies Entries;
