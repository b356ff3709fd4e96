import type { Entries } from '../entry.ts';

export const rulesEntries = {} as const satisfies Entries;
