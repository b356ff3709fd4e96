import { dataflowEntries } from './dataflow.ts';
import { dialectEntries } from './dialects.ts';
import { examplesEntries } from './examples.ts';
import { fieldMappingsEntries } from './field-mappings.ts';
import { importEntries } from './import.ts';
import { modelEntries } from './model.ts';
import { projectEntries } from './project.ts';
import { queryEntries } from './query.ts';
import { ruleMeaningEntries } from './rule-meaning.ts';
import { rulesEntries } from './rules.ts';
import { sheetsEntries } from './sheets.ts';
import { sqlEntries } from './sql.ts';
import { workbookEntries } from './workbook.ts';

export const catalogue = {
  ...projectEntries,
  ...sheetsEntries,
  ...workbookEntries,
  ...rulesEntries,
  ...ruleMeaningEntries,
  ...modelEntries,
  ...dialectEntries,
  ...sqlEntries,
  ...queryEntries,
  ...examplesEntries,
  ...fieldMappingsEntries,
  ...dataflowEntries,
  ...importEntries,
} as const;
