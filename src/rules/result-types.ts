import {
  decimalType,
  digitsOf,
  isNumeric,
  isPadded,
  isTemporal,
  type Kind,
  lengthOf,
  longest,
  type SqlType,
  typeKinds,
  type ValueType,
  valueType,
} from './sql-type.ts';
import type { ArithmeticOperator, Expr } from './tree.ts';
import { commonType, convertible, higherType, tightest } from './type-fit.ts';

function exactResult(operator: ArithmeticOperator, left: SqlType, right: SqlType): [whole: number, scale: number] {
  const [a, b] = [digitsOf(left), digitsOf(right)];
  if (operator === '*') return [a.whole + b.whole + 1, a.scale + b.scale];
  if (operator === '/') return [a.whole + b.scale, Math.max(6, a.scale + b.whole + b.scale + 1)];
  const whole = operator === '%' ? Math.min(a.whole, b.whole) : Math.max(a.whole, b.whole) + 1;
  return [whole, Math.max(a.scale, b.scale)];
}

/** SQL Server's rules for precision and scale: past 38 digits, decimals give way. */
function decimalResult(operator: ArithmeticOperator, left: SqlType, right: SqlType): SqlType {
  const [whole, scale] = exactResult(operator, left, right);
  if (whole + scale <= 38) return decimalType(Math.max(1, whole + scale), scale);
  const room = operator === '+' || operator === '-' ? 39 - whole : Math.max(6, 38 - whole);
  return decimalType(38, Math.min(scale, room));
}

const isConstant = (expr: Expr): boolean =>
  expr.kind === 'number' || (expr.kind === 'negate' && expr.operand.kind === 'number');

const operandType = (expr: Expr): SqlType | undefined => (isConstant(expr) ? tightest(expr.type) : expr.type.sql);

export function arithmeticType(operator: ArithmeticOperator, left: Expr, right: Expr): ValueType {
  if (left.kind === 'null' || right.kind === 'null') return valueType(left.type.sql ?? right.type.sql);
  const [a, b] = [left.type.sql, right.type.sql];
  if (left.type.kind === 'float' || right.type.kind === 'float') {
    return valueType(a && b ? higherType(a, b) : { name: 'float' });
  }
  if (a === undefined || b === undefined) return { kind: 'number' };
  const top = higherType(a, b);
  if (top.name !== 'decimal') return valueType(top);
  return valueType(decimalResult(operator, operandType(left) ?? a, operandType(right) ?? b));
}

function sharedSql(a: ValueType, b: ValueType, first: SqlType, second: SqlType): SqlType {
  const top = higherType(first, second);
  if (top.name !== 'decimal') {
    const widens = typeKinds[top.name] === 'text' || typeKinds[top.name] === 'binary' || top.scale !== undefined;
    if (isPadded(first) && isPadded(second)) {
      const length = Math.max(lengthOf(first), lengthOf(second));
      if (length <= (longest[top.name] ?? 0)) return { name: top.name, length };
    }
    return (widens && commonType(first, second)) || top;
  }
  if (a.kind === 'text' || b.kind === 'text') return top;
  const [x, y] = [digitsOf(tightest(a) ?? first), digitsOf(tightest(b) ?? second)];
  const whole = Math.max(x.whole, y.whole);
  const scale = Math.min(Math.max(x.scale, y.scale), 38 - whole);
  return decimalType(whole + scale, scale);
}

const rank = (kind: Kind): number => Number(kind !== 'text') + Number(isNumeric(kind) || isTemporal(kind));

/** The type that SQL Server brings two values to, or undefined where they cannot meet. */
export function sharedType(a: ValueType, b: ValueType): ValueType | undefined {
  if (a.kind === 'null' || b.kind === 'null') return a.kind === 'null' ? b : a;
  if (a.kind === 'unknown' || b.kind === 'unknown') {
    const { kind } = a.kind === 'unknown' ? b : a;
    if (isNumeric(kind) || kind === 'bit') return { kind: 'number' };
    return { kind: kind === 'text' ? 'text' : 'unknown' };
  }
  if (!convertible(a.kind, b.kind) || ((a.kind === 'time') !== (b.kind === 'time') && rank(a.kind) === rank(b.kind))) {
    return undefined;
  }
  if (a.sql === undefined || b.sql === undefined) {
    const [low, high] = rank(a.kind) < rank(b.kind) ? [a, b] : [b, a];
    if (low.kind === 'text') return high.kind === 'text' ? { kind: 'text' } : { kind: high.kind, sql: high.sql };
    return { kind: isNumeric(high.kind) ? 'number' : high.kind };
  }
  const type = valueType(sharedSql(a, b, a.sql, b.sql));
  const [x, y] = [a, b].map(({ kind, range }) => (kind === 'bit' ? ([0, 1] as const) : range));
  return x && y && type.kind === 'integer' ? { ...type, range: [Math.min(x[0], y[0]), Math.max(x[1], y[1])] } : type;
}
