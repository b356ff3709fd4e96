import type { Entries } from '../entry.ts';

export const dataflowEntries = {} as const satisfies Entries;
