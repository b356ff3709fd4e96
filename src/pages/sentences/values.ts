import { findColumn, sourcesOf } from '../../model/model.ts';
import type { Column, ColumnId } from '../../model/table.ts';
import { isTemporal } from '../../rules/sql-type.ts';
import type { Expr, Reference } from '../../rules/tree.ts';
import { asWritten, children } from '../../rules/walk.ts';
import type { Context, Text } from './description.ts';
import { literal } from './phrase.ts';
import type { Scale } from './words/conditions.ts';
import { grammar } from './words/grammar.ts';
import type { Writer } from './writer.ts';

export type Node<Kind extends Expr['kind']> = Extract<Expr, { kind: Kind }>;

function columnIdOf({ source, name }: Node<'column'>, { mapping }: Context): ColumnId | undefined {
  const table = source === '' ? mapping.destination : sourcesOf(mapping).find(({ alias }) => alias === source)?.table;
  return table === undefined ? undefined : { table, column: name };
}

/** Columns of the primary source go by their bare names. */
export function referenceText(node: Expr & Reference, context: Context): Text {
  if (node.kind === 'virtual') return [{ kind: 'virtual', text: node.name }];
  const isBare = node.source === '' || node.source === context.mapping.primary?.alias;
  const text = isBare ? node.name : `${node.source}.${node.name}`;
  return [{ kind: 'column', text, column: columnIdOf(node, context) }];
}

/** A Danish reader would take 1.250 for more than a thousand. */
export function numberText(digits: string, { language }: Context): Text {
  return literal(digits.replace(/^(-?)\./, '$10.').replace('.', grammar.decimalMark[language]));
}

export function quoted(value: string, writer: Writer): Text {
  if (value === '') return writer.say(grammar.emptyText);
  return value === ' ' ? writer.say(grammar.space) : literal(`'${value}'`);
}

export function isLiteral(expr: Expr): boolean {
  const node = asWritten(expr);
  return node.kind === 'negate' ? isLiteral(node.operand) : node.kind === 'number' || node.kind === 'text';
}

export function mayHoldLetters(expr: Expr | undefined): boolean {
  const node = expr && asWritten(expr);
  return node?.kind !== 'text' || /\p{L}/u.test(node.value);
}

export function scaleOf(...values: readonly Expr[]): Scale {
  const kinds = values.map((value) => value.type.kind);
  if (kinds.some((kind) => isTemporal(kind))) return 'time';
  return kinds.includes('text') ? 'text' : 'amount';
}

/** A column of a joined table is missing where the join finds nothing, whatever it is declared as. */
function primaryColumn(node: Node<'column'>, { mapping, model }: Context): Column | undefined {
  const table = node.source === mapping.primary?.alias ? model.tables.get(mapping.primary.table) : undefined;
  return table && findColumn(table, node.name);
}

const neverMissing = new Set(['CONCAT', 'CONCAT_WS', 'COUNT', 'ROW_NUMBER', 'RANK', 'DENSE_RANK']);
const missingOfItself = new Set(['NULLIF', 'STUFF', 'LAG', 'LEAD']);

/** Errs towards yes: it only decides whether a note on missing values is worth the reader's time. */
export function mayBeMissing(node: Expr, context: Context): boolean {
  const may = (child: Expr): boolean => mayBeMissing(child, context);
  switch (node.kind) {
    case 'null':
    case 'virtual':
    case 'declaredCall':
      return true;
    case 'column':
      return primaryColumn(node, context)?.required !== true;
    case 'isNull':
      return false;
    case 'cast':
      return node.lenient || may(node.operand);
    case 'case':
      return node.otherwise === undefined || may(node.otherwise) || node.branches.some(({ result }) => may(result));
    case 'call':
      if (node.name === 'ISNULL' || node.name === 'COALESCE') return node.args.every(may);
      return !neverMissing.has(node.name) && (missingOfItself.has(node.name) || node.args.some(may));
    default:
      return children(node).some(may);
  }
}
