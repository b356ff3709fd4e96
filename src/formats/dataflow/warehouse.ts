import { type Diagnostic, problem } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { nameKey } from '../../language/text.ts';
import { makeRow, type Row, type Spec } from '../spec.ts';
import { type Declared, declaredTables, layers, newTable } from './tables.ts';
import type { Column, Table } from './term.ts';

/** The stored tables that a project's dataflows read and fill: Salesforce objects and datasets. */
export class Warehouse {
  readonly #schema: string;
  readonly #declared: ReadonlyMap<string, Declared>;
  readonly #objects: ReadonlySet<string>;
  readonly #tables = new Map<string, { readonly table: Table; readonly place: Place }>();
  readonly warnings: Diagnostic[] = [];

  constructor(others: Spec, schema: string, objects: readonly string[]) {
    this.#schema = schema;
    this.#declared = declaredTables(others, schema);
    this.#objects = new Set(objects.map(nameKey));
  }

  object(name: string, place: Place): Table {
    return this.#table(name, layers.object, place);
  }

  /** A dataset that is named as an object would overwrite it. */
  dataset(alias: string, place: Place): Table {
    if (!this.#objects.has(nameKey(alias))) return this.#table(alias, layers.dataset, place);
    const name = `${alias}_dataset`;
    const isNew = !this.#tables.has(nameKey(name));
    const table = this.#table(name, layers.dataset, place);
    if (isNew) this.warnings.push(problem('dataflow-alias-is-object', place, { alias, table: table.text }));
    return table;
  }

  isDeclared(table: Table): boolean {
    return (this.#declared.get(nameKey(table.name))?.columns.size ?? 0) > 0;
  }

  declaredColumn(table: Table, name: string): Column | undefined {
    return this.#declared.get(nameKey(table.name))?.columns.get(nameKey(name));
  }

  /** Rows of Tabeller for the columns that only the dataflows know of, so that formulas may name them. */
  declarations(registered: ReadonlySet<Table>): Row<'tables'>[] {
    return [...this.#tables].flatMap(([key, { table, place }]) => {
      const declared = this.#declared.get(key);
      if (registered.has(table) || declared?.isFilled) return [];
      const columns = [...table.columns].filter(([column]) => !declared?.columns.has(column));
      const { layer, text } = table;
      return columns.map(([, { name }]) => makeRow('tables', place, { layer, table: text, column: name }));
    });
  }

  columnCount(): number {
    return [...this.#tables.values()].reduce((count, { table }) => count + table.columns.size, 0);
  }

  #table(name: string, layer: string, place: Place): Table {
    const key = nameKey(name);
    const declared = this.#declared.get(key);
    const table =
      this.#tables.get(key)?.table ??
      newTable(this.#schema, name, declared?.layer || layer, declared?.columns.values());
    if (!this.#tables.has(key)) this.#tables.set(key, { table, place });
    return table;
  }
}
