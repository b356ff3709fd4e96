import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { describePlace } from '../../diagnostics/place.ts';
import { directRule, joinTypes } from '../../language/keywords.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { columnName, joinName, splitName } from '../../rules/names.ts';
import { columnCell, nameGiver } from '../formula-text.ts';
import { type Field, makeRow, type Row } from '../spec.ts';
import { isBlank, type Operation, readOperations } from './cells.ts';
import { apply, type Column, column, type Scope, type Value } from './operations.ts';
import type { FieldRow } from './table.ts';

const isVirtual = (name: string): boolean => name.startsWith('_');
const bareName = (table: string): string => splitName(table)?.at(-1) ?? table;
const sourceName = (row: FieldRow): string => columnName(row.SourceField.text);

/** Turns the operations of one mapping's rows into rules, virtual columns and lookups. */
export class Rules {
  readonly joins: Row<'joins'>[] = [];
  readonly #virtuals: Row<'rules'>[] = [];
  readonly #listed = new Map<string, Row<'rules'>>();
  /** The row that makes each virtual field, by `nameKey`. */
  readonly #makers = new Map<string, FieldRow>();
  readonly #operations: ReadonlyMap<Field, readonly Operation[] | undefined>;
  readonly #source: Field;
  readonly #report: Report;
  readonly #giveName: (wish: string) => string;
  readonly #giveAlias: (wish: string) => string;
  /** Beside a lookup's table, a column needs its source's name. */
  readonly #qualifier: readonly string[];

  constructor(rows: readonly FieldRow[], source: Field, report: Report) {
    this.#source = source;
    this.#report = report;
    const cells = rows.flatMap((row) => [row.SourceOperation, row.TargetOperation]);
    this.#operations = new Map(cells.map((cell) => [cell, readOperations(cell, report)]));
    const looksUp = [...this.#operations.values()].flat().some((operation) => operation?.Type === 'Lookup');
    this.#qualifier = looksUp ? [bareName(source.text)] : [];
    this.#giveName = nameGiver(rows.map(sourceName));
    this.#giveAlias = nameGiver(this.#qualifier);

    for (const row of rows.filter((each) => isVirtual(sourceName(each)) && !isBlank(each.SourceOperation))) {
      const name = sourceName(row);
      const first = this.#makers.get(nameKey(name))?.SourceOperation;
      if (first === undefined) this.#makers.set(nameKey(name), row);
      else if (first.text !== row.SourceOperation.text) {
        report(
          problem('field-mapping-virtual-twice', row.SourceOperation.place, {
            name,
            other: describePlace(first.place),
          }),
        );
      }
    }
    for (const row of this.#makers.values()) {
      const value = this.#applyAll(undefined, row, [row.SourceOperation]);
      if (value !== undefined) this.#define(sourceName(row), value, row.SourceOperation);
    }
  }

  /** The rows that list the columns which operations name, and those that define virtual columns. */
  get supporting(): Row<'rules'>[] {
    return [...this.#listed.values(), ...this.#virtuals];
  }

  /** The rule of the row's TargetField, at the last cell that had a say in it. */
  ruleOf(row: FieldRow): Field | undefined {
    const name = sourceName(row);
    const cells = [...(isVirtual(name) ? [] : [row.SourceOperation]), row.TargetOperation].filter(
      (cell) => !isBlank(cell),
    );
    const start = name === '' ? undefined : this.#column(name, row.SourceField);
    const value = this.#applyAll(start, row, cells);
    const { place } = cells.at(-1) ?? row.SourceField;
    return value && { text: value === start ? directRule.spell('direct', 'en') : value.text, place };
  }

  #applyAll(start: Value | undefined, row: FieldRow, cells: readonly Field[]): Value | undefined {
    const scope: Scope = {
      own: sourceName(row),
      report: this.#report,
      field: (name, cell) => this.#list(name, cell),
      bind: (value, cell) => this.#bind(value, `_${columnName(row.TargetField.text) || sourceName(row)}`, cell),
      lookUp: (key, lookup) => this.#lookUp(key, lookup),
    };
    let value = start;
    for (const cell of cells) {
      const operations = this.#operations.get(cell);
      if (operations === undefined) return undefined;
      for (const operation of operations) {
        value = apply(value, operation, scope);
        if (value === undefined) return undefined;
      }
    }
    if (value === undefined) this.#report(problem('field-mapping-no-value', row.SourceField.place, {}));
    return value;
  }

  #column(name: string, { place }: Field): Column {
    if (!isVirtual(name)) return column(...this.#qualifier, name);
    if (!this.#makers.has(nameKey(name))) {
      const suggestion = nearest(name, [...this.#makers.values()].map(sourceName));
      this.#report(problem('field-mapping-virtual-unknown', place, { name }, { suggestion }));
    }
    return column(name);
  }

  #list(name: string, cell: Field): Column {
    if (!isVirtual(name)) this.#listIn(this.#source.text, name, cell);
    return this.#column(name, cell);
  }

  #listIn(sourceTable: string, name: string, { place }: Field): void {
    const key = nameKey(`${sourceTable}.${name}`);
    if (!this.#listed.has(key))
      this.#listed.set(key, makeRow('rules', place, { sourceTable, sourceColumn: columnCell(name) }));
  }

  #define(name: string, { text }: Value, { place }: Field): void {
    this.#virtuals.push(
      makeRow('rules', place, { sourceTable: this.#source.text, sourceColumn: columnCell(name), rule: text }),
    );
  }

  #bind(value: Value, wish: string, cell: Field): Column {
    if (value.parts !== undefined) return { ...value, parts: value.parts };
    const defined = this.#virtuals.find(({ rule }) => rule.text === value.text && rule.place === cell.place);
    const name = defined === undefined ? this.#giveName(wish) : columnName(defined.sourceColumn.text);
    if (defined === undefined) this.#define(name, value, cell);
    return { ...value, ...column(name) };
  }

  #lookUp({ parts }: Column, { Table, Match, Return, cell }: Extract<Operation, { Type: 'Lookup' }>): Column {
    const alias = this.#giveAlias(bareName(Table));
    const [name = '', from] = parts.toReversed();
    const leftTable = from === undefined || from === this.#qualifier[0] ? this.#source.text : joinName([from]);
    const cells = { leftTable, leftColumn: columnCell(name), operator: '=', rightTable: Table, rightColumn: Match };
    const join = {
      joinType: joinTypes.spell('lookup', 'en'),
      order: String(this.joins.length + 1),
      alias: joinName([alias]),
    };
    this.joins.push(makeRow('joins', cell.place, { ...cells, ...join }));
    this.#listIn(joinName([alias]), columnName(Return), cell);
    return column(alias, columnName(Return));
  }
}
