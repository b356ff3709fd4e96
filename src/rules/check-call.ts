import { nearest } from '../language/text.ts';
import type { FunctionSpec, Parameter } from './catalogue/function-spec.ts';
import type { Checker, FormulaOf } from './check.ts';
import { checkClauses } from './check-clauses.ts';
import { condition, type Operand } from './coercion.ts';
import { convertTo } from './convert.ts';
import { declaredKey } from './declared-functions.ts';
import { functionNames, functionSpec } from './functions.ts';
import { joinName } from './names.ts';
import { isPadded, typeKinds, type ValueType, valueType } from './sql-type.ts';
import { dateParts, isTimePart } from './syntax.ts';
import { firstDecimalComma } from './syntax-problem.ts';
import type { Expr, Formula } from './tree.ts';
import { fit, printType } from './types.ts';

/** What Excel, in Danish and English, and other databases call our functions. */
// biome-ignore format: a table of words
const otherNames: Readonly<Record<string, string>> = {
  HVIS: 'IIF', IF: 'IIF', VENSTRE: 'LEFT', HØJRE: 'RIGHT', MIDT: 'SUBSTRING', MID: 'SUBSTRING', SUBSTR: 'SUBSTRING',
  LÆNGDE: 'LEN', LENGTH: 'LEN', AFRUND: 'ROUND', SAMMENKÆDNING: 'CONCAT', CONCATENATE: 'CONCAT', UDSKIFT: 'REPLACE',
  SUBSTITUTE: 'REPLACE', FIND: 'CHARINDEX', INSTR: 'CHARINDEX', NVL: 'ISNULL', IFNULL: 'ISNULL', ÅR: 'YEAR',
  MÅNED: 'MONTH', NOW: 'GETDATE', NU: 'GETDATE', TODAY: 'GETDATE', IDAG: 'GETDATE', AVERAGE: 'AVG', MIDDEL: 'AVG',
  TÆL: 'COUNT', CEIL: 'CEILING', FORMAT: 'CONVERT', ISDATE: 'TRY_CAST', ISNUMERIC: 'TRY_CAST', DATENAME: 'DATEPART',
};

const mostArguments = 254;

function wrongCount(checker: Checker, node: FormulaOf<'call' | 'declaredCall'>, usage: string, most: number): Expr {
  const comma = node.args.length > most ? firstDecimalComma(checker.field.text, node.args) : undefined;
  if (comma)
    return checker.fail(comma.span, 'rule-decimal-comma', { number: comma.number }, comma.number.replace(',', '.'));
  return checker.fail(node.span, 'rule-argument-count', { name: node.name, count: node.args.length, usage });
}

function argument(checker: Checker, node: Formula, parameter: Parameter): Expr {
  if (parameter === 'condition') return checker.test(node);
  if (parameter === 'datePart' && node.kind !== 'datePart') {
    const parts = Object.keys(dateParts);
    const written = checker.field.text.slice(node.span.start, node.span.end).replaceAll("'", '');
    return checker.fail(node.span, 'rule-date-part', { parts: parts.join(', ') }, nearest(written, parts));
  }
  const operand = checker.value(node);
  switch (parameter) {
    case 'text':
      return checker.text(operand);
    case 'constantText':
      return node.kind === 'text' ? operand.expr : checker.fail(node.span, 'rule-constant-text', {});
    case 'integer':
      return checker.exactly(operand, 'int');
    case 'float':
      return checker.exactly(operand, 'float');
    case 'number':
      return checker.numeric(operand, { name: 'float' });
    case 'measure':
      return operand.expr.type.kind === 'bit'
        ? checker.exactly(operand, 'float')
        : checker.numeric(operand, { name: 'float' });
    case 'moment':
      return checker.moment(operand, { name: 'datetime2', scale: 7 });
    case 'start':
      return checker.moment(operand, { name: 'datetime' });
    case 'ordered':
      return operand.expr.type.kind === 'bit' ? checker.numeric(operand, undefined) : checker.comparable(operand);
    default:
      return operand.expr;
  }
}

/** ISNULL, LAG and LEAD keep the type of their first argument, as far as the fallback loses nothing by it. */
function withFallback(checker: Checker, first: Operand, fallback: Operand): { exprs: Expr[]; type: ValueType } {
  const { kind, sql } = first.expr.type;
  if (kind === 'text') return checker.alike([first, { ...fallback, expr: checker.text(fallback) }]);
  const shared = checker.alike([first, fallback]);
  const second = shared.exprs[1] ?? fallback.expr;
  if (sql === undefined || isPadded(sql) || second.type.sql === undefined || fit(second.type, sql) !== 'fits') {
    return shared;
  }
  return { exprs: [first.expr, convertTo(second, sql)], type: valueType(sql) };
}

function checkDateParts(checker: Checker, node: FormulaOf<'call'>, args: readonly Expr[]): void {
  const part = args[0]?.kind === 'datePart' ? args[0].part : 'day';
  if (part === 'iso_week' && node.name !== 'DATEPART') checker.fail(node.span, 'rule-iso-week', { name: node.name });
  if (node.name.startsWith('DATEDIFF')) return;
  const lacking = isTimePart(part) ? 'date' : 'time';
  if (args.some((arg) => arg.type.kind === lacking)) {
    checker.fail(node.span, 'rule-part-missing', { part, type: lacking });
  }
}

function checkArguments(checker: Checker, node: FormulaOf<'call'>, spec: FunctionSpec): [Expr[], ValueType] {
  const parameterAt = (index: number): Parameter => spec.parameters[index] ?? spec.parameters.at(-1) ?? 'any';
  const operands = node.args.map((arg, index) => ({
    expr: argument(checker, arg, parameterAt(index)),
    span: arg.span,
  }));
  const group = operands.filter((_, index) => parameterAt(index) === 'alike');
  const [first, second] = group;
  if (first === undefined) return [operands.map(({ expr }) => expr), { kind: 'null' }];
  const keepsFirst = second && (node.name === 'ISNULL' || node.name === 'LAG' || node.name === 'LEAD');
  const { exprs, type } = keepsFirst ? withFallback(checker, first, second) : checker.alike(group);
  return [operands.map((operand) => exprs[group.indexOf(operand)] ?? operand.expr), type];
}

export function checkCall(checker: Checker, node: FormulaOf<'call'>): Expr {
  const { name, span } = node;
  const spec = functionSpec(name);
  if (spec === undefined) {
    const declared = [...checker.scope.functions.values()].find((other) => other.name.toUpperCase() === name);
    const meant = declared ? joinName([declared.schema, declared.name]) : otherNames[name];
    const suggestion = meant ?? nearest(name, [...functionNames, 'CAST', 'CONVERT', 'TRY_CAST', 'TRY_CONVERT']);
    const nameSpan = { start: span.start, end: Math.min(span.end, span.start + name.length) };
    return checker.fail(nameSpan, 'rule-unknown-function', { name }, suggestion);
  }
  const { parameters, required = parameters.length } = spec;
  const most = spec.repeats ? mostArguments : parameters.length;
  if (node.args.length < required || node.args.length > most) {
    return wrongCount(checker, node, `${name}(${spec.usage})`, most);
  }
  if (node.args.length > required && spec.group !== 'text') checker.refuseDecimalComma(node.args);
  const [args, shared] = checkArguments(checker, node, spec);
  if (spec.group === 'date') checkDateParts(checker, node, args);
  const clauses = checkClauses(checker, node, spec, args);
  const type = spec.result(args, shared);
  const [first, second] = args;
  const isBare = type.kind === 'null' || (spec.group === 'aggregate' && first?.kind === 'null');
  if (isBare) return checker.failed ? checker.giveUp() : checker.fail(span, 'rule-only-null', {});
  if (name === 'NULLIF' && first?.kind === 'cast' && first.implicit && first.operand.type.kind === 'text' && second) {
    // The text is compared as a number or date, but it is the text that is given back.
    const when: Expr = { kind: 'compare', operator: '=', left: first, right: second, type: condition };
    const branches = [{ when, result: { kind: 'null', type: { kind: 'null' } } as const }];
    return { kind: 'case', branches, otherwise: first.operand, type: first.operand.type };
  }
  return { kind: 'call', name, args, ...clauses, type };
}

export function checkDeclaredCall(checker: Checker, node: FormulaOf<'declaredCall'>): Expr {
  const { functions } = checker.scope;
  const declared = functions.get(declaredKey(node));
  const written = joinName([node.schema, node.name]);
  if (declared === undefined) {
    const known = [...functions.values()].map(({ schema, name }) => joinName([schema, name]));
    return checker.fail(node.span, 'rule-undeclared-function', { name: written }, nearest(written, known));
  }
  const { schema, name, parameters, returns } = declared;
  if (node.args.length !== parameters.length) {
    return wrongCount(checker, node, `${written}(${parameters.map(printType).join(', ')})`, parameters.length);
  }
  const args = parameters.map((type, index) => {
    const operand = checker.value(node.args[index] as Formula);
    if (fit(operand.expr.type, type) === 'incompatible') return checker.cannotConvert(operand, type);
    if (typeKinds[type.name] === 'text') return checker.text(operand);
    checker.checkLiteral(operand, type);
    return convertTo(operand.expr, type);
  });
  return { kind: 'declaredCall', schema, name, args, type: valueType(returns) };
}
