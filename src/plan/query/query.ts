import type { TableName } from '../../model/table.ts';
import type { Expr } from '../../rules/tree.ts';

// In a plan every reference is a column, and its `source` is an alias in the same block.

export type Input =
  { readonly kind: 'table'; readonly name: TableName } | { readonly kind: 'relation'; readonly name: string };

export interface Reading {
  readonly input: Input;
  readonly alias: string;
}

export interface Output {
  readonly name: string;
  readonly value: Expr;
}

export interface Joining extends Reading {
  readonly kind: 'inner' | 'left';
  readonly on: readonly Expr[];
  /** It neither drops nor repeats a row, so it can be left out where nothing reads it. */
  readonly optional: boolean;
}

/** A value that is computed for each row and has a name from there on. */
export interface Binding extends Output {
  readonly kind: 'binding';
  readonly alias: string;
}

export type Attachment = Joining | Binding;

/** One SELECT. */
export interface Block {
  readonly outputs: readonly Output[];
  readonly from: Reading;
  readonly attachments: readonly Attachment[];
  readonly where: readonly Expr[];
  /** Empty for one group of all rows. */
  readonly groupBy?: readonly Expr[] | undefined;
  readonly having?: readonly Expr[] | undefined;
}

/** Named rows: the union of its branches, which have the same outputs. */
export interface Relation {
  readonly kind: 'relation';
  readonly name: string;
  /** What the rows are, for the reader of the SQL. */
  readonly note: string;
  readonly branches: readonly Block[];
  /** Its last branch reads the relation itself. */
  readonly recursive: boolean;
}

/** Any row of `offenders` refuses the load. */
export interface Assertion {
  readonly kind: 'assert';
  /** What the offenders are, for the reader of the SQL. */
  readonly note: string;
  readonly message: string;
  readonly offenders: Block;
}

export type Part = Relation | Assertion;

export function joiningsOf(block: Block): Joining[] {
  return block.attachments.filter((attachment) => attachment.kind !== 'binding');
}

export function readingsOf(block: Block): Reading[] {
  return [block.from, ...joiningsOf(block)];
}

/** The names of the relations that the blocks read, once for each time. */
export function relationsRead(blocks: readonly Block[]): string[] {
  return blocks.flatMap(readingsOf).flatMap(({ input }) => (input.kind === 'relation' ? [input.name] : []));
}

export function blocksOf(part: Part): readonly Block[] {
  return part.kind === 'relation' ? part.branches : [part.offenders];
}
