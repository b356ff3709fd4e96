import type { Entries } from '../entry.ts';

export const projectEntries = {} as const satisfies Entries;
