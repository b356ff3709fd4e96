import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { type Cell, placeOf, type Sheet } from '../../sheets/grid.ts';
import { type Assignment, assign } from './assignment.ts';
import { isCommonlyDirect, ruleText } from './cells.ts';
import { headerRows, signature, titleStart } from './find-tables.ts';
import { type HeaderRow, withFirstSide } from './header-row.ts';
import { type Area, type Layout, type Profile, readColumn } from './profile.ts';
import { readTitleBlock } from './title-block.ts';
import { folded } from './vocabulary.ts';

type Rows = readonly (readonly Cell[])[];

const textsOf = (rows: Rows, column: string | undefined): string[] =>
  column === undefined ? [] : rows.map((cells) => cells[readColumn(column).index]?.text ?? '');

/** Two inventories side by side share names too, but not on the same rows. */
function areUnpaired({ columns }: Assignment, rows: Rows): boolean {
  const [sources = [], targets = []] = [columns.sourceColumn, columns.destinationColumn].map((column) =>
    textsOf(rows, column).map((text) => folded(text).replace(/[^\p{L}\p{N}]/gu, '')),
  );
  const known = new Set(sources);
  const shared = new Set(targets.filter((name) => name !== '' && known.has(name)));
  const level = new Set(targets.filter((name, row) => name !== '' && name === sources[row]));
  return shared.size >= 4 && level.size * 4 < shared.size;
}

function areaOf(sheet: Sheet, found: HeaderRow, start: number, end: number, assignment: Assignment): Area {
  const { sourceTable, destinationTable, ...facts } = readTitleBlock(sheet.rows.slice(start, found.row));
  const { columns } = assignment;
  const fallback = sheet.name ?? sheet.file.replace(/^.*\/|\.\w+$/g, '');
  const rows = sheet.rows.slice(found.row + 1, end);
  const isNamed = (column: string | undefined): boolean => textsOf(rows, column).some((text) => text !== '');
  return {
    sheet: sheet.name,
    headerRow: found.row + 1,
    lastRow: end < sheet.rows.length ? end : undefined,
    sourceTable: isNamed(columns.sourceTable) ? undefined : (sourceTable ?? ''),
    destinationTable: isNamed(columns.destinationTable) ? undefined : (destinationTable ?? fallback),
    ...facts,
  };
}

/** Finds the tables of mappings and what their columns hold. What it cannot tell for sure, it reports as an error. */
export function proposeProfile(file: string, sheets: readonly Sheet[], report: Report): Profile | undefined {
  const found = sheets.map((sheet) => ({ sheet, tables: headerRows(sheet) }));
  const clear = found.flatMap(({ tables }) => tables.filter(({ isClear }) => isClear));
  const layouts = new Map<string, Layout>();
  const direct = new Set<string>();
  let confirmed: false | undefined;
  const doubt = (code: 'import-sides-unclear' | 'import-unpaired', place: Place): void => {
    confirmed = false;
    report(problem(code, place, {}));
  };
  for (const { sheet, tables } of found) {
    const starts = tables.map((table, index) =>
      index === 0 ? 0 : titleStart(sheet, tables[index - 1] ?? table, table),
    );
    for (const [index, table] of tables.entries()) {
      const place = placeOf(sheet, table.row, table.headers[0]?.index ?? 0);
      const end = starts[index + 1] ?? sheet.rows.length;
      const rows = sheet.rows.slice(table.row + 1, end);
      // A sheet with a faulty band goes by the others that have the same headers.
      const twin = table.isClear ? table : clear.find((other) => signature(other) === signature(table));
      if (twin === undefined) doubt('import-sides-unclear', place);
      const assignment = assign((twin ?? withFirstSide(table, 'source')).headers, rows);
      if (areUnpaired(assignment, rows)) doubt('import-unpaired', place);
      for (const text of textsOf(rows, assignment.columns.rule).map(ruleText))
        if (isCommonlyDirect(text)) direct.add(text);
      const key = JSON.stringify(assignment);
      const layout = layouts.get(key) ?? { ...assignment, areas: [] };
      layout.areas.push(areaOf(sheet, table, starts[index] ?? 0, end, assignment));
      layouts.set(key, layout);
    }
  }
  if (layouts.size > 0) return { confirmed, loadType: '', direct: [...direct], layouts: [...layouts.values()] };
  report(problem('import-no-table', { file }, {}));
  return undefined;
}
