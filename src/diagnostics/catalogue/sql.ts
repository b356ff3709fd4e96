import type { Entries } from '../entry.ts';

export const sqlEntries = {} as const satisfies Entries;
