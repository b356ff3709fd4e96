import { problem } from '../../diagnostics/diagnostic.ts';
import type { Field, Row } from '../../formats/spec.ts';
import { directRule } from '../../language/keywords.ts';
import { looksLikeProse, parseFormula } from '../../rules/parse.ts';
import { printFormula } from '../../rules/print.ts';
import type { Expr } from '../../rules/tree.ts';
import type { Rule } from '../mapping.ts';
import type { Context } from './context.ts';

export interface WrittenRule {
  /** Missing where the row says nothing about the value. */
  readonly rule: Rule | undefined;
  readonly direct: boolean;
  readonly prose: string;
}

const directTexts = new Map<string, boolean>();

function isDirect({ text }: Field): boolean {
  if (text.length > 40) return false;
  if (!directTexts.has(text)) directTexts.set(text, directRule.read(text) !== undefined);
  return directTexts.get(text) ?? false;
}

/** Whether the row says more about its value than that it is copied. */
export function hasFormula({ rule, expression }: Row<'rules'>): boolean {
  return expression.text !== '' ? !isDirect(expression) : rule.text !== '' && !isDirect(rule);
}

/** Reads Forretningsregel and Udtryk: a direct rule, a formula, or prose with its formula. */
export function readRule(row: Row<'rules'>, context: Context): WrittenRule {
  const { formulas, listed, report } = context;
  const source = listed.get(row.sourceColumn);
  const { rule: cell, expression } = row;
  const ruleOf = ({ text, place }: Field, expr: Expr | undefined): Rule => ({ text, expr, place });

  if (!hasFormula(row)) {
    const prose = isDirect(cell) ? '' : cell.text;
    if (row.sourceColumn.text === '') return { rule: undefined, direct: false, prose };
    return { rule: ruleOf(expression.text === '' ? cell : expression, source?.value()), direct: true, prose };
  }

  // Beside a constant, the table cell may hold any word.
  const inCell = () =>
    row.sourceTable.text ? formulas.sources.inCell(row.sourceTable, row.sourceLayer, () => {}) : undefined;
  const home = { source: source?.source ?? inCell() };
  const parsed = cell.text === '' || isDirect(cell) ? undefined : parseFormula(cell);
  const formula = parsed && 'formula' in parsed ? parsed.formula : undefined;
  if (expression.text === '') {
    if (formula) return { rule: ruleOf(cell, formulas.check(formula, cell, 'value', home)), direct: false, prose: '' };
    const isProse = looksLikeProse(cell.text);
    report(
      isProse || !parsed || !('problem' in parsed) ? problem('prose-without-formula', cell.place, {}) : parsed.problem,
    );
    const rule = ruleOf({ ...cell, text: isProse ? '' : cell.text }, undefined);
    return { rule, direct: false, prose: isProse ? cell.text : '' };
  }

  const expr = formulas.read(expression, 'value', home);
  // One word, such as a column's name, is a label and not a second rule.
  const claimed = isDirect(cell)
    ? source?.value()
    : formula && formula.kind !== 'name'
      ? formulas.check(formula, cell, 'value', home, () => {})
      : undefined;
  if (expr && claimed && printFormula(expr) !== printFormula(claimed)) report(problem('two-rules', cell.place, {}));
  return { rule: ruleOf(expression, expr), direct: false, prose: claimed || isDirect(cell) ? '' : cell.text };
}
