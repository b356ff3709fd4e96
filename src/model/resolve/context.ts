import type { Report } from '../../diagnostics/diagnostic.ts';
import type { Field } from '../../formats/spec.ts';
import { nameKey } from '../../language/text.ts';
import type { Expr, Reference } from '../../rules/tree.ts';
import { readsClock, references } from '../../rules/walk.ts';
import type { VirtualColumn } from '../mapping.ts';
import type { ColumnId } from '../table.ts';
import type { Formulas } from './formulas.ts';
import type { Listed } from './listing.ts';
import type { Outline, SourceEntry } from './outline.ts';
import type { ColumnEntry } from './registry.ts';
import type { RemarkReader } from './remarks.ts';

/** What the sections of one mapping share while they are read. */
export interface Context {
  readonly outline: Outline;
  readonly formulas: Formulas;
  /** By column cell. */
  readonly listed: ReadonlyMap<Field, Listed>;
  readonly remarksOf: RemarkReader;
  readonly report: Report;
}

export interface Input {
  readonly source: SourceEntry;
  readonly column: ColumnEntry;
}

export function inputOf({ formulas }: Context, { source: alias, name }: Reference & { kind: 'column' }): Input[] {
  const source = formulas.sources.withAlias(alias);
  const column = source?.table.columns.get(nameKey(name));
  return source && column ? [{ source, column }] : [];
}

export function columnId({ source, column }: Input): ColumnId {
  return { table: source.table.id, column: column.name };
}

/** The source columns behind a value, through its virtual columns, and whether it changes from run to run. */
export function trace(context: Context, expr: Expr | undefined): { inputs: Input[]; volatile: boolean } {
  const inputs: Input[] = [];
  let volatile = false;
  const pending = new Set(expr === undefined ? [] : [expr]);
  for (const value of pending) {
    volatile ||= value.kind !== 'column' && readsClock(value);
    for (const used of value.kind === 'column' ? [value] : references(value)) {
      if (used.kind === 'column') inputs.push(...inputOf(context, used));
      const virtual = used.kind === 'virtual' ? virtualOf(context, used.name)?.rule.expr : undefined;
      if (virtual !== undefined) pending.add(virtual);
    }
  }
  return { inputs, volatile: volatile || inputs.some(({ column }) => column.volatile) };
}

export function virtualOf({ formulas }: Context, name: string): VirtualColumn | undefined {
  return formulas.virtuals.get(nameKey(name));
}

export function distinctColumns(inputs: readonly Input[]): ColumnId[] {
  const unique = inputs.length < 2 ? inputs : [...new Map(inputs.map((input) => [input.column, input])).values()];
  return unique.map(columnId);
}
