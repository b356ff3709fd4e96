import { problem } from '../../diagnostics/diagnostic.ts';
import type { Row } from '../../formats/spec.ts';
import { nameKey } from '../../language/text.ts';
import { columnName } from '../../rules/names.ts';
import { printFormula } from '../../rules/print.ts';
import type { Expr } from '../../rules/tree.ts';
import { children, isAggregate, isReference, someNode, stageOf } from '../../rules/walk.ts';
import type { Rule } from '../mapping.ts';
import { isFilled, isUsableName, terms } from './cells.ts';
import { type Context, virtualOf } from './context.ts';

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

function defineAggregate({ column, table, expression }: Row<'aggregations'>, context: Context): void {
  const { formulas, report } = context;
  if (column.text === '' && expression.text === '') return;
  const name = columnName(column.text);
  const isWhole = isFilled(column, terms.column, report) && isFilled(expression, terms.expression, report);
  if (!isWhole || !isUsableName(name, column, report)) return;
  formulas.define({
    name,
    field: column,
    read() {
      const expr = formulas.read(expression, 'value', table.text === '' ? undefined : formulas.sources.inCell(table));
      if (expr && stageOf(expr) === 'row') report(problem('aggregate-missing', expression.place, { name }));
      return { rule: { text: expression.text, expr, place: expression.place }, section: 'aggregations', prose: '' };
    },
  });
}

/** The grouping columns, if the rows are aggregated. `rules` are those computed after the grouping. */
export function readGrouping(rules: readonly Rule[], context: Context): Rule[] | undefined {
  const { outline, listed, formulas, report } = context;
  const keys = new Map<string, Rule>();
  for (const { groupColumn: field } of outline.spec.aggregations.filter((row) => row.groupColumn.text !== '')) {
    const expr = listed.get(field)?.value();
    if (expr && stageOf(expr) !== 'row') report(problem('grouping-late-value', field.place, {}));
    keys.set(expr ? printFormula(expr) : field.text, { text: field.text, expr, place: field.place });
  }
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
