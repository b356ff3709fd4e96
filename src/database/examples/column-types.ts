import { columnOf, type Model, tableOf } from '../../model/model.ts';
import type { Column, Table } from '../../model/table.ts';
import { decimalType, isNumeric, type Kind, type SqlType, textType } from '../../rules/sql-type.ts';
import { readValue } from '../../rules/values.ts';
import { columnKinds, keyOf } from './column-kinds.ts';

function candidates(kind: Kind | undefined): SqlType[] {
  if (kind === 'bit') return [{ name: 'bit' }];
  if (kind !== undefined && isNumeric(kind)) return [{ name: 'int' }, { name: 'bigint' }, decimalType(28, 8)];
  if (kind === 'date' || kind === 'datetime') return [{ name: 'date' }, { name: 'datetime2', scale: 6 }];
  return kind === 'time' ? [{ name: 'time', scale: 6 }] : [];
}

/** The type of each column in the scratch database. One that the workbooks leave open gets what its use and its given values allow. */
export class ColumnTypes {
  private readonly model: Model;
  private readonly kinds: ReadonlyMap<string, Kind>;
  private readonly values = new Map<string, string[]>();

  constructor(model: Model) {
    this.model = model;
    this.kinds = columnKinds(model);
    for (const mapping of model.mappings.values()) {
      for (const { table, columns, rows } of mapping.examples.flatMap(({ rounds }) =>
        rounds.flatMap(({ given }) => given),
      )) {
        for (const [i, column] of columns.entries()) {
          const key = keyOf(table, column);
          this.values.set(key, [...(this.values.get(key) ?? []), ...rows.flatMap((row) => row[i]?.text ?? [])]);
        }
      }
    }
  }

  of(table: Table, { name, type, typeFrom }: Column): SqlType {
    if (type !== undefined) return type;
    if ((table.deployed || table.kind === 'step') && typeFrom !== undefined) {
      const origin = tableOf(this.model, typeFrom.table);
      return this.of(origin, columnOf(origin, typeFrom.column));
    }
    const values = this.values.get(keyOf(table.id, name)) ?? [];
    const fitting = candidates(this.kinds.get(keyOf(table.id, name))).find((candidate) =>
      values.every((text) => readValue(text, candidate) !== undefined),
    );
    return fitting ?? textType(Math.max(200, ...values.map(({ length }) => length)), true);
  }
}
