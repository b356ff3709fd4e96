import { bracket } from './names.ts';
import { isReserved } from './syntax.ts';
import type { Expr, Formula, Reference, SortKey, Window } from './tree.ts';
import { printType } from './types.ts';

type Node = Formula | Expr;

/** How tightly a piece of text binds. SQL Server and PostgreSQL agree on this order. */
export const binding = { or: 1, and: 2, not: 3, test: 4, sum: 5, product: 6, sign: 7, atom: 8 } as const;

export interface Printed {
  readonly text: string;
  readonly binding: number;
}

export function atom(text: string): Printed {
  return { text, binding: binding.atom };
}

/** The text, in brackets if it binds less tightly than `least`. */
export function operand(printed: Printed, least: number): string {
  return printed.binding < least ? `(${printed.text})` : printed.text;
}

export function arithmetic(left: Printed, operator: string, right: Printed): Printed {
  const level = '*/%'.includes(operator) ? binding.product : binding.sum;
  // SQL Server gives a sign the precedence of a subtraction, so 6 / -2 * 3 would be 6 / -(2 * 3).
  const signed = level === binding.product && right.text.startsWith('-');
  return {
    text: `${operand(left, level)} ${operator} ${operand(right, signed ? binding.atom : level + 1)}`,
    binding: level,
  };
}

export function test(subject: Printed, rest: string): Printed {
  return { text: `${operand(subject, binding.sum)} ${rest}`, binding: binding.test };
}

function frameEdge(offset: number | null, side: string): string {
  if (offset === null) return `UNBOUNDED ${side}`;
  return offset === 0 ? 'CURRENT ROW' : `${Math.abs(offset)} ${offset < 0 ? 'PRECEDING' : 'FOLLOWING'}`;
}

export function overClause<T>(over: Window<T>, value: (node: T) => string, key: (key: SortKey<T>) => string): string {
  const { partitionBy, orderBy, rows } = over;
  const clauses = [
    partitionBy.length > 0 && `PARTITION BY ${partitionBy.map((node) => value(node)).join(', ')}`,
    orderBy.length > 0 && `ORDER BY ${orderBy.map((sortKey) => key(sortKey)).join(', ')}`,
    rows && `ROWS BETWEEN ${frameEdge(rows.from, 'PRECEDING')} AND ${frameEdge(rows.to, 'FOLLOWING')}`,
  ];
  return `OVER (${clauses.filter(Boolean).join(' ')})`;
}

/** The operators that the rule language and both dialects write alike; undefined for any other node. */
export function printOperator<T extends Node>(tree: T, printChild: (child: T) => Printed): Printed | undefined {
  const node: Node = tree;
  const print = printChild as (child: Node) => Printed;
  const side = (child: Node): string => operand(print(child), binding.sum);
  const not = 'negated' in node && node.negated ? 'NOT ' : '';
  switch (node.kind) {
    case 'null':
      return atom('NULL');
    case 'number':
      return atom(node.digits);
    case 'datePart':
      return atom(node.part);
    case 'negate':
      return { text: `-${operand(print(node.operand), binding.atom)}`, binding: binding.sign };
    case 'arithmetic':
      return arithmetic(print(node.left), node.operator, print(node.right));
    case 'compare':
      return test(print(node.left), `${node.operator} ${side(node.right)}`);
    case 'logical': {
      // An AND inside an OR gets brackets too: few readers trust their memory of which binds first.
      const terms = node.operands.map((term) => operand(print(term), binding.not));
      return { text: terms.join(` ${node.operator} `), binding: node.operator === 'OR' ? binding.or : binding.and };
    }
    case 'not':
      return { text: `NOT ${operand(print(node.operand), binding.sum)}`, binding: binding.not };
    case 'isNull':
      return test(print(node.operand), `IS ${not}NULL`);
    case 'in':
      return test(print(node.operand), `${not}IN (${node.list.map((item) => side(item)).join(', ')})`);
    case 'between':
      return test(print(node.operand), `${not}BETWEEN ${side(node.low)} AND ${side(node.high)}`);
    default:
      return undefined;
  }
}

export function printText(value: string): string {
  return `'${value.replaceAll("'", "''")}'`;
}

/** A name as a formula must write it. */
export function printName(parts: readonly string[]): string {
  return parts
    .map((part) => (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(part) && !isReserved(part) ? part : bracket(part)))
    .join('.');
}

function defaultName(reference: Reference): string[] {
  return reference.kind === 'column' && reference.source !== '' ? [reference.source, reference.name] : [reference.name];
}

/** The canonical text, which parses back to the same tree. */
export function printFormula(tree: Node, nameOf: (reference: Reference) => readonly string[] = defaultName): string {
  const text = (node: Node): string => print(node).text;
  const list = (nodes: readonly Node[]): string => nodes.map(text).join(', ');
  const key = ({ value, descending }: SortKey<Node>): string => text(value) + (descending ? ' DESC' : '');

  function print(node: Node): Printed {
    switch (node.kind) {
      case 'name':
        return atom(printName(node.parts));
      case 'column':
      case 'virtual':
        return atom(printName(nameOf(node)));
      case 'text':
        return atom(printText(node.value));
      case 'like': {
        const mark = node.escape === undefined ? '' : ` ESCAPE ${printText(node.escape)}`;
        const pattern = operand(print(node.pattern), binding.sum);
        return test(print(node.operand), `${node.negated ? 'NOT ' : ''}LIKE ${pattern}${mark}`);
      }
      case 'case': {
        const subject = node.subject ? ` ${operand(print(node.subject), binding.sum)}` : '';
        const branches = node.branches.map(({ when, result }) => `WHEN ${print(when).text} THEN ${print(result).text}`);
        const otherwise = node.otherwise ? ` ELSE ${print(node.otherwise).text}` : '';
        return atom(`CASE${subject} ${branches.join(' ')}${otherwise} END`);
      }
      case 'cast': {
        if (node.implicit) return print(node.operand);
        const [prefix, value, type] = [node.lenient ? 'TRY_' : '', text(node.operand), printType(node.to)];
        if (node.style === undefined) return atom(`${prefix}CAST(${value} AS ${type})`);
        return atom(`${prefix}CONVERT(${type}, ${value}, ${node.style})`);
      }
      case 'declaredCall':
        return atom(`${printName([node.schema, node.name])}(${list(node.args)})`);
      case 'call': {
        const args = node.name === 'COUNT' && node.args.length === 0 ? '*' : list(node.args);
        const order = node.withinGroup ? ` WITHIN GROUP (ORDER BY ${node.withinGroup.map(key).join(', ')})` : '';
        const over = node.over ? ` ${overClause<Node>(node.over, text, key)}` : '';
        return atom(`${printName([node.name])}(${node.distinct ? 'DISTINCT ' : ''}${args})${order}${over}`);
      }
      default:
        return printOperator<Node>(node, print) as Printed;
    }
  }
  return text(tree);
}
