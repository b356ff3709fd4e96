import type { Mapping } from '../../model/mapping.ts';
import type { TableName } from '../../model/table.ts';
import type { LoadNode } from '../../plan/load/nodes.ts';
import { and, type StoredRelation, type Term, without } from '../../plan/load/terms.ts';
import { bracketed, clause, commaList, following, indent, wrapped } from '../layout.ts';
import type { DeliverySql, Preparation } from '../query/index.ts';
import { render } from '../template.ts';
import { type Finding, findingOf, refusalMark } from './messages.ts';
import type { Printer } from './printer.ts';

type NodeOf<K extends LoadNode['kind']> = LoadNode & { readonly kind: K };
type NodeTemplate = 'shape' | 'stage' | 'derive' | 'refuse' | 'warn' | 'assign' | 'update' | 'delete' | 'when';

/** T-SQL allows no more rows in one INSERT … VALUES. */
const rowsPerInsert = 1000;

export interface Subject {
  readonly mapping: Mapping;
  readonly destination: TableName;
  /** Missing in a code list. */
  readonly delivery: DeliverySql | undefined;
  /** The SQL is to be shown and not run, so it leaves out sensitive values. */
  readonly masked: boolean;
}

/** Spells the nodes of one procedure, in order. */
export class Statements {
  private readonly printer: Printer;
  private readonly subject: Subject;
  private checks = 0;

  constructor(printer: Printer, subject: Subject) {
    this.printer = printer;
    this.subject = subject;
  }

  of(nodes: readonly LoadNode[]): string {
    // A node without a note goes on from the one before it, and shares its IF if they have the same condition.
    const blocks: { note: string | undefined; when: Term | undefined; sql: string }[] = [];
    for (const node of nodes) {
      const note = node.kind === 'assert' ? findingOf(node.reason).note : node.note;
      const [last, sql] = [blocks.at(-1), this.statement(node)];
      const goesOn = note === undefined && node.kind !== 'stage' && node.when === last?.when;
      if (last !== undefined && goesOn) last.sql += `\n${sql}`;
      else blocks.push({ note, when: node.when, sql });
    }
    return blocks.map(({ note, when, sql }) => this.noted(note, when ? this.when(when, sql) : sql)).join('\n\n');
  }

  private when(test: Term, sql: string): string {
    return this.fill('when', { test: this.printer.condition('IF', test), body: indent(sql) });
  }

  private fill(name: NodeTemplate, values: object): string {
    return render(`${this.printer.dialect.name}/load/${name}`, values);
  }

  private noted(note: string | undefined, sql: string): string {
    return note === undefined ? sql : `${this.printer.dialect.comment(note)}\n${sql}`;
  }

  private into(table: StoredRelation, columns: readonly string[]): string {
    return `INSERT INTO ${this.printer.relation(table)} ${bracketed(wrapped(columns.map(this.printer.name)))}`;
  }

  private statement(node: LoadNode): string {
    const { printer } = this;
    switch (node.kind) {
      case 'shape':
        return this.fill('shape', {
          table: printer.relation(node.table),
          columns: following(wrapped(node.columns.map((name) => `t.${printer.name(name)}`))),
          destination: printer.dialect.table(this.subject.destination),
        });
      case 'stage':
        return this.stage(node);
      case 'values':
        return this.values(node);
      case 'derive':
        return this.fill('derive', {
          table: printer.relation(node.table),
          ...printer.parts(node.query),
          isJoined: true,
        });
      case 'assert':
        return this.assert(node);
      case 'assign':
        return this.fill('assign', { name: printer.spelling.variable(node.variable), value: printer.term(node.value) });
      case 'insert':
        return `${this.into(
          node.table,
          node.query.columns.map(([name]) => name),
        )}\n${printer.query(node.query, false)};`;
      case 'update':
        return this.update(node);
      case 'delete':
        return this.fill('delete', {
          alias: node.rows.as,
          rows: printer.rows(node.rows),
          where: printer.condition('\nWHERE', node.where),
        });
    }
  }

  private stage({ table, key }: NodeOf<'stage'>): string {
    const { printer } = this;
    const { preparations = [], rechecks = [], columns = [], with: common, select } = this.subject.delivery ?? {};
    const before = preparations.map((preparation) => this.noted(preparation.note, this.prepare(preparation)));
    // A preview has listed the offenders once already.
    const after = rechecks.map((check) => this.noted(check.note, this.when(without('preview'), this.prepare(check))));
    const stage = this.fill('stage', {
      with: common,
      into: this.into(table, columns),
      select,
      table: printer.relation(table),
      key: key.map(printer.term).join(', '),
    });
    return [...before, this.noted('Read the sources, once.', stage), ...after].join('\n\n');
  }

  private prepare({ note, sql, table, refusal }: Preparation): string {
    if (refusal === undefined) return sql;
    const finding = { note, problem: refusal.charAt(0).toLowerCase() + refusal.slice(1), counted: 'Count' };
    return `${sql}\n${this.report('refuse', finding, table)}`;
  }

  private values({ table, columns, rows, sensitive = [] }: NodeOf<'values'>): string {
    const hidden = columns.map((name) => this.subject.masked && sensitive.includes(name));
    const tuples = rows.map((row) =>
      bracketed(commaList(row.map((value, index) => (hidden[index] ? "'***'" : this.printer.term(value))))),
    );
    const inserts: string[] = [];
    for (let start = 0; start < tuples.length; start += rowsPerInsert) {
      inserts.push(`${this.into(table, columns)}\n${clause('VALUES', tuples.slice(start, start + rowsPerInsert))};`);
    }
    return inserts.join('\n');
  }

  private assert({ reason, offenders, measure }: NodeOf<'assert'>): string {
    const { printer } = this;
    const table = printer.spelling.workTable(`Offenders${++this.checks}`);
    const find = this.fill('derive', { table, ...printer.parts(offenders), isJoined: false });
    const template = reason.kind === 'check' && reason.level === 'warning' ? 'warn' : 'refuse';
    return `${find}\n${this.report(template, findingOf(reason), table, measure)}`;
  }

  private report(template: 'refuse' | 'warn', finding: Finding, table: string, measure?: string): string {
    const { dialect, name, spelling } = this.printer;
    const start = this.subject.mapping.name + (template === 'refuse' ? refusalMark : ': ');
    const count = measure === undefined ? spelling.functions.count([], undefined) : `SUM(o.${name(measure)})`;
    const message = dialect.text(`${start}${finding.problem}. ${finding.counted}: `);
    return this.fill(template, { table, count, message, forcible: finding.forcible ?? false });
  }

  private update({ rows, set, join, where }: NodeOf<'update'>): string {
    const { printer } = this;
    return this.fill('update', {
      alias: rows.as,
      rows: printer.rows(rows),
      set: clause(
        'SET',
        set.map(([name, value]) => `${printer.name(name)} = ${printer.term(value)}`),
      ),
      joined: join && printer.rows(join),
      on: printer.condition('ON', join?.on),
      where: printer.condition('\nWHERE', where),
      whereJoined: printer.condition('\nWHERE', and(join?.on, where)),
    });
  }
}
