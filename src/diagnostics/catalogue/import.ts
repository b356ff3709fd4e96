import type { Entries } from '../entry.ts';

export const importEntries = {} as const satisfies Entries;
