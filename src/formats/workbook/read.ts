import { type Diagnostic, problem, type Report } from '../../diagnostics/diagnostic.ts';
import { guideSheets } from '../../language/headers.ts';
import { placeOf, type Sheet } from '../../sheets/grid.ts';
import type { Row, Spec } from '../spec.ts';
import { addBlocks } from './examples.ts';
import { titleOf } from './header-row.ts';
import { type Owner, Owners } from './owners.ts';
import { readRows } from './rows.ts';
import { type Part, type SectionPart, splitSheet, writtenColumns } from './split.ts';

/** Reads the sections of one file's sheets. */
export function readWorkbook(file: string, sheets: readonly Sheet[], report: Report): Spec {
  const headerProblems: Diagnostic[] = [];
  const split = sheets
    .filter((sheet) => !isGuideSheet(sheet.name ?? ''))
    .map((sheet) => ({ sheet, parts: splitSheet(sheet, (diagnostic) => headerProblems.push(diagnostic)) }));
  const layouts = split.flatMap(({ parts }) => parts.flatMap((part) => (part.kind === 'section' ? part.layout : [])));
  const sound = layouts.filter(({ isSound }) => isSound);
  const declaresOnly = sound.length > 0 && layouts.every(({ section }) => section === 'tables');
  // Faults in the headers would be noise for a workbook in somebody else's layout.
  if (!declaresOnly && !layouts.some(({ section }) => section === 'overview')) {
    report(problem(sound.length > 0 ? 'workbook-no-overview' : 'workbook-no-mapping', { file }, {}));
    return { mappings: [], tables: [] };
  }
  for (const diagnostic of headerProblems) report(diagnostic);

  // First every Hovedflow, since a sheet may name mappings that a later one starts.
  const owners = new Owners(report);
  const above = new Map<Part, readonly Owner[]>();
  for (const { sheet, parts } of split) {
    let started: Owner[] = [];
    for (const part of parts) {
      if (part.kind === 'section' && part.layout.section === 'overview') {
        started = readRows(sheet, part, owners, report).map(({ row }) => owners.add(row));
      }
      above.set(part, started);
    }
    if (parts.length === 0 && holdsTable(sheet)) report(problem('workbook-sheet-skipped', placeOf(sheet, 0, 0), {}));
  }
  if (owners.all.length === 0 && !declaresOnly) {
    report(problem('workbook-no-mapping', { file }, {}));
    return { mappings: [], tables: [] };
  }

  const tables: Row<'tables'>[] = [];
  for (const { sheet, parts } of split) {
    for (const part of parts) {
      if (part.kind !== 'section' || !part.layout.isSound) continue;
      if (part.layout.section !== 'tables') addSection(sheet, part, owners, above.get(part) ?? [], report);
      else for (const { row } of readRows(sheet, part, owners, report)) tables.push(row);
    }
  }
  for (const { sheet, parts } of split) addBlocks(sheet, parts, owners, above, report);
  const leadOfEnglish = layouts.reduce((lead, { votes }) => lead + votes.en - votes.da, 0);
  return { mappings: owners.all, tables, language: leadOfEnglish > 0 ? 'en' : 'da' };
}

export function isGuideSheet(name: string): boolean {
  return guideSheets.read(name) !== undefined;
}

function holdsTable(sheet: Sheet): boolean {
  return sheet.rows.filter((cells) => writtenColumns(cells).length > 2).length > 1;
}

function addSection(sheet: Sheet, part: SectionPart, owners: Owners, above: readonly Owner[], report: Report): void {
  const { section, first } = part.layout;
  if (section === 'overview' || section === 'tables') return;
  const rows = readRows(sheet, part, owners, report);
  const implied = owners.implied(above);
  if (implied === undefined && rows.some(({ mapping }) => mapping === undefined)) {
    report(problem('workbook-no-owner', placeOf(sheet, part.row, first), { section: titleOf(section) }));
  }
  for (const { mapping, row, place } of rows) {
    const owner = mapping === undefined ? implied : owners.named(mapping);
    if (owner === undefined) continue;
    if (section !== 'primary') owner[section].push(row);
    else if (owner.primary === undefined) owner.primary = row;
    else report(problem('workbook-second-primary', place, { name: owner.overview.name.text }));
  }
}
