import { problem } from '../../diagnostics/diagnostic.ts';
import type { Row } from '../../formats/spec.ts';
import { checkLevels } from '../../language/keywords.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { checkFormula, type Scope } from '../../rules/check.ts';
import { valueType } from '../../rules/sql-type.ts';
import { stageOf } from '../../rules/walk.ts';
import type { Check } from '../mapping.ts';
import { printTableName } from '../table-name.ts';
import type { Body } from './body.ts';
import { isFilled, readKeyword, terms } from './cells.ts';
import { parseCell } from './formulas.ts';
import type { TableEntry } from './registry.ts';
import { namesTable } from './sources.ts';

/** A row of Kontroller. It sees the columns that the mapping's rules fill. */
export function readCheck(row: Row<'checks'>, { context, filled }: Body, table: TableEntry): Check {
  const { report, formulas } = context;
  const { condition: field } = row;
  const names = filled.filter(({ column }) => !column.roles.includes('surrogateKey')).map(({ column }) => column.name);
  const resolve: Scope['resolve'] = (parts, span) => {
    const written = parts.at(-1) ?? '';
    const name = namesTable(parts.slice(0, -1), table.name) && names.find((each) => nameKey(each) === nameKey(written));
    if (name) return { kind: 'column', source: '', name, type: valueType(table.columns.get(nameKey(name))?.type) };
    const details = { excerpt: { text: field.text, span }, suggestion: nearest(written, names) };
    report(
      problem('destination-column-unknown', field.place, { name: written, table: printTableName(table.name) }, details),
    );
    return undefined;
  };
  const formula = isFilled(field, terms.condition, report) ? parseCell(field, report) : undefined;
  const expr = formula && checkFormula(formula, field, { resolve, functions: formulas.functions }, 'condition', report);
  if (expr && stageOf(expr) !== 'row') report(problem('check-late-value', field.place, {}));
  isFilled(row.name, terms.check, report);
  const level = readKeyword(row.level, checkLevels, terms.level, report) ?? 'error';
  return { name: row.name.text, condition: { text: field.text, expr, place: field.place }, level };
}
