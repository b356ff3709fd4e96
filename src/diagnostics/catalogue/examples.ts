import type { Entries } from '../entry.ts';

export const examplesEntries = {} as const satisfies Entries;
