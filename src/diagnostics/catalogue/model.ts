import type { Entries } from '../entry.ts';

export const modelEntries = {} as const satisfies Entries;
