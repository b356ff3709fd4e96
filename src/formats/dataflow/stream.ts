import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { dateField, splitDateField } from './expressions/dates.ts';
import { attempt, refuse } from './obstacle.ts';
import { ensureColumn } from './tables.ts';
import {
  bareColumn,
  bareReference,
  columnTerm,
  computedTerm,
  type Source,
  type Table,
  type Term,
  unknown,
} from './term.ts';

/** A lookup, which never changes the number of rows. */
export interface Join {
  readonly source: Source;
  readonly relationship: string;
  readonly keys: readonly (readonly [left: Term, right: Term])[];
  readonly place: Place;
}

/** The rows that leave a node, as the one mapping that would make them. */
export interface Stream {
  readonly primary: Source;
  readonly joins: readonly Join[];
  readonly filters: readonly Term[];
  readonly groupBy?: readonly Term[];
  /** How far the mapping has come in its order: joins and filter, windows, and the filter on windows. */
  readonly stage: 'rows' | 'windows' | 'filteredWindows';
  readonly fields: ReadonlyMap<string, Term>;
  /** Datasets whose columns are known only from their use, and that any further field would come from. */
  readonly open: readonly Table[];
  /** The `nameKey` of fields that were dropped, and so cannot come from an open dataset. */
  readonly dropped: readonly string[];
  /** The stored tables that the rows themselves come from, as opposed to those that they look up. */
  readonly origins: readonly Table[];
  /** The nodes that are fused into the mapping. */
  readonly nodes: readonly string[];
  /** What makes the mapping a draft, whichever fields it delivers. */
  readonly obstacles: readonly Diagnostic[];
}

export function reading(table: Table): Stream {
  const primary = { table };
  const columns = [...table.columns.values()];
  const fields = new Map(columns.map(({ name, traits }) => [name, columnTerm(primary, name, traits)]));
  const none = { joins: [], filters: [], open: [], dropped: [], nodes: [], obstacles: [] };
  return { ...none, primary, fields, stage: 'rows', origins: [table] };
}

/** It only reads columns of a table, so it needs no step to be read twice. */
export function isPlain({ joins, filters, groupBy, fields }: Stream): boolean {
  return joins.length + filters.length === 0 && groupBy === undefined && [...fields.values()].every(bareColumn);
}

export function withFields(stream: Stream, added: Iterable<readonly [string, Term]>): Stream {
  return { ...stream, fields: new Map([...stream.fields, ...added]) };
}

export function withObstacle(stream: Stream, reason: Diagnostic): Stream {
  return { ...stream, obstacles: [...stream.obstacles, reason] };
}

/** The field's name as the stream spells it. */
export function spelling({ fields }: Stream, name: string): string | undefined {
  return fields.has(name) ? name : [...fields.keys()].find((known) => nameKey(known) === nameKey(name));
}

function known(stream: Stream, name: string): Term | undefined {
  return stream.fields.get(spelling(stream, name) ?? name);
}

/** Notes the column for the next round of lowering, in which it is among the fields from the start. */
function discover(stream: Stream, name: string): Term {
  if (stream.open.length === 0 || stream.dropped.includes(nameKey(name))) {
    refuse('dataflow-field-unknown', { name }, { suggestion: nearest(name, stream.fields.keys()) });
  }
  for (const table of stream.open) ensureColumn(table, name);
  return columnTerm(stream.primary, name, unknown);
}

export function fieldOf(stream: Stream, name: string): Term {
  const field = known(stream, name);
  if (field !== undefined) return field;
  const derived = splitDateField(name);
  if (derived === undefined) return discover(stream, name);
  // With nothing but the name to go by, CloseDate_Year is a part of a date and Fiscal_Year is a column.
  const isEvident =
    stream.open.length > 0 && (/epoch$/.test(derived.suffix) || /(date|time)(__c)?$/i.test(derived.date));
  const date = known(stream, derived.date) ?? (isEvident ? discover(stream, derived.date) : undefined);
  return date === undefined ? discover(stream, name) : dateField(date, derived.suffix, name);
}

/** Gives a value a name. Where it cannot be carried over, only the mappings that use it become drafts. */
export function define(name: string, place: Place, lower: () => Term, original?: string, traits = unknown): Term {
  const named = (): Term => {
    const term = lower();
    return bareReference(term) ? term : computedTerm({ name, term, original, place });
  };
  return attempt(place, named, (reason) => computedTerm({ name, term: undefined, reason, original, place }, traits));
}
