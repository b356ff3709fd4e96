import type { Field, FieldName, Section } from '../spec.ts';

/** In a layer or table cell: none, and not the one above. */
export const noName = '-';

/** A layer and a table may be written on the first of their rows only. */
export interface TableFields<S extends Section = Section> {
  readonly layer: FieldName<S>;
  readonly table: FieldName<S>;
  /** A row takes the table above it when it has one of these. */
  readonly columns: readonly FieldName<S>[];
}

export const tableFields: { readonly [S in Section]: readonly TableFields<S>[] } = {
  overview: [],
  primary: [
    { layer: 'sourceLayer', table: 'sourceTable', columns: [] },
    { layer: 'destinationLayer', table: 'destinationTable', columns: [] },
  ],
  joins: [
    { layer: 'leftLayer', table: 'leftTable', columns: ['leftColumn'] },
    { layer: 'rightLayer', table: 'rightTable', columns: ['rightColumn', 'rightExpression'] },
  ],
  aggregations: [
    { layer: 'layer', table: 'table', columns: ['column'] },
    { layer: 'groupLayer', table: 'groupTable', columns: ['groupColumn'] },
  ],
  rules: [
    { layer: 'sourceLayer', table: 'sourceTable', columns: ['sourceColumn'] },
    { layer: 'destinationLayer', table: 'destinationTable', columns: ['destinationColumn'] },
  ],
  checks: [],
  tables: [{ layer: 'layer', table: 'table', columns: ['column'] }],
};

/** Whether a row with an empty table cell takes the table above. A virtual column belongs to none. */
export function takesTableAbove({ columns }: TableFields, has: (field: string) => boolean): boolean {
  const isVirtual = has('sourceColumn') && !has('destinationColumn') && (has('rule') || has('expression'));
  return !isVirtual && columns.some(has);
}

/** A filled-down field keeps the place of the cell that it came from, so the model can tell it from a written one. */
export function fillDown(fields: Record<string, Field>, names: TableFields, above: Map<string, Field>): void {
  const has = (name: string): boolean => Boolean(fields[name]?.text);
  const fill = (name: string, isWanted: () => boolean): void => {
    const field = fields[name];
    if (field === undefined) return;
    if (field.text === noName) {
      fields[name] = { ...field, text: '' };
      above.delete(name);
    } else if (field.text !== '') above.set(name, field);
    else if (isWanted()) fields[name] = above.get(name) ?? field;
  };
  fill(names.table, () => takesTableAbove(names, has));
  fill(names.layer, () => has(names.table));
}
