import type { Place } from '../diagnostics/place.ts';
import type { Language } from '../language/language.ts';

/** A cell as Excel shows it, trimmed. An empty or absent cell has the text ''. */
export interface Field {
  readonly text: string;
  readonly place: Place;
}

/** The fields of each section's rows, in the order that a workbook shows them. */
export const sectionFields = {
  overview: ['name', 'description', 'loadType', 'history', 'status', 'owner'],
  primary: ['sourceLayer', 'sourceTable', 'filter', 'destinationLayer', 'destinationTable'],
  joins: [
    'leftLayer',
    'leftTable',
    'leftExpression',
    'leftColumn',
    'joinType',
    'operator',
    'rightLayer',
    'rightTable',
    'rightExpression',
    'rightColumn',
    'order',
    'alias',
    'sorting',
  ],
  aggregations: ['layer', 'table', 'column', 'groupLayer', 'groupTable', 'groupColumn', 'expression'],
  rules: [
    'sourceLayer',
    'sourceTable',
    'sourceColumn',
    'rule',
    'destinationLayer',
    'destinationTable',
    'destinationColumn',
    'dataType',
    'role',
    'expression',
    'previousName',
  ],
  checks: ['name', 'condition', 'level'],
  tables: ['layer', 'table', 'column', 'dataType', 'required', 'sensitive', 'description'],
} as const;

export type Section = keyof typeof sectionFields;
export type FieldName<S extends Section> = (typeof sectionFields)[S][number];

export type Row<S extends Section> = Readonly<Record<FieldName<S>, Field>> & {
  /** Cells under headers that are not ours, by header. */
  readonly remarks?: Readonly<Record<string, string>>;
};

/** Literal rows under a table name: Givet, Forventet or Faste rækker. '' is NULL, and two apostrophes are empty text. */
export interface DataBlock {
  readonly table: Field;
  readonly columns: readonly Field[];
  readonly rows: readonly (readonly Field[])[];
}

export interface ExampleSpec {
  readonly title: Field;
  readonly blocks: readonly (DataBlock & { readonly kind: 'given' | 'expected' })[];
}

export interface MappingSpec {
  readonly overview: Row<'overview'>;
  readonly primary: Row<'primary'> | undefined;
  readonly joins: readonly Row<'joins'>[];
  readonly aggregations: readonly Row<'aggregations'>[];
  readonly rules: readonly Row<'rules'>[];
  readonly checks: readonly Row<'checks'>[];
  readonly fixedRows: DataBlock | undefined;
  readonly examples: readonly ExampleSpec[];
}

/** What every format lowers to: all that a workbook can hold, unchecked, with keywords and rules as text. */
export interface Spec {
  readonly mappings: readonly MappingSpec[];
  readonly tables: readonly Row<'tables'>[];
  /** The language of the headers, in a format that has one. */
  readonly language?: Language | undefined;
}

/** A row whose fields all come from one place, for formats that have no cell for each. */
export function makeRow<S extends Section>(
  section: S,
  place: Place,
  values: Partial<Record<FieldName<S>, string | Field>>,
): Row<S> {
  const names: readonly FieldName<S>[] = sectionFields[section];
  const entries = names.map((name) => {
    const value: string | Field = values[name] ?? '';
    return [name, typeof value === 'string' ? { text: value, place } : value];
  });
  return Object.fromEntries(entries) as Row<S>;
}

export function makeMapping(overview: Row<'overview'>, sections: Partial<MappingSpec> = {}): MappingSpec {
  const empty = { joins: [], aggregations: [], rules: [], checks: [], examples: [] };
  return { overview, primary: undefined, fixedRows: undefined, ...empty, ...sections };
}

/** Joins several files' specs. The language is that of the first that has one. */
export function mergeSpecs(specs: readonly Spec[]): Spec {
  return {
    mappings: specs.flatMap((spec) => spec.mappings),
    tables: specs.flatMap((spec) => spec.tables),
    language: specs.find((spec) => spec.language !== undefined)?.language,
  };
}
