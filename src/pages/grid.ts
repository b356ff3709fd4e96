import type { Remarks } from '../model/mapping.ts';
import { escaped, type Html } from './html.ts';

/** A table for the layouts' grid partial. */
export interface Grid {
  readonly headers: readonly { readonly text: string; readonly style: string }[];
  readonly rows: readonly { readonly cells: readonly Html[]; readonly id?: string; readonly note?: Html }[];
}

export interface GridColumn<T> {
  readonly header: string;
  readonly cell: (item: T) => Html;
  /** The class of its cells. */
  readonly style?: 'layer' | 'table' | 'name' | 'keyword' | 'words';
  /** Left out where no row has a value, as in a workbook. */
  readonly optional?: boolean;
}

export function gridOf<T>(
  items: readonly T[],
  columns: readonly GridColumn<T>[],
  extras?: (item: T) => { id?: string; note?: Html },
): Grid | undefined {
  if (items.length === 0) return undefined;
  const filled = columns
    .map((column) => ({ column, cells: items.map((item) => column.cell(item)) }))
    .filter(({ column, cells }) => column.optional !== true || cells.some((cell) => cell !== ''));
  return {
    headers: filled.map(({ column }) => ({ text: column.header, style: column.style ?? '' })),
    rows: items.map((item, index) => ({ cells: filled.map(({ cells }) => cells[index] ?? ''), ...extras?.(item) })),
  };
}

export function remarkHeaders(items: readonly { readonly remarks: Remarks }[]): string[] {
  return [...new Set(items.flatMap((item) => Object.keys(item.remarks)))];
}

export function remarkCell(remarks: Remarks, header: string): Html {
  return Object.hasOwn(remarks, header) ? escaped(remarks[header] ?? '') : '';
}
