import type { Entries } from '../entry.ts';
import { loadEntries } from './model-loads.ts';
import { mappingEntries } from './model-mappings.ts';
import { rowEntries } from './model-rows.ts';
import { warehouseEntries } from './model-warehouse.ts';

export const modelEntries = {
  ...mappingEntries,
  ...rowEntries,
  ...loadEntries,
  ...warehouseEntries,
} as const satisfies Entries;
