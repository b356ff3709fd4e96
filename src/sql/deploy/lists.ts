import type { TableName } from '../../model/table.ts';
import { printTableName } from '../../model/table-name.ts';
import { differenceKinds } from '../../plan/deploy/differences.ts';
import type { NeededTable, StoredColumn, StoredTable } from '../../plan/deploy/storage.ts';
import { Inserts, type Row } from './inserts.ts';
import type { MarkedRoutine, Release } from './release.ts';
import { type Spelling, spellings } from './spelling.ts';
import { backfill, descriptionOf, indexesOf, surrogateSql } from './table.ts';

/** The statements that fill the work tables with what the database should hold. */
export interface Lists {
  readonly text: string;
  /** The rows that each work table then has. */
  readonly counts: Readonly<Record<string, number>>;
}

class Lister {
  readonly inserts: Inserts;
  readonly #release: Release;
  readonly #spelling: Spelling;
  readonly #names = new Map<string, string | undefined>();

  constructor(release: Release) {
    this.#release = release;
    this.#spelling = spellings[release.dialect.name];
    this.inserts = new Inserts(this.#spelling.words.tmp);
  }

  #text(value: string | undefined): string | undefined {
    return value ? this.#release.dialect.text(value) : undefined;
  }

  #name(value: string | undefined): string | undefined {
    if (value === undefined) return undefined;
    // Most column names stand in several tables.
    if (!this.#names.has(value)) this.#names.set(value, this.#text(this.#release.dialect.fit(value)));
    return this.#names.get(value);
  }

  #script(sql: string | undefined): string | undefined {
    return sql ? this.#spelling.script(sql) : undefined;
  }

  #table(purpose: string, name: TableName, more: Row, parts = ''): string {
    const { dialect } = this.#release;
    const row = {
      purpose: `'${purpose}'`,
      full_name: this.#text(dialect.table(name)),
      database_name: dialect.name === 'sqlserver' ? this.#name(name.database) : undefined,
      schema_name: this.#name(name.schema),
      name: this.#name(name.name),
      ...more,
    };
    const heading = dialect.comment(printTableName(name));
    return `${heading}\n${this.inserts.of('wanted_table', [row])}${parts}${this.#spelling.batchEnd}`;
  }

  source({ table, columns }: NeededTable): string {
    const rows = columns.map(({ name, type, isPrinted }, i) => ({
      ordinal: i + 1,
      name: this.#name(name),
      data_type: type && `'${this.#release.dialect.type(type)}'`,
      part: isPrinted ? "'printed'" : undefined,
    }));
    return this.#table('source', table.name, {}, this.inserts.ofLastTable('wanted_column', rows));
  }

  #column(stored: StoredTable, column: StoredColumn, ordinal: number): Row {
    const { dialect, settings } = this.#release;
    const [origin] = column.origins;
    const part = column.generated ?? (column.isKey ? 'key' : undefined);
    return {
      ordinal,
      name: this.#name(column.name),
      data_type: column.type && `'${dialect.type(column.type)}'`,
      type_table: origin && this.#text(dialect.table(origin.tableName)),
      type_column: this.#name(origin?.column),
      not_null: Number(column.notNull),
      part: part && `'${part}'`,
      previous_name: this.#name(column.previousName),
      backfill: this.#text(backfill(column, stored, dialect, settings)),
      description: this.#text(descriptionOf(column, dialect)),
    };
  }

  destination(stored: StoredTable): string {
    const { dialect, settings } = this.#release;
    const surrogate = surrogateSql(stored, dialect);
    const more = {
      deletes_rows: Number(stored.deletesRows),
      has_numbered_rows: stored.hasNumberedRows ? 1 : undefined,
      description: this.#text(descriptionOf(stored.table, dialect)),
      create_sequence: this.#text(surrogate?.createSequence),
      numbering: this.#text(surrogate?.numbering),
    };
    const columns = stored.columns.map((column, i) => this.#column(stored, column, i + 1));
    const indexes = indexesOf(stored, dialect, settings).map(({ name, statement, probe }) => ({
      name: `'${name}'`,
      definition: `\n    ${this.#text(statement)}`,
      probe_kind: `\n    '${probe.kind}'`,
      probe_detail: this.#text(probe.detail),
      probe: this.#text(probe.query),
    }));
    const origins = stored.columns.flatMap((column, i) =>
      column.origins.slice(1).map((origin) => ({
        ordinal: i + 1,
        type_table: this.#text(dialect.table(origin.tableName)),
        type_column: this.#name(origin.column),
      })),
    );
    const parts = [
      this.inserts.ofLastTable('wanted_column', columns),
      this.inserts.ofLastTable('wanted_origin', origins),
      this.inserts.ofLastTable('wanted_index', indexes),
    ];
    return this.#table('destination', stored.table.name, more, parts.join(''));
  }

  control({ name, definition }: Release['controlTables'][number]): string {
    const { schema } = this.#release.settings.procedures;
    return this.#table('control', { schema, name }, { definition: this.#script(definition) });
  }

  routine(routine: MarkedRoutine): string {
    const row = {
      kind: `'${routine.kind}'`,
      name: this.#text(routine.name),
      full_name: this.#text(routine.identity),
      is_support: routine.isSupport ? 1 : undefined,
      mark: `'${routine.mark}'`,
      definition: `\n${this.#script(routine.definition)}`,
      afterwards: this.#script(routine.afterwards.join('\n')),
    };
    return this.inserts.of('wanted_routine', [row]) + this.#spelling.batchEnd;
  }

  kinds(): string {
    const entries = Object.entries(differenceKinds);
    // Routines keep the order in which they are listed, whatever is wrong with each.
    const routinesAt = entries.findIndex(([kind]) => kind.startsWith('routine-'));
    const rows = entries.map(([kind, [effect, wording]], i) => ({
      ordinal: 1 + (kind.startsWith('routine-') ? routinesAt : i),
      kind: `'${kind}'`,
      effect: `'${effect}'`,
      wording: this.#text(wording),
    }));
    const heading = '-- The ways to differ. Changes are made in this order.';
    return `${heading}\n${this.inserts.of('difference_kind', rows)}${this.#spelling.batchEnd}`;
  }
}

export function listsOf(release: Release): Lists {
  const lister = new Lister(release);
  const statements = [
    lister.kinds(),
    ...release.storage.sources.map((table) => lister.source(table)),
    ...release.storage.destinations.map((table) => lister.destination(table)),
    ...release.controlTables.map((table) => lister.control(table)),
    ...release.routineGroups.flat().map((routine) => lister.routine(routine)),
  ];
  return { text: statements.join('\n\n'), counts: lister.inserts.counts };
}
