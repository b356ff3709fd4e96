import { nameKey } from '../../language/text.ts';
import { columnOf, type Model, sourcesOf, tableOf } from '../../model/model.ts';
import type { Column, Table, TableId } from '../../model/table.ts';
import { formulasOf } from '../../plan/query/formulas.ts';
import { decimalType, isNumeric, type Kind, type SqlType, textType } from '../../rules/sql-type.ts';
import { readValue } from '../../rules/values.ts';
import { references } from '../../rules/walk.ts';

const keyOf = (table: TableId, column: string): string => `${table}\0${nameKey(column)}`;

function candidates(kind: Kind | undefined): SqlType[] {
  if (kind !== undefined && isNumeric(kind)) return [{ name: 'int' }, { name: 'bigint' }, decimalType(28, 8)];
  if (kind === 'date' || kind === 'datetime') return [{ name: 'date' }, { name: 'datetime2', scale: 6 }];
  return kind === 'time' ? [{ name: 'time', scale: 6 }] : [];
}

/** The type of each column in the scratch database. One that the workbooks leave open gets what its use and its given values allow. */
export class ColumnTypes {
  private readonly model: Model;
  private readonly uses = new Map<string, Kind>();
  private readonly values = new Map<string, string[]>();

  constructor(model: Model) {
    this.model = model;
    for (const mapping of model.mappings.values()) {
      const tables = new Map(sourcesOf(mapping).map(({ alias, table }) => [alias, table]));
      for (const used of formulasOf(mapping).flatMap(({ expr }) => references(expr))) {
        if (used.kind !== 'column' || used.type.sql !== undefined || used.type.kind === 'unknown') continue;
        this.uses.set(keyOf(tables.get(used.source) ?? '', used.name), used.type.kind);
      }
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
    if (table.kind !== 'source' && typeFrom !== undefined) {
      const origin = tableOf(this.model, typeFrom.table);
      return this.of(origin, columnOf(origin, typeFrom.column));
    }
    const values = this.values.get(keyOf(table.id, name)) ?? [];
    const fitting = candidates(this.uses.get(keyOf(table.id, name))).find((candidate) =>
      values.every((text) => readValue(text, candidate) !== undefined),
    );
    return fitting ?? textType(Math.max(200, ...values.map(({ length }) => length)), true);
  }
}
