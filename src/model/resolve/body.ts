import { problem } from '../../diagnostics/diagnostic.ts';
import type { Field, Row } from '../../formats/spec.ts';
import type { DeclaredFunctions } from '../../rules/check.ts';
import { columnName } from '../../rules/names.ts';
import { stageOf, termsOf } from '../../rules/walk.ts';
import type { Mapping, RowInput, Rule, Source } from '../mapping.ts';
import { isUsableName } from './cells.ts';
import { type Filled, kindOf, readColumns, readListings } from './columns.ts';
import { type Context, distinctColumns, type Input, trace } from './context.ts';
import { Formulas } from './formulas.ts';
import { defineAggregates, readGrouping, readGroupingKeys } from './grouping.ts';
import { readJoins } from './joins.ts';
import { type Listed, listColumns, type Mention } from './listing.ts';
import type { Outline, SourceEntry } from './outline.ts';
import type { RemarkReader } from './remarks.ts';
import { readLoad } from './roles.ts';
import { hasFormula, readRule } from './rule-cell.ts';
import { Sources } from './sources.ts';

type Sections = 'load' | 'primary' | 'joins' | 'virtuals' | 'filter' | 'groupBy' | 'columns' | 'listed' | 'rowInputs';

/** How a mapping makes its rows: all that can be read before its destination's types are settled. */
export interface Body {
  readonly context: Context;
  readonly filled: readonly Filled[];
  readonly sections: Pick<Mapping, Sections>;
}

export function readBody(
  outline: Outline,
  history: boolean,
  functions: DeclaredFunctions,
  remarksOf: RemarkReader,
): Body {
  const { spec, report } = outline;
  const formulas = new Formulas(new Sources(outline.sources, report), functions, report);
  const listed = new Map<Field, Listed>();
  const context: Context = { outline, formulas, listed, remarksOf, report };
  defineAggregates(context);
  for (const row of spec.rules) if (kindOf(row) === 'virtual') defineVirtual(row, context);
  if (outline.primary !== undefined) {
    listColumns(mentionsOf(outline), formulas, outline, listed);
    for (const field of formulaCells(outline)) formulas.listReferences(field);
  }

  const joins = readJoins(context);
  const cell = spec.primary?.filter;
  const filter: Rule | undefined = cell?.text
    ? { text: cell.text, expr: formulas.read(cell, 'condition', { source: outline.primary }), place: cell.place }
    : undefined;
  const filled = readColumns(context);
  const keys = readGroupingKeys(context);
  formulas.finish();
  formulas.sources.reportLikelySlips();
  const columns = filled.map(({ column }) => column);
  const groupBy = readGrouping(keys, [...columns.flatMap(({ rule }) => rule ?? []), ...lateTerms(filter)], context);

  const filtered = trace(context, filter?.expr).inputs;
  const compared = [...filtered, ...joins.flatMap((join) => join.compared)];
  const sourceOf = (source: SourceEntry): Source => {
    const namesVersion = compared.some((input) => input.source === source && input.column.generated !== undefined);
    const versions = namesVersion ? 'all' : 'current';
    return { alias: source.alias, table: source.table.id, versions: source.table.history ? versions : undefined };
  };
  const used = (use: RowInput['use'], inputs: readonly Input[]): RowInput[] =>
    distinctColumns(inputs).map((id) => ({ ...id, use }));

  const sections: Body['sections'] = {
    load: readLoad(outline, history, filled),
    primary: outline.primary && sourceOf(outline.primary),
    joins: joins.map(({ compared: _, sorted: __, ...join }) => ({ ...join, source: sourceOf(join.source) })),
    virtuals: [...formulas.virtuals.values()],
    filter,
    groupBy,
    columns,
    listed: readListings(context),
    rowInputs: [
      ...used(
        'join',
        joins.flatMap((join) => [...join.compared, ...join.sorted]),
      ),
      ...used('filter', filtered),
      ...used('grouping', groupBy?.flatMap(({ expr }) => trace(context, expr).inputs) ?? []),
    ],
  };
  return { context, filled, sections };
}

/** The terms of the filter that apply after aggregation. */
function lateTerms(filter: Rule | undefined): Rule[] {
  if (filter?.expr === undefined) return [];
  const terms = termsOf(filter.expr).filter((term) => stageOf(term) !== 'row');
  return terms.map((expr) => ({ ...filter, expr }));
}

function defineVirtual(row: Row<'rules'>, context: Context): void {
  const { sourceColumn: field } = row;
  const name = columnName(field.text);
  if (name === '') context.report(problem('virtual-unnamed', row.destinationColumn.place, {}));
  else if (isUsableName(name, field, context.report)) {
    const read = () => {
      const { rule = { ...row.rule, expr: undefined }, prose } = readRule(row, context);
      return { rule, prose, section: 'rules' } as const;
    };
    context.formulas.define({ name, field, read });
  }
}

function formulaCells({ spec }: Outline): Field[] {
  return [
    ...(spec.primary ? [spec.primary.filter] : []),
    ...spec.joins.flatMap((row) => [row.leftExpression, row.rightExpression]),
    ...spec.aggregations.map((row) => row.expression),
    ...spec.rules.map((row) => (row.expression.text === '' ? row.rule : row.expression)),
  ];
}

function mentionsOf({ spec, joins }: Outline): Mention[] {
  const mentions: Mention[] = [];
  for (const row of spec.rules) {
    // Beside a formula, * says no more than that it uses the rows, as COUNT(*) does.
    const usesRows = row.sourceColumn.text === '*' && hasFormula(row);
    if (usesRows || kindOf(row) === 'virtual' || kindOf(row) === 'star') continue;
    mentions.push({
      layer: row.sourceLayer,
      table: row.sourceTable,
      column: row.sourceColumn,
      several: hasFormula(row),
    });
  }
  for (const { source, rows } of joins) {
    for (const row of rows) {
      mentions.push(
        { layer: row.leftLayer, table: row.leftTable, column: row.leftColumn, several: row.leftExpression.text !== '' },
        {
          layer: row.rightLayer,
          table: row.rightTable,
          column: row.rightColumn,
          several: row.rightExpression.text !== '',
          source,
        },
      );
    }
  }
  for (const row of spec.aggregations) {
    mentions.push({ layer: row.groupLayer, table: row.groupTable, column: row.groupColumn, several: true });
  }
  return mentions;
}
