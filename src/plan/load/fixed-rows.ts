import { nameKey } from '../../language/text.ts';
import type { Value } from '../../model/mapping.ts';
import { columnOf } from '../../model/model.ts';
import { literal } from '../../rules/values.ts';
import type { LoadNode, Steps } from './nodes.ts';
import { delivered, type Target } from './target.ts';
import {
  and,
  binary,
  type Counter,
  columnsOf,
  countOf,
  exists,
  type Named,
  not,
  or,
  type Rows,
  type StoredRelation,
  type Term,
  variable,
  work,
} from './terms.ts';
import { advanceClock, opened, overwrite, retire } from './versions.ts';

const add = (counter: Counter, count: Term): LoadNode => ({
  kind: 'assign',
  variable: counter,
  value: binary(variable(counter), '+', count),
});

/** Fixed rows that are recognised alike: by the surrogate key that they give, else by key, else by all their values. */
export class FixedRows {
  readonly rows: Rows<StoredRelation>;
  private readonly target: Target;
  private readonly values: readonly (readonly Value[])[];
  private readonly number: readonly string[];

  private constructor(target: Target, values: readonly (readonly Value[])[], number: string | undefined) {
    this.target = target;
    this.values = values;
    this.number = number === undefined ? [] : [number];
    this.rows = { of: work(number === undefined ? 'Fixed' : 'Numbered'), as: 'f' };
  }

  static of(target: Target): FixedRows[] {
    const { fixedRows, load } = target.mapping;
    if (fixedRows === undefined) return [];
    const index = fixedRows.columns.findIndex((name) => nameKey(name) === nameKey(load.surrogateKey ?? ''));
    const isNumbered = (row: readonly Value[]): boolean => (row[index]?.text ?? null) !== null;
    const numbered = new FixedRows(target, fixedRows.rows.filter(isNumbered), load.surrogateKey);
    const plain = new FixedRows(
      target,
      fixedRows.rows.filter((row) => !isNumbered(row)),
      undefined,
    );
    return [numbered, plain].filter((group) => group.count > 0);
  }

  get count(): number {
    return this.values.length;
  }

  private get columns(): string[] {
    return [...this.number, ...this.target.filled];
  }

  private isSame(other: Rows): Term {
    const { target, rows } = this;
    return target.load.key.length > 0 ? target.match(rows, other) : not(target.differs(rows, other, target.compared));
  }

  private get isStored(): Term {
    const { target } = this;
    if (this.number.length > 0) return target.match(this.rows, target.stored, this.number);
    return this.isSame(target.stored);
  }

  /** Of a stored row. */
  get isFixed(): Term {
    return exists(this.rows, this.isStored);
  }

  stage(): LoadNode[] {
    const { target, columns } = this;
    const given = (target.mapping.fixedRows?.columns ?? [])
      .map((name, index) => ({ ...columnOf(target.table, name), index }))
      .filter(({ name }) => columns.includes(name));
    const rows = this.values.map((row) =>
      given.map(({ index, type }): Term => ({ kind: 'rule', expr: literal(row[index]?.text ?? null, type), row: '' })),
    );
    const sensitive = given.filter((own) => own.sensitive).map(({ name }) => name);
    return [
      { kind: 'shape', note: 'The fixed rows.', table: this.rows.of, columns },
      { kind: 'values', table: this.rows.of, columns: given.map(({ name }) => name), rows, sensitive },
    ];
  }

  /** The load could not tell such a row from the fixed one afterwards. */
  refuseClashes(): LoadNode[] {
    const { target } = this;
    const { key } = target.load;
    if (key.length === 0 && this.number.length > 0) return [];
    const columns = target.shown(delivered, key.length > 0 ? key : target.filled);
    const offenders = { columns, from: delivered, where: exists(this.rows, this.isSame(delivered)) };
    return [{ kind: 'assert', reason: { kind: 'fixedRowClash', columns: key }, offenders }];
  }

  /** A row that gives its own surrogate key can have one version only, so it is corrected in place. */
  private correct(): Steps {
    const { target, rows } = this;
    const { stored, load } = target;
    const numbered = this.number.length > 0;
    if (!numbered && load.key.length === 0) return { prepare: [], write: [] };
    const comparable = target.compared.every((name) => target.typeOf(name) !== undefined);
    const differs = comparable ? target.differs(rows, stored, target.compared) : and();
    const reopens = numbered && load.history;
    const outdated = reopens ? or(not(target.isCurrent()), differs) : and(target.isCurrent(), differs);
    const prepare = [add('rowsUpdated', countOf(rows, exists(stored, this.isStored, outdated)))];
    if (load.history && !numbered) {
      const where = and(target.isCurrent(), exists(rows, this.isStored, differs));
      const close = retire(target, where, [], 'Close the fixed rows that were edited.');
      return { prepare, write: [...overwrite(target, rows), close] };
    }
    const set: Named[] = [...columnsOf(rows, target.filled), ...opened(target).slice(1)];
    const note = 'Correct the fixed rows that were edited.';
    return {
      prepare,
      write: [{ kind: 'update', note, rows: stored, set, join: { ...rows, on: this.isStored }, where: outdated }],
    };
  }

  plan(): Steps {
    const { target, rows } = this;
    const absent = not(exists(target.stored, this.isStored, this.number.length > 0 ? undefined : target.isCurrent()));
    const { prepare, write } = this.correct();
    const insert: LoadNode = {
      kind: 'insert',
      note: 'Add the fixed rows that are missing.',
      table: target.stored.of,
      query: {
        columns: [...columnsOf(rows, this.columns), ...opened(target)],
        from: rows,
        where: absent,
        orderBy: target.load.surrogateKey === undefined ? [] : target.groupBy(rows, target.load.key),
      },
      effects: [{ kind: 'fixedRows' }],
    };
    return {
      prepare: [{ ...add('rowsInserted', countOf(rows, absent)), note: 'The fixed rows count too.' }, ...prepare],
      write: [...advanceClock(target, this.isFixed), ...write, insert],
    };
  }
}
