import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Place } from '../../diagnostics/place.ts';
import { printText } from '../../rules/print.ts';
import { limits } from './limits.ts';
import { refuse } from './obstacle.ts';

export interface Table {
  /** As a workbook cell names it. */
  readonly text: string;
  readonly name: string;
  readonly layer: string;
  /** By `nameKey`. */
  readonly columns: Map<string, Column>;
}

export interface Column {
  readonly name: string;
  readonly traits: Traits;
}

/** One reading of a table. Two readings of the same table are two objects. */
export interface Source {
  readonly table: Table;
}

export interface SourceColumn {
  readonly source: Source;
  readonly column: string;
}

/** A value with a name. It becomes a virtual column if a formula uses it, and else the rule of its own column. */
export interface Computed {
  readonly name: string;
  /** Missing where the value could not be carried over. */
  readonly term: Term | undefined;
  /** Why it could not. */
  readonly reason?: Diagnostic;
  readonly aggregate?: boolean;
  /** The expression as the dataflow has it. */
  readonly original?: string | undefined;
  readonly place?: Place;
}

/** What is known of a value, also on the other side of a step. */
export interface Traits {
  /** A `flag` is a bit column, which a dataset holds as the text true or false. */
  readonly kind: 'text' | 'number' | 'date' | 'flag' | 'condition' | 'null' | 'unknown';
  /** A number of an integer type, or a date without a time. */
  readonly whole?: boolean;
  /** A float or money column, which the engine prints with fewer digits than it holds. */
  readonly printsRounded?: boolean;
  /** Known to be a date, in a column whose type is not declared. */
  readonly undeclared?: boolean;
  /** Present on a multi-value field: what stands between its values. */
  readonly separator?: string | undefined;
}

/** How tightly a term's outermost operator binds. */
export const ranks = { or: 1, and: 2, not: 3, compare: 4, sum: 5, product: 6, atom: 7 } as const;

/** A formula of the rule language, whose references get their names when the mapping is written. */
export interface Term {
  readonly parts: readonly (string | SourceColumn | Computed)[];
  readonly traits: Traits;
  readonly rank: number;
  readonly length: number;
  readonly windowed: boolean;
  /** The longest run of computed values, each made from the next. */
  readonly depth: number;
  /** The value of a text or number literal. */
  readonly literal?: string;
}

export const text: Traits = { kind: 'text' };
export const decimal: Traits = { kind: 'number' };
export const integer: Traits = { kind: 'number', whole: true };
export const instant: Traits = { kind: 'date' };
export const day: Traits = { kind: 'date', whole: true };
export const condition: Traits = { kind: 'condition' };
export const unknown: Traits = { kind: 'unknown' };

/** A string is formula text of ours; the user's text comes in through `textLiteral`. */
export type Piece = Term | string | number;

export function concatenate(traits: Traits, rank: number, pieces: readonly Piece[]): Term {
  const terms = pieces.filter((piece) => typeof piece === 'object');
  const length = pieces.reduce<number>(
    (sum, piece) => sum + (typeof piece === 'object' ? piece : `${piece}`).length,
    0,
  );
  if (length > limits.expression) refuse('dataflow-expression-too-long', { limit: limits.expression });
  const parts = pieces.flatMap((piece) => (typeof piece === 'object' ? piece.parts : `${piece}`));
  const depth = terms.reduce((deepest, term) => Math.max(deepest, term.depth), 0);
  return { parts, traits, rank, length, depth, windowed: terms.some((term) => term.windowed) };
}

/** A template tag: formula(text)`UPPER(${name})`. */
export function formula(traits: Traits, rank: number = ranks.atom) {
  return (strings: TemplateStringsArray, ...values: readonly Piece[]): Term =>
    concatenate(
      traits,
      rank,
      strings.flatMap((string, index) => [string, values[index] ?? '']),
    );
}

export function separated(pieces: readonly Piece[], separator: string): Term {
  return concatenate(unknown, ranks.atom, pieces.flatMap((piece) => [separator, piece]).slice(1));
}

export function call(traits: Traits, name: string, ...args: readonly Piece[]): Term {
  return formula(traits)`${name}(${separated(args, ', ')})`;
}

export function cast(traits: Traits, operand: Piece, type: string, name: 'CAST' | 'TRY_CAST' = 'CAST'): Term {
  return formula(traits)`${name}(${operand} AS ${type})`;
}

/** The term, in parentheses unless it binds at least as tightly as `rank`. */
export function atLeast(rank: number, term: Term): Term {
  return term.rank >= rank ? term : formula(term.traits)`(${term})`;
}

export function logical(operator: 'and' | 'or', operands: readonly Term[]): Term {
  const [first] = operands;
  if (first !== undefined && operands.length === 1) return first;
  const enclosed = operands.map((operand) => atLeast(ranks[operator], operand));
  return formula(condition, ranks[operator])`${separated(enclosed, ` ${operator.toUpperCase()} `)}`;
}

export function not(operand: Term): Term {
  return formula(condition, ranks.not)`NOT ${atLeast(ranks.atom, operand)}`;
}

export const predicate = formula(condition, ranks.compare);

export function windowed(term: Term): Term {
  return { ...term, windowed: true };
}

export const nothing: Term = formula({ kind: 'null' })`NULL`;

export function textLiteral(value: string): Term {
  return { ...formula(text)`${printText(value)}`, literal: value };
}

export function isNumeral(value: string): boolean {
  return /^-?\d+(\.\d+)?$/.test(value);
}

export function numberLiteral(digits: string): Term {
  const traits = digits.includes('.') ? decimal : integer;
  return { ...formula(traits, digits.startsWith('-') ? ranks.sum : ranks.atom)`${digits}`, literal: digits };
}

export function columnTerm(source: Source, column: string, traits: Traits): Term {
  return { parts: [{ source, column }], traits, rank: ranks.atom, length: column.length, depth: 0, windowed: false };
}

export function computedTerm(computed: Computed, traits = computed.term?.traits ?? unknown): Term {
  const { depth = 0, windowed = false } = computed.term ?? {};
  return { parts: [computed], traits, rank: ranks.atom, length: computed.name.length, depth: depth + 1, windowed };
}

/** The reference that a term consists of, if it is no more than that. */
export function bareReference({ parts }: Term): SourceColumn | Computed | undefined {
  const [first] = parts;
  return parts.length === 1 && typeof first === 'object' ? first : undefined;
}

export function firstColumn({ parts }: Term): SourceColumn | undefined {
  return parts.find((part) => typeof part === 'object' && 'source' in part);
}

export function bareColumn(term: Term): SourceColumn | undefined {
  return term.parts.length === 1 ? firstColumn(term) : undefined;
}
