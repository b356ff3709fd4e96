import { isAlways, type Named, type Query, type Relation, type Rows, type Term } from '../../plan/load/terms.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Context, Dialect } from '../dialect.ts';
import { bracketed, clause, fitsOneLine, indent } from '../layout.ts';
import { type LoadSpelling, loadSpellings } from './spelling.ts';

type TermOf<K extends Term['kind']> = Term & { readonly kind: K };

/** A query in two parts, because T-SQL puts INTO between them. */
export interface QuerySql {
  readonly select: string;
  readonly from: string;
}

/** Prints the terms and queries of a load plan. */
export class Printer {
  readonly dialect: Dialect;
  readonly spelling: LoadSpelling;
  private readonly names = new Map<string, string>();

  constructor(dialect: Dialect) {
    this.dialect = dialect;
    this.spelling = loadSpellings[dialect.name];
  }

  readonly name = (name: string): string => {
    const quoted = this.names.get(name) ?? this.dialect.identifier(name);
    this.names.set(name, quoted);
    return quoted;
  };

  readonly term = (term: Term): string => {
    switch (term.kind) {
      case 'column':
        return term.row === '' ? this.name(term.name) : `${term.row}.${this.name(term.name)}`;
      case 'variable':
        return this.spelling.variable(term.name);
      case 'without':
        return this.spelling.isOff(term.flag);
      case 'constant':
        return typeof term.value === 'string' ? this.dialect.text(term.value) : String(term.value ?? 'NULL');
      case 'rule':
        return this.rule(term);
      case 'binary':
        return `${this.term(term.left)} ${term.operator} ${this.term(term.right)}`;
      case 'logical':
        return this.logical(term);
      case 'not':
        return this.negation(term.operand);
      case 'isNull':
        return `${this.term(term.operand)} IS NULL`;
      case 'differs':
        return this.spelling.differs(term.left.map(this.term), term.right.map(this.term));
      case 'in':
        return this.membership(term);
      case 'case':
        return this.choice(term);
      case 'exists':
        return `EXISTS ${this.subquery(term.query)}`;
      case 'scalar':
        return this.subquery(term.query);
      case 'call':
        return this.call(term);
    }
  };

  relation(relation: Relation): string {
    if (relation.kind === 'table') return this.dialect.table(relation.name);
    if (relation.kind === 'work') return this.spelling.workTable(relation.name);
    return bracketed(relation.queries.map((query) => this.query(query)).join('\nUNION ALL\n'));
  }

  rows({ of, as }: Rows): string {
    return `${this.relation(of)} AS ${as}`;
  }

  /** A clause such as WHERE, or nothing where the condition always holds. */
  condition(keyword: string, term: Term | undefined): string {
    if (term === undefined || isAlways(term)) return '';
    const text = this.term(term);
    return `${keyword} ${term.kind === 'logical' ? indent(text).trimStart() : text}`;
  }

  /** With `named` off, the columns are known by their position. */
  parts({ columns, from, join, where, groupBy = [], having, orderBy = [] }: Query, named = true): QuerySql {
    const output = ([name, value]: Named): string => {
      const text = this.term(value);
      const isBare = !named || name === '' || text.slice(text.indexOf('.') + 1) === this.name(name);
      return isBare ? text : `${text} AS ${this.name(name)}`;
    };
    const lines = [
      `FROM ${this.rows(from)}`,
      join && `${join.outer ? 'LEFT JOIN' : 'JOIN'} ${this.rows(join)} ${this.condition('ON', join.on)}`,
      this.condition('WHERE', where),
      groupBy.length > 0 && clause('GROUP BY', [...new Set(groupBy.map(this.term))]),
      this.condition('HAVING', having),
      orderBy.length > 0 && clause('ORDER BY', orderBy.map(this.term)),
    ];
    const select = clause('SELECT', columns.length > 0 ? columns.map(output) : ['1']);
    return { select, from: lines.filter(Boolean).join('\n') };
  }

  query(query: Query, named = true): string {
    const { select, from } = this.parts(query, named);
    return `${select}\n${from}`;
  }

  private subquery(query: Query): string {
    const text = this.query(query);
    return bracketed(fitsOneLine(text.replaceAll('\n', ' ')) ? text.replace(/\n */g, ' ') : text);
  }

  private rule({ expr, row }: TermOf<'rule'>): string {
    const context: Context = { reference: ({ name }) => `${row}.${this.name(name)}` };
    return row === '' ? this.dialect.expression(expr) : this.dialect.condition(expr, context);
  }

  private logical({ operator, operands }: TermOf<'logical'>): string {
    if (operands.length === 0) return operator === 'AND' ? '1 = 1' : '1 = 0';
    const texts = operands.map((one) => (one.kind === 'logical' ? bracketed(this.term(one)) : this.term(one)));
    const line = texts.join(` ${operator} `);
    return fitsOneLine(line) ? line : texts.join(`\n${operator} `);
  }

  private membership({ operand, list }: TermOf<'in'>): string {
    const values = list.map(this.term).join(', ');
    return `${this.term(operand)} ${list.length === 1 ? `= ${values}` : `IN (${values})`}`;
  }

  private negation(operand: Term): string {
    if (operand.kind === 'isNull') return `${this.term(operand.operand)} IS NOT NULL`;
    return `NOT ${operand.kind === 'exists' ? this.term(operand) : bracketed(this.term(operand))}`;
  }

  private choice({ branches, otherwise }: TermOf<'case'>): string {
    const arms = branches.map(([when, result]) => `${this.condition('WHEN', when)} THEN ${this.term(result)}`);
    arms.push(`ELSE ${this.term(otherwise)}`);
    const line = `CASE ${arms.join(' ')} END`;
    return fitsOneLine(line) ? line : `CASE\n${indent(arms.join('\n'))}\nEND`;
  }

  private call({ name, args, type }: TermOf<'call'>): string {
    const texts = args.map(this.term);
    const [first = ''] = texts;
    if (name === 'matchable') return this.dialect.matchable(first, valueType(type));
    if (name === 'exact') return this.dialect.exact(first, valueType(type)).join(', ');
    if (name === 'cast') return `CAST(${first} AS ${type && this.dialect.type(type)})`;
    return this.spelling.functions[name](texts, type);
  }
}
