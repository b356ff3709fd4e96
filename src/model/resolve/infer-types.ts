import { problem } from '../../diagnostics/diagnostic.ts';
import { describePlace } from '../../diagnostics/place.ts';
import { nameKey } from '../../language/text.ts';
import { type SqlType, typeKinds } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import { commonType, fit, printType, storageType } from '../../rules/types.ts';
import type { ColumnId } from '../table.ts';
import type { Body } from './body.ts';
import { terms } from './cells.ts';
import type { Filled } from './columns.ts';
import { type Context, columnId, inputOf, virtualOf } from './context.ts';
import { addColumn, type ColumnEntry, type TableEntry } from './registry.ts';

/** Text of unknown length cannot be indexed, so a key gets this much. A longer value fails the load. */
const textKey: SqlType = { name: 'nvarchar', length: 200 };
const anyText: SqlType = { name: 'nvarchar', length: 'max' };

interface Filler {
  readonly filled: Filled;
  readonly context: Context;
}

/** Gives each column the type that its rules imply, or checks the rules against the type that is written. */
export function settleTypes(table: TableEntry, bodies: readonly Body[]): void {
  const fillers = new Map<ColumnEntry, Filler[]>();
  for (const { filled: all, context } of bodies) {
    for (const filled of all) {
      const column = addColumn(table, filled.column.name, filled.column.place);
      fillers.set(column, [...(fillers.get(column) ?? []), { filled, context }]);
      if (table.kind === 'step') column.volatile ||= filled.column.volatile;
    }
  }
  for (const [column, own] of fillers) {
    if (column.type === undefined) inferType(table, column, own);
    else for (const filler of own) checkFit(column.name, column.type, filler);
  }
}

function checkFit(name: string, type: SqlType, { filled, context }: Filler): void {
  const { rule, place } = filled.column;
  if (rule?.expr === undefined) return;
  const from = rule.expr.type;
  const codes = {
    incompatible: 'type-incompatible',
    narrows: 'type-narrows',
    losesUnicode: 'type-loses-unicode',
  } as const;
  const result = fit(from, type);
  if (result === 'fits' || result === 'converts') return;
  const args = { name, type: printType(type), from: from.sql ? printType(from.sql) : from.kind };
  context.report(problem(codes[result], filled.row?.dataType.text ? filled.row.dataType.place : place, args));
}

function inferType(table: TableEntry, column: ColumnEntry, fillers: readonly Filler[]): void {
  const origins = new Map<string, ColumnId>();
  let typed: { type: SqlType; filler: Filler } | undefined;
  let isUnbounded = false;
  let untyped: Filler | undefined;
  for (const filler of fillers) {
    const { filled, context } = filler;
    const expr = filled.column.rule?.expr;
    const isCodeList = context.outline.spec.fixedRows !== undefined && context.outline.primary === undefined;
    column.faulty ||=
      (expr === undefined && !isCodeList) || filled.inputs.some((input) => isFaulty(input.source.table, input.column));
    const type = isCodeList ? anyText : expr && storageType(expr.type);
    isUnbounded ||= type !== undefined && expr?.type.sql === undefined;
    if (type !== undefined) {
      const common = typed ? commonType(typed.type, type) : type;
      if (typed && common === undefined) {
        const other = { otherType: printType(typed.type), other: describePlace(typed.filler.filled.column.place) };
        context.report(
          problem('type-disagrees', filled.column.place, { name: column.name, type: printType(type), ...other }),
        );
      }
      typed = { type: common ?? typed?.type ?? type, filler };
    } else if (expr && !addOrigins(expr, context, column, origins)) untyped ??= filler;
  }

  const [typeFrom, ...typeAlsoFrom] = origins.values();
  const isMixed = typed !== undefined && (typeFrom !== undefined || untyped !== undefined);
  if (typed && (!isMixed || typeKinds[typed.type.name] === 'text')) {
    const isKey = fillers.some(({ filled }) => filled.column.roles.includes('key'));
    column.type = isMixed || isUnbounded ? (isKey ? textKey : anyText) : typed.type;
  } else if (typeFrom && !typed && !untyped) Object.assign(column, { typeFrom, typeAlsoFrom });
  else if (table.kind === 'step') column.empty = typed === undefined && untyped === undefined;
  else if (!column.faulty) {
    const { filled, context } = untyped ?? (fillers[0] as Filler);
    context.report(problem('type-needed', filled.column.place, { name: column.name, what: terms.creation }));
    column.faulty = true;
  }
}

function isFaulty(table: TableEntry, column: ColumnEntry): boolean {
  return column.faulty === true && (table.kind === 'step' || table.deployed);
}

/** These give one of their values as it is. */
const choosing = new Set(['COALESCE', 'ISNULL']);
const picking = new Set(['LAG', 'LEAD', 'FIRST_VALUE', 'MIN', 'MAX', 'NULLIF']);

function outcomesOf(node: Expr, context: Context): readonly Expr[] | undefined {
  if (node.kind === 'null') return [];
  if (node.kind === 'virtual') return [virtualOf(context, node.name)?.rule.expr].filter((expr) => expr !== undefined);
  if (node.kind === 'case')
    return [...node.branches.map(({ result }) => result), ...(node.otherwise ? [node.otherwise] : [])];
  if (node.kind !== 'call') return undefined;
  if (node.name === 'IIF') return node.args.slice(1);
  if (choosing.has(node.name)) return node.args;
  return picking.has(node.name) ? node.args.filter((_, index) => index !== 1) : undefined;
}

/** Adds the untyped columns that a value is a copy of, in tables that are there already. False if it is no copy. */
function addOrigins(expr: Expr, context: Context, target: ColumnEntry, origins: Map<string, ColumnId>): boolean {
  const pending = new Set([expr]);
  for (const node of pending) {
    if (node.kind !== 'column') {
      const outcomes = outcomesOf(node, context);
      if (outcomes === undefined) return false;
      for (const outcome of outcomes) pending.add(outcome);
      continue;
    }
    for (const input of inputOf(context, node)) {
      const { column, source } = input;
      // What a mapping reads back from its own destination, also through a step, is what it put there.
      const isUnsettled = source.table.deployed && !column.type && !column.typeFrom;
      if (column.empty || (isUnsettled && nameKey(column.name) === nameKey(target.name))) continue;
      const isThere = source.table.kind !== 'step' && !source.table.deployed;
      const inherited = column.typeFrom && [column.typeFrom, ...(column.typeAlsoFrom ?? [])];
      const found = isThere ? [columnId(input)] : inherited;
      if (column.type !== undefined || found === undefined) return false;
      for (const id of found) origins.set(`${id.table}\n${nameKey(id.column)}`, id);
    }
  }
  return true;
}
