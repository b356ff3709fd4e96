import type { Delivery } from '../../plan/query/delivery.ts';
import {
  type Assertion,
  type Block,
  type Input,
  type Relation,
  readingsOf,
  relationsRead,
} from '../../plan/query/query.ts';
import type { Expr } from '../../rules/tree.ts';
import { implicitCast } from '../../rules/values.ts';
import { someNode } from '../../rules/walk.ts';
import type { Dialect } from '../dialect.ts';
import { indent } from '../layout.ts';
import { shortName } from '../short-name.ts';
import { type Select, selectSql } from './select.ts';
import { type Spelling, spellings } from './spelling.ts';

/** Statements that create and fill one temporary table. */
export interface Preparation {
  /** What the table holds, as plain text. */
  readonly note: string;
  readonly sql: string;
  /** Quoted. */
  readonly table: string;
  /** Where present, any row in the table refuses the load for this reason. It holds no sensitive value. */
  readonly refusal?: string;
}

// Within both engines' limits, also with the # of SQL Server.
const temporaryNameBytes = 60;

/** A table can have only one rowversion column. */
function storable(block: Block): Block {
  const asBytes = (value: Expr): Expr =>
    value.type.sql?.name === 'rowversion' ? implicitCast(value, { name: 'binary', length: 8 }) : value;
  return { ...block, outputs: block.outputs.map(({ name, value }) => ({ name, value: asBytes(value) })) };
}

/** Divides a delivery into statements: a stored relation gets one of its own, and the others become WITH clauses. */
export class Statements {
  private readonly delivery: Delivery;
  private readonly dialect: Dialect;
  private readonly spelling: Spelling;
  private readonly readFrom: string;
  private checks = 0;

  constructor(delivery: Delivery, dialect: Dialect, readFrom: string) {
    this.delivery = delivery;
    this.dialect = dialect;
    this.spelling = spellings[dialect.name];
    this.readFrom = readFrom;
  }

  preparations(): Preparation[] {
    return this.delivery.parts.flatMap((part): Preparation[] => {
      if (part.kind === 'assert') return [this.check(part, `${part.note}.`)];
      if (!this.delivery.stored.has(part.name)) return [];
      const table = this.inputSql({ kind: 'relation', name: part.name });
      const sql = part.recursive ? this.fillRecursively(table, part) : this.fill(table, part.branches);
      return [{ note: `${part.note}.`, table, sql: [sql, ...this.spelling.fill(table).after].join('\n') }];
    });
  }

  /** Each statement sees the tables as they then are, so a check that reads one can be out of date by the next. */
  rechecks(): Preparation[] {
    const readsTable = ({ offenders }: Assertion): boolean =>
      this.blocksBehind([offenders]).some((block) => readingsOf(block).some(({ input }) => input.kind === 'table'));
    return this.delivery.parts
      .filter((part) => part.kind === 'assert')
      .filter(readsTable)
      .map((part) => this.check(part, `${part.note}, also if the sources changed while they were read.`));
  }

  /** The lines that end a statement. */
  options(blocks: readonly Block[]): readonly string[] {
    const isMark = (node: Expr): boolean => node.kind === 'call' && node.name === 'plan:readFrom';
    const readsMark = this.blocksBehind(blocks).some(({ where }) => where.some((term) => someNode(term, isMark)));
    return readsMark ? this.spelling.watermarkOption : [];
  }

  /** `recursing` names the relation that is being defined, which is no table yet. */
  select(block: Block, into?: string, recursing?: string): Select {
    const inputSql = (input: Input): string => this.inputSql(input, recursing);
    return selectSql(block, { dialect: this.dialect, readFrom: this.readFrom, inputSql }, into);
  }

  withClause(blocks: readonly Block[]): string {
    const definitions = this.inlinedBehind(blocks).map((relation) => this.definition(relation, true));
    return definitions.length === 0 ? '' : `WITH ${definitions.join(',\n')}`;
  }

  private check({ offenders, message }: Assertion, note: string): Preparation {
    const table = this.temporaryTable(`Check_${++this.checks}`);
    return { note, table, sql: this.fill(table, [offenders]), refusal: message };
  }

  private fill(table: string, branches: readonly Block[]): string {
    const { before, into } = this.spelling.fill(table);
    const query = this.union(branches.map(storable), into);
    const lines = [...before, this.withClause(branches), query, ...this.options(branches)];
    return `${lines.filter((line) => line !== '').join('\n')};`;
  }

  private fillRecursively(table: string, relation: Relation): string {
    const { before, into } = this.spelling.fill(table);
    const inlined = this.inlinedBehind(relation.branches).map((other) => this.definition(other, true));
    const lines = [
      ...before,
      `${this.spelling.withRecursive} ${[...inlined, this.definition(relation, false)].join(',\n')}`,
      'SELECT *',
      ...(into === undefined ? [] : [into]),
      `FROM ${this.dialect.identifier(relation.name)}`,
      ...this.spelling.recursionOption,
    ];
    return `${lines.join('\n')};`;
  }

  private definition({ name, note, branches }: Relation, withNote: boolean): string {
    const comment = withNote ? `${this.dialect.comment(`${note}.`)}\n` : '';
    return `${this.dialect.identifier(name)} AS (\n${indent(comment + this.union(branches, undefined, name))}\n)`;
  }

  private union(branches: readonly Block[], into?: string, recursing?: string): string {
    return branches
      .map((block, i) => this.select(block, i === 0 ? into : undefined, recursing).sql)
      .join('\nUNION ALL\n');
  }

  /** Every SELECT of the statement that holds these. */
  private blocksBehind(blocks: readonly Block[]): Block[] {
    return [...blocks, ...this.inlinedBehind(blocks).flatMap(({ branches }) => branches)];
  }

  /** The relations that are not stored and that the blocks read, at any depth, each after those that it reads. */
  private inlinedBehind(blocks: readonly Block[]): Relation[] {
    const { parts, stored } = this.delivery;
    const read = new Set(relationsRead(blocks));
    const inlined: Relation[] = [];
    for (const part of parts.toReversed()) {
      if (part.kind !== 'relation' || !read.has(part.name) || stored.has(part.name)) continue;
      inlined.unshift(part);
      for (const name of relationsRead(part.branches)) read.add(name);
    }
    return inlined;
  }

  private inputSql(input: Input, recursing?: string): string {
    if (input.kind === 'table') return this.dialect.table(input.name);
    const isTable = this.delivery.stored.has(input.name) && input.name !== recursing;
    return isTable ? this.temporaryTable(`Step_${input.name}`) : this.dialect.identifier(input.name);
  }

  private temporaryTable(name: string): string {
    return this.spelling.temporaryTable(
      shortName(name, temporaryNameBytes, Buffer.byteLength),
      this.dialect.identifier,
    );
  }
}
