import { arithmetic, atom, binding, operand, type Printed, printText, test } from '../../rules/print.ts';
import { isUnicode, lengthOf, type ValueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import type { NodeOf, Printer } from '../printer.ts';
import { quoting } from './quoting.ts';

export const binaryCollation = 'COLLATE Latin1_General_BIN2';

/** N'…' only where it is needed, since it keeps an index on a varchar column from being used. */
export function textConstant(value: string): string {
  return /^[ -~]*$/.test(value) && !value.includes('$(') ? printText(value) : quoting.text(value);
}

/** The old large types and xml cannot be compared or counted as they are. */
export function matchable(sql: string, type: ValueType): string {
  const name = type.sql?.name;
  if (name === 'image') return `CAST(${sql} AS varbinary(max))`;
  return name === 'text' || name === 'ntext' || name === 'xml' ? `CAST(${sql} AS nvarchar(max))` : sql;
}

const isMax = ({ type }: Expr): boolean => type.sql?.length === 'max';
const isNarrow = ({ sql }: ValueType): boolean => sql !== undefined && !isUnicode(sql);
const mayBeLong = ({ sql }: ValueType): boolean => sql === undefined || lengthOf(sql) > 4000;

function asMax(sql: Printer, expr: Expr, result: ValueType): Printed {
  return atom(`CAST(${sql.text(expr)} AS ${isNarrow(result) ? 'varchar' : 'nvarchar'}(max))`);
}

/** SQL Server silently cuts a result at 4,000 or 8,000 characters unless it is made from a max type. */
export function roomy(sql: Printer, expr: Expr, result: ValueType): Printed {
  // A literal that is typed max by its length is so to the engine only past 8,000 bytes.
  return mayBeLong(result) && !(isMax(expr) && expr.kind !== 'text') ? asMax(sql, expr, result) : sql.print(expr);
}

const isJoining = (expr: Expr): boolean => expr.kind === 'arithmetic' && expr.type.kind === 'text';

export function joining(sql: Printer, { left, right, type }: NodeOf<'arithmetic'>): Printed {
  // An untyped column may be a number, which + would add.
  const side = (expr: Expr): Printed => (expr.type.assumed ? asMax(sql, expr, type) : sql.print(expr));
  const isRoomy = (expr: Expr): boolean =>
    isMax(expr) || !!expr.type.assumed || (isJoining(expr) && mayBeLong(expr.type));
  return arithmetic(isRoomy(left) || isRoomy(right) ? side(left) : roomy(sql, left, type), '+', side(right));
}

export function like(sql: Printer, node: NodeOf<'like'>): Printed {
  // Trailing spaces count only in a Unicode match, which an N'å' must not turn this into.
  const staysNarrow = isNarrow(node.operand.type) && isNarrow(node.pattern.type);
  const side = (expr: Expr): Printed => {
    const printed = sql.print(expr);
    if (!staysNarrow || !/\bN'|NCHAR\(/.test(printed.text)) return printed;
    return atom(`CAST(${printed.text} AS varchar(${isMax(expr) ? 'max' : 8000}))`);
  };
  const mark = node.escape === undefined ? '' : ` ESCAPE ${printText(node.escape)}`;
  return test(
    side(node.operand),
    `${node.negated ? 'NOT ' : ''}LIKE ${operand(side(node.pattern), binding.sum)}${mark}`,
  );
}

/** The mark at the end makes trailing spaces count. */
export function exactlyEqual(sql: Printer, left: Expr, right: Expr): Printed {
  const marked = (expr: Expr): string => {
    const isShort = expr.type.sql !== undefined && lengthOf(expr.type.sql) < 4000;
    return arithmetic(isShort ? sql.print(expr) : asMax(sql, expr, { kind: 'text' }), '+', atom("N'|'")).text;
  };
  return { text: `(${marked(left)}) ${binaryCollation} = ${marked(right)}`, binding: binding.test };
}
