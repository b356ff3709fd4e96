import type { Entries } from '../entry.ts';

export const fieldMappingsEntries = {} as const satisfies Entries;
