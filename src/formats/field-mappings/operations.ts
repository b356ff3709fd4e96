import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { nameKey } from '../../language/text.ts';
import { isIsoText } from '../../rules/convert.ts';
import { parseFormula } from '../../rules/parse.ts';
import { printFormula, printName, printText } from '../../rules/print.ts';
import { typeKinds } from '../../rules/sql-type.ts';
import type { Formula } from '../../rules/tree.ts';
import { parseType, printType } from '../../rules/types.ts';
import { mapChildren } from '../../rules/walk.ts';
import type { Field } from '../spec.ts';
import type { Constant, Operation } from './cells.ts';

/** A formula of the rule language. */
export interface Value {
  readonly text: string;
  /** Where the formula is just a column: its name, after its source's if it needs one. */
  readonly parts?: readonly string[];
  readonly isText?: boolean;
}

export interface Column extends Value {
  readonly parts: readonly string[];
}

/** What the operations of one row need of their mapping. */
export interface Scope {
  /** The row's SourceField. */
  readonly own: string;
  readonly report: Report;
  field(name: string, cell: Field): Column;
  /** The value as a virtual column, unless it is a column already. */
  bind(value: Value, cell: Field): Column;
  lookUp(key: Column, lookup: Extract<Operation, { Type: 'Lookup' }>): Column;
}

/** Stands for the value so far. */
const current = '_';

export function column(...parts: readonly string[]): Column {
  return { text: printName(parts), parts };
}

function literal(value: Constant | null): string {
  if (value === null) return 'NULL';
  return typeof value === 'string' ? printText(value) : String(Number(value));
}

const asText = (text: string): Value => ({ text, isText: true });

function withDefault(value: Value | undefined, fallback: Constant): Value {
  const isText = typeof fallback === 'string' && !isIsoText(fallback);
  if (value === undefined) return { text: literal(fallback), isText };
  if (!isText && !value.isText) return { text: `COALESCE(${value.text}, ${literal(fallback)})` };
  // In a column of numbers, 0 would equal ''.
  const mayBeNumber = !value.isText && /^-?\d/.test(String(fallback));
  const text = mayBeNumber ? `CAST(${value.text} AS nvarchar(max))` : value.text;
  return asText(`COALESCE(NULLIF(${text}, ''), ${printText(String(fallback))})`);
}

function concat(value: Value | undefined, operation: Extract<Operation, { Type: 'Concat' }>, scope: Scope): Value {
  const { Fields, Separator, cell } = operation;
  const isCurrent = (name: string): boolean => name === current || nameKey(name) === nameKey(scope.own);
  const named = Fields.map((name) => (value && isCurrent(name) ? scope.bind(value, cell) : scope.field(name, cell)));
  const parts = (value === undefined || Fields.some(isCurrent) ? named : [value, ...named]).map(({ text }) => text);
  if (Separator !== '' && parts.length > 1) return asText(`CONCAT_WS(${printText(Separator)}, ${parts.join(', ')})`);
  return asText(`CONCAT(${parts.join(', ')}${parts.length > 1 ? '' : ", ''"})`);
}

function map(value: Value, { Values, Default, cell }: Extract<Operation, { Type: 'Map' }>, scope: Scope): Value {
  const seen = new Set<string>();
  for (const text of Object.keys(Values)) {
    const key = nameKey(text.trimEnd());
    if (seen.has(key)) scope.report(problem('field-mapping-map-twice', cell.place, { text }));
    seen.add(key);
  }
  // Values that are kept stand among the results, and so do numbers beside text: all are then text.
  const isText =
    Default === undefined || [Default, ...Object.values(Values)].some((result) => typeof result === 'string');
  const result = (given: Constant | null): string => literal(isText && given !== null ? String(given) : given);
  const subject = Default === undefined ? scope.bind(value, cell) : value;
  const branches = Object.entries(Values).map(([from, to]) => `WHEN ${printText(from)} THEN ${result(to)}`);
  const kept = value.isText ? subject.text : `CAST(${subject.text} AS nvarchar(max))`;
  return {
    text: `CASE ${subject.text} ${branches.join(' ')} ELSE ${Default === undefined ? kept : result(Default)} END`,
    isText,
  };
}

/** The formula is parsed and printed again, so that it stays one value inside the next operation. */
function expression(value: Value | undefined, text: string, cell: Field, scope: Scope): Value | undefined {
  const parsed = parseFormula({ text, place: cell.place });
  if ('problem' in parsed) {
    scope.report(parsed.problem);
    return undefined;
  }
  const resolve = (node: Formula): Formula => {
    if (node.kind !== 'name') return mapChildren(node, resolve);
    const [name = '', ...more] = node.parts;
    if (more.length > 0) return node;
    const { parts } = name === current && value ? scope.bind(value, cell) : scope.field(name, cell);
    return { ...node, parts };
  };
  return { text: printFormula(resolve(parsed.formula)) };
}

/** Undefined where the operation has a fault, which is reported. */
export function apply(value: Value | undefined, operation: Operation, scope: Scope): Value | undefined {
  const { cell } = operation;
  if (operation.Type === 'DefaultValue') return withDefault(value, operation.Value);
  if (operation.Type === 'Concat') return concat(value, operation, scope);
  if (operation.Type === 'Expression') return expression(value, operation.Value, cell, scope);
  if (value === undefined) {
    scope.report(problem('field-mapping-no-value', cell.place, {}));
    return undefined;
  }
  switch (operation.Type) {
    case 'Trim':
    case 'Upper':
    case 'Lower':
      return asText(`${operation.Type.toUpperCase()}(${value.text})`);
    case 'Replace':
      return asText(`REPLACE(${value.text}, ${printText(operation.From)}, ${printText(operation.To)})`);
    case 'Substring':
      return asText(`SUBSTRING(${value.text}, ${operation.Start}, ${operation.Length})`);
    case 'Map':
      return map(value, operation, scope);
    case 'Lookup':
      return scope.lookUp(scope.bind(value, cell), operation);
    case 'Convert': {
      const type = parseType({ text: operation.To, place: cell.place }, scope.report);
      if (type === undefined) return undefined;
      const style = operation.Style === undefined ? '' : `, ${operation.Style}`;
      return { text: `CONVERT(${printType(type)}, ${value.text}${style})`, isText: typeKinds[type.name] === 'text' };
    }
  }
}
