import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { type Cell, isWritten, placeOf, type Sheet } from '../../sheets/grid.ts';
import { type Assignment, assign } from './assignment.ts';
import { isCommonlyDirect, ruleText } from './cells.ts';
import { type HeaderRow, namesColumn, readHeaderRow, withFirstSide } from './header-row.ts';
import { type Label, readLabel } from './label.ts';
import { type Area, type Layout, type Profile, readColumn } from './profile.ts';
import { factsIn, readTitleBlock } from './title-block.ts';
import { folded } from './vocabulary.ts';

type Rows = readonly (readonly Cell[])[];

function headerRows(sheet: Sheet): HeaderRow[] {
  const labels = new Map<string, Label>();
  const labelOf = (text: string): Label => labels.get(text) ?? (labels.set(text, readLabel(text)).get(text) as Label);
  const found = sheet.rows.flatMap((_, row) => readHeaderRow(sheet, row, labelOf) ?? []);
  // A band looks like a header row of its own, and so may a title block, or a row of data further down.
  const isBand = ({ row }: HeaderRow): boolean => found.some((other) => other.top === row && other.row > row);
  const isPlain = ({ headers, isClear }: HeaderRow): boolean =>
    isClear && headers.some((header) => namesColumn(header) && header.unknown === 0);
  const real = found.filter((each) => !isBand(each));
  const model = real.find(isPlain) ?? real[0];
  return real.filter((each) => isPlain(each) || (model !== undefined && signature(each) === signature(model)));
}

const signature = ({ headers }: HeaderRow): string => headers.map(({ index, text }) => index + folded(text)).join('|');

/** Where the title block of a table begins, when another table stands above it. */
function titleStart(sheet: Sheet, above: HeaderRow, { top }: HeaderRow): number {
  const columns = above.headers.filter(namesColumn).map(({ index }) => index);
  const isTitle = (cells: readonly Cell[]): boolean =>
    cells.filter(isWritten).length <= 1 ||
    (factsIn(cells).length > 0 && cells.filter(isWritten).length <= 4) ||
    columns.every((index) => !cells[index]?.text);
  let start = top;
  while (start - 1 > above.row && isTitle(sheet.rows[start - 1] ?? [])) start--;
  // What stands directly under the last rule, with a gap below it, is still the table above's.
  const gap = sheet.rows.slice(start, top).findIndex((cells) => cells.length === 0);
  return start + Math.max(gap, 0);
}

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
      if (twin === undefined) report(problem('import-sides-unclear', place, {}));
      const assignment = assign((twin ?? withFirstSide(table, 'source')).headers, rows);
      if (areUnpaired(assignment, rows)) report(problem('import-unpaired', place, {}));
      for (const text of textsOf(rows, assignment.columns.rule).map(ruleText))
        if (isCommonlyDirect(text)) direct.add(text);
      const key = JSON.stringify(assignment);
      const layout = layouts.get(key) ?? { ...assignment, areas: [] };
      layout.areas.push(areaOf(sheet, table, starts[index] ?? 0, end, assignment));
      layouts.set(key, layout);
    }
  }
  if (layouts.size > 0) return { loadType: '', direct: [...direct], layouts: [...layouts.values()] };
  report(problem('import-no-table', { file }, {}));
  return undefined;
}
