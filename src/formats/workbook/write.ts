import { sectionTitles } from '../../language/headers.ts';
import type { Language } from '../../language/language.ts';
import { sheetNamer, writeXlsx } from '../../sheets/xlsx/write.ts';
import type { MappingSpec, Spec } from '../spec.ts';
import { functionsSheet, guideSheet } from './guide.ts';
import { SheetLayout } from './layout.ts';
import { isGuideSheet } from './read.ts';

export interface WriteOptions {
  /** Also the sections that a mapping has no rows in, ready to be filled. */
  readonly emptySections?: boolean;
  /** The sheets that explain the sections and the rule language. On by default. */
  readonly guide?: boolean;
}

/** An .xlsx file with a sheet for each mapping, which reads back as the same Spec. */
export function writeWorkbook(spec: Spec, language: Language, options: WriteOptions = {}): Promise<Uint8Array> {
  const { emptySections = false, guide = true } = options;
  const tablesName = sectionTitles.spell('tables', language);
  const nameSheet = sheetNamer([tablesName]);
  const sheets = spec.mappings.map((mapping) => {
    const { text } = mapping.overview.name;
    return mappingLayout(mapping, language, emptySections).sheet(nameSheet(isGuideSheet(text) ? `${text} (1)` : text));
  });
  if (spec.tables.length > 0 || emptySections || sheets.length === 0) {
    const layout = new SheetLayout(language);
    layout.section('tables', spec.tables);
    sheets.push(layout.sheet(tablesName));
  }
  return writeXlsx(guide ? [...sheets, guideSheet(language), functionsSheet(language)] : sheets);
}

function mappingLayout(mapping: MappingSpec, language: Language, emptySections: boolean): SheetLayout {
  const layout = new SheetLayout(language);
  layout.section('overview', [mapping.overview]);
  layout.section('primary', mapping.primary ? [mapping.primary] : []);
  if (emptySections || mapping.joins.length > 0) layout.section('joins', mapping.joins);
  if (emptySections || mapping.aggregations.length > 0) layout.section('aggregations', mapping.aggregations);
  layout.section('rules', mapping.rules);
  if (emptySections || mapping.checks.length > 0) layout.section('checks', mapping.checks);
  if (mapping.fixedRows) layout.block('fixedRows', mapping.fixedRows);
  for (const example of mapping.examples) layout.example(example);
  return layout;
}
