import type { Entries } from '../entry.ts';

export const workbookEntries = {} as const satisfies Entries;
