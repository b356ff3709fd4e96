import type { Rows } from './mapping.ts';
import { findColumn, type Model, tableOf } from './model.ts';

export type ShownValue = string | null | { readonly masked: true };

/** Literal rows as anyone may see them. Whether a sensitive value is NULL is hidden too. */
export function maskedRows(model: Pick<Model, 'tables'>, { table, columns, rows, hidden }: Rows): ShownValue[][] {
  const masks = columns.map((name) => hidden || (findColumn(tableOf(model, table), name)?.sensitive ?? true));
  return rows.map((row) => row.map(({ text }, index) => (masks[index] ? { masked: true } : text)));
}
