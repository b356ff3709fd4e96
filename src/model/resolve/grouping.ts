import { problem } from '../../diagnostics/diagnostic.ts';
import type { Field, Row } from '../../formats/spec.ts';
import { nameKey } from '../../language/text.ts';
import { columnName, splitName } from '../../rules/names.ts';
import { printFormula } from '../../rules/print.ts';
import type { Expr } from '../../rules/tree.ts';
import { children, isAggregate, isReference, someNode, stageOf } from '../../rules/walk.ts';
import type { Rule } from '../mapping.ts';
import { isFilled, isUsableName, terms } from './cells.ts';
import { type Context, virtualOf } from './context.ts';
import type { Listed } from './listing.ts';
import { namesTable } from './sources.ts';

/** An aggregate may be repeated beside each grouping column, with or without its formula. */
export function defineAggregates(context: Context): void {
  const formulas = new Map<string, string>();
  for (const row of context.outline.spec.aggregations) {
    const key = nameKey(columnName(row.column.text));
    const known = formulas.get(key);
    if (known !== undefined && [known, ''].includes(row.expression.text)) continue;
    formulas.set(key, row.expression.text);
    defineAggregate(row, context);
  }
}

function defineAggregate({ layer, table, column, expression }: Row<'aggregations'>, context: Context): void {
  const { outline, formulas, report } = context;
  if (column.text === '' && expression.text === '') return;
  const name = columnName(column.text);
  const isWhole = isFilled(column, terms.column, report) && isFilled(expression, terms.expression, report);
  if (!isWhole || !isUsableName(name, column, report)) return;
  formulas.define({
    name,
    field: column,
    read() {
      // Authors write the table that is aggregated, or the one that gets the result.
      const isResult =
        outline.destination && namesTable(splitName(table.text) ?? [table.text], outline.destination.name);
      const source =
        table.text === '' ? undefined : formulas.sources.inCell(table, layer, isResult ? () => {} : report);
      const expr = formulas.read(expression, 'value', { source });
      if (expr && stageOf(expr) === 'row') report(problem('aggregate-missing', expression.place, { name }));
      return { rule: { text: expression.text, expr, place: expression.place }, section: 'aggregations', prose: '' };
    },
  });
}

/** The grouping columns by their formula. */
export function readGroupingKeys({ outline, listed, report }: Context): Map<string, Rule> {
  const keys = new Map<string, Rule>();
  const add = ({ text, place }: Field, column: Listed | undefined): void => {
    const expr = column?.value();
    if (expr && stageOf(expr) !== 'row') report(problem('grouping-late-value', place, {}));
    keys.set(expr ? printFormula(expr) : text, { text, expr, place });
  };
  for (const { groupColumn: field } of outline.spec.aggregations.filter((row) => row.groupColumn.text !== '')) {
    for (const column of listed.get(field)?.all ?? [listed.get(field)]) add(field, column);
  }
  return keys;
}

/** The grouping columns, if the rows are aggregated. `rules` are those computed after the grouping. */
export function readGrouping(keys: Map<string, Rule>, rules: readonly Rule[], context: Context): Rule[] | undefined {
  const { formulas, report } = context;
  const aggregates = ({ expr }: Rule): boolean => expr !== undefined && someNode(expr, isAggregate);
  const isGrouped =
    keys.size > 0 || rules.some(aggregates) || [...formulas.virtuals.values()].some(({ rule }) => aggregates(rule));
  if (!isGrouped) return undefined;

  const checked = new Set(keys.keys());
  const visit = (node: Expr, rule: Rule): void => {
    if (!isReference(node)) {
      if (!isAggregate(node)) for (const child of children(node)) visit(child, rule);
      return;
    }
    const name = printFormula(node);
    if (checked.has(name)) return;
    checked.add(name);
    const definition = node.kind === 'virtual' ? virtualOf(context, node.name)?.rule.expr : undefined;
    if (definition) visit(definition, rule);
    else report(problem('grouping-missing', rule.place, { name: node.name }));
  };
  if ([...keys.values()].every(({ expr }) => expr !== undefined)) {
    for (const rule of rules) if (rule.expr) visit(rule.expr, rule);
  }
  return [...keys.values()];
}
