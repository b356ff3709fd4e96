import { parse as saqlParser } from '#generated/saql.js';
import { parse as soqlParser } from '#generated/soql.js';
import { limits } from '../limits.ts';
import { refuse } from '../obstacle.ts';
import type { Ordering } from './compare.ts';

/** A relative date, or year, month and day; null leaves that end open. */
export type DateBound = string | readonly string[] | null;
export type ListItem = { readonly value: Saql } | { readonly from: DateBound; readonly to: DateBound };

export interface Chain<Operator> {
  readonly first: Saql;
  readonly rest: readonly (readonly [Operator, Saql])[];
}

export interface Case {
  readonly subject: Saql | null;
  readonly branches: readonly { readonly when: Saql; readonly result: Saql }[];
  readonly otherwise: Saql | null;
}

export type Saql =
  | { readonly kind: 'logical'; readonly operator: 'and' | 'or'; readonly operands: readonly Saql[] }
  | { readonly kind: 'not' | 'negate'; readonly operand: Saql }
  | { readonly kind: 'null' }
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'number'; readonly digits: string }
  | { readonly kind: 'field'; readonly name: string }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Saql[] }
  | ({ readonly kind: 'sum' } & Chain<'+' | '-'>)
  | ({ readonly kind: 'product' } & Chain<'*' | '/' | '%'>)
  | ({ readonly kind: 'case' } & Case)
  | { readonly kind: 'compare'; readonly left: Saql; readonly operator: '==' | '!=' | Ordering; readonly right: Saql }
  | { readonly kind: 'isNull'; readonly left: Saql; readonly negated: boolean }
  | { readonly kind: 'in'; readonly left: Saql; readonly negated: boolean; readonly items: readonly ListItem[] }
  | { readonly kind: 'like' | 'matches'; readonly left: Saql; readonly negated: boolean; readonly pattern: string };

export interface SoqlValue {
  /** A word is null, true, false or a date literal such as LAST_N_DAYS:7. */
  readonly kind: 'text' | 'number' | 'date' | 'word';
  readonly value: string;
}

export interface SoqlComparison {
  readonly kind: 'compare';
  readonly field: string;
  readonly operator: string;
  readonly values: readonly SoqlValue[];
}

export type Soql =
  | { readonly kind: 'logical'; readonly operator: 'and' | 'or'; readonly operands: readonly Soql[] }
  | { readonly kind: 'not'; readonly operand: Soql }
  | SoqlComparison;

// The backslash stays before % and _, where only a pattern gives it a meaning.
const escapes: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '%': '\\%', _: '\\_' };

const builders = {
  enter: (depth: number): boolean =>
    depth <= limits.nesting || refuse('dataflow-expression-too-deep', { limit: limits.nesting }),
  logical: (operator: 'and' | 'or', operands: readonly unknown[]): unknown =>
    operands.length === 1 ? operands[0] : { kind: 'logical', operator, operands },
  unescape: (character: string): string => escapes[character] ?? character,
};

function parse(parser: typeof saqlParser, language: string, text: string, startRule = 'Start'): unknown {
  if (text.length > limits.expression) refuse('dataflow-expression-too-long', { limit: limits.expression });
  try {
    return parser(text, { ...builders, startRule });
  } catch (error) {
    const start = (error as { location?: { start: { offset: number } } }).location?.start.offset;
    if (start === undefined) throw error;
    const excerpt = { text, span: { start, end: start + 1 } };
    return refuse('dataflow-syntax', { language, position: start + 1 }, { excerpt });
  }
}

export function parseSaql(text: string): Saql {
  return parse(saqlParser, 'SAQL', text) as Saql;
}

export function parseSoql(text: string): Soql {
  return parse(soqlParser, 'SOQL', text) as Soql;
}

/** A value or a list of values, already quoted as SOQL wants them. */
export function parseSoqlValues(text: string): SoqlValue[] {
  return [parse(soqlParser, 'SOQL', text, 'OneValue') as SoqlValue | SoqlValue[]].flat();
}
