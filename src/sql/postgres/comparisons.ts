import { atom, binding, operand, type Printed, printOperator, test } from '../../rules/print.ts';
import { sharedType } from '../../rules/result-types.ts';
import { isUnicode, type ValueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { children, integerOf, isReference } from '../../rules/walk.ts';
import { caseOf, type NodeOf, refuse } from '../printer.ts';
import { converted } from './casts.ts';
import type { PostgresPrinter } from './expressions.ts';
import { quoting } from './quoting.ts';

export const alphabetical = (value: Printed): string => `${operand(value, binding.atom)} COLLATE "und-x-icu"`;

/** As the support function lower_case. */
const lowerCase = (text: string): string => text.replaceAll('İ', 'i').replaceAll('Σ', 'σ').toLowerCase();

/** The form under which values are equal as in SQL Server. */
export function matchable(sql: PostgresPrinter, expr: Expr): Printed {
  const { kind } = expr.type;
  if (expr.kind === 'text') return atom(quoting.text(lowerCase(expr.value).replace(/(?<! ) +$/, '')));
  if (kind !== 'text' && kind !== 'unknown') return sql.print(expr);
  // The bare column is what a key index holds.
  return sql.support('comparable', isReference(expr) ? sql.reference(expr) : expr);
}

export function sortable(sql: PostgresPrinter, expr: Expr): Printed {
  if (expr.type.kind === 'guid') return sql.support('guid_order', expr);
  return expr.type.kind === 'text' && !expr.type.assumed
    ? { text: alphabetical(matchable(sql, expr)), binding: binding.test }
    : matchable(sql, expr);
}

/** The type that values are compared as. An untyped one gives way to any other. */
function comparedAs(operands: readonly Expr[]): ValueType {
  const known = operands.map(({ type }) => type).filter(({ kind }) => kind !== 'unknown');
  const shared = known.reduce((a, b) => sharedType(a, b) ?? a, { kind: 'null' });
  return known.length < operands.length && (shared.kind === 'text' || shared.kind === 'null')
    ? { kind: 'unknown' }
    : shared;
}

/** Prints each of the values so that PostgreSQL compares them as SQL Server does. */
export function comparing(sql: PostgresPrinter, operands: readonly Expr[], ordered: boolean): (expr: Expr) => Printed {
  const isTruth = (expr: Expr): boolean => integerOf(expr) === 0 || integerOf(expr) === 1;
  const isBit = (expr: Expr): boolean => expr.type.kind === 'bit';
  if (operands.some(isBit) && operands.every((expr) => isBit(expr) || isTruth(expr))) {
    return (expr) => (isBit(expr) ? sql.print(expr) : atom(String(integerOf(expr) === 1)));
  }
  const type = comparedAs(operands);
  if (type.kind === 'text' || type.kind === 'unknown' || (type.kind === 'guid' && ordered)) {
    // One side's collation decides for all.
    return (expr) => (ordered && (expr === operands[0] || type.kind === 'guid') ? sortable : matchable)(sql, expr);
  }
  return (expr) => converted(sql, expr, type);
}

export function comparison(sql: PostgresPrinter, node: NodeOf<'compare' | 'in' | 'between'>): Printed {
  const ordered = node.kind === 'between' || (node.kind === 'compare' && !['=', '<>'].includes(node.operator));
  return printOperator<Expr>(node, comparing(sql, children(node), ordered)) as Printed;
}

export function choice(sql: PostgresPrinter, { subject, branches, otherwise, type }: NodeOf<'case'>): Printed {
  const tested = subject ? comparing(sql, [subject, ...branches.map(({ when }) => when)], false) : sql.print;
  const outcome = (expr: Expr): string => converted(sql, expr, type).text;
  const pairs = branches.map(({ when, result }): [string, string] => [tested(when).text, outcome(result)]);
  return caseOf(subject && tested(subject), pairs, otherwise && outcome(otherwise));
}

export function like(sql: PostgresPrinter, node: NodeOf<'like'>): Printed {
  const { pattern, negated } = node;
  const subject = sql.support('lower_case', sql.textual(node.operand));
  // SQL Server overlooks the text's trailing spaces only where nothing is Unicode.
  const padded = [node.operand, pattern].every(({ type }) => type.sql !== undefined && !isUnicode(type.sql));
  if (pattern.kind === 'text') {
    for (const [members] of pattern.value.matchAll(/\[[^\]]*/g)) {
      const range = /[^\0-\x7f]-.|[^[^]-[^\0-\x7f]/u.exec(members)?.[0];
      if (range !== undefined) refuse('sql-letter-range', { range });
    }
    if (node.escape === undefined && !/[[\\]/.test(pattern.value) && (!padded || pattern.value.endsWith('%'))) {
      return test(subject, `${negated ? 'NOT ' : ''}LIKE ${quoting.text(lowerCase(pattern.value))}`);
    }
  }
  const options = [
    ...(node.escape === undefined ? [] : [`mark => ${quoting.text(node.escape)}`]),
    ...(padded ? ['padded => true'] : []),
  ];
  return test(subject, `${negated ? '!~' : '~'} ${sql.support('like_regex', pattern, ...options).text}`);
}
