import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { type Cell, placeOf, type Sheet } from '../../sheets/grid.ts';
import type { Spec } from '../spec.ts';
import { headerReader } from '../workbook/header-row.ts';
import { readWorkbook } from '../workbook/read.ts';

/** A published mapping page has the sections of a workbook as its tables, and perhaps others beside them. */
export function readPage(file: string, tables: readonly Sheet[], report: Report): Spec {
  const rows: (readonly Cell[])[] = [];
  for (const table of tables) {
    const header = table.rows.findIndex((cells) => cells.length > 0);
    const isSection = headerReader(table, () => undefined)(header) !== undefined;
    if (isSection) for (const cells of table.rows.slice(rows.length)) rows.push(cells);
    else if (header >= 0) report(problem('import-sheet-unused', placeOf(table, header, 0), {}));
  }
  return readWorkbook(file, [{ file, rows }], report);
}
