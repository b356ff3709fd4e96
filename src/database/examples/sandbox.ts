import type { Rows } from '../../model/mapping.ts';
import { columnOf, type Model, tableOf } from '../../model/model.ts';
import type { Column, Table } from '../../model/table.ts';
import { controlTable } from '../../plan/load/control.ts';
import { readValue } from '../../rules/values.ts';
import { sequenceName } from '../../sql/deploy/table.ts';
import { type Dialect, dialectOf } from '../../sql/dialect.ts';
import { deployScript } from '../../sql/emit.ts';
import type { Connection } from '../connection.ts';
import { ColumnTypes } from './column-types.ts';
import { type Cells, type Difference, differingRows } from './difference.ts';
import { canonical, cellText, losslessly } from './stored-values.ts';

// The most that SQL Server takes in one VALUES list.
const rowsPerInsert = 1000;

/** A batch's tables and procedures in a scratch database. */
export class Sandbox {
  readonly connection: Connection;
  readonly model: Model;
  private readonly dialect: Dialect;
  private readonly types: ColumnTypes;
  private readonly stored: readonly Table[];

  constructor(connection: Connection, model: Model) {
    this.connection = connection;
    this.model = model;
    this.dialect = dialectOf(connection.dialect, model.settings);
    this.types = new ColumnTypes(model);
    this.stored = [...model.tables.values()].filter(({ kind }) => kind !== 'step');
  }

  /** Creates the tables that are only read, and then deploys as a DBA would. */
  async install(): Promise<void> {
    const sources = this.stored.filter(({ deployed }) => !deployed);
    const schemas = [...new Set(sources.map(({ name }) => name.schema))];
    await this.run([
      ...schemas.map((schema) => this.createSchema(schema)),
      ...sources.map((table) => this.createTable(table)),
    ]);
    await this.connection.runScript(deployScript(this.model, this.dialect));
  }

  async remove(): Promise<void> {
    await this.run(this.stored.map(({ name }) => `DROP TABLE ${this.dialect.table(name)}`));
  }

  /** As if nothing had ever been loaded. */
  async empty(tables: readonly Table[]): Promise<void> {
    const names = tables.filter(({ kind }) => kind !== 'step').map(({ name }) => name);
    await this.run([
      ...[...names, controlTable(this.model.settings, 'LoadWatermark')].map(
        (name) => `DELETE FROM ${this.dialect.table(name)}`,
      ),
      ...tables.flatMap((table) => this.restartNumbering(table, 1n)),
    ]);
  }

  async replace(given: Rows): Promise<void> {
    const { identifier, literal } = this.dialect;
    const table = tableOf(this.model, given.table);
    const written = given.columns.map((name) => columnOf(table, name));
    const columns = [
      ...written,
      ...table.columns.filter((column) => !written.includes(column) && this.implied(column)),
    ];
    const values = given.rows.map((row) => {
      const literals = columns.map((column, i) => {
        const [text, type] = [row[i]?.text ?? this.implied(column), this.types.of(table, column)];
        return literal(text && (readValue(text, type) ?? text), type);
      });
      return `(${literals.join(', ')})`;
    });

    const name = this.dialect.table(table.name);
    const statements = [`DELETE FROM ${name}`];
    for (let start = 0; start < values.length; start += rowsPerInsert) {
      const list = columns.map((column) => identifier(column.name)).join(', ');
      statements.push(`INSERT INTO ${name} (${list}) VALUES ${values.slice(start, start + rowsPerInsert).join(', ')}`);
    }
    const surrogate = written.findIndex(({ generated }) => generated === 'surrogateKey');
    const [highest = 0n] = given.rows.map((row) => BigInt(row[surrogate]?.text ?? 0)).sort((a, b) => Number(b - a));
    await this.run([...statements, ...(highest > 0n ? this.restartNumbering(table, highest + 1n) : [])]);
  }

  async compare(expected: Rows): Promise<Difference> {
    const table = tableOf(this.model, expected.table);
    // An expectation of no rows need not name any column.
    const columns =
      expected.columns.length === 0 ? table.columns : expected.columns.map((name) => columnOf(table, name));
    const typed = columns.map((column) => ({ name: column.name, type: this.types.of(table, column) }));
    const list = typed.map(
      ({ name, type }, i) => `${this.dialect.expression(losslessly(name, type, this.dialect.name))} AS c${i}`,
    );
    const from = `${this.dialect.table(table.name)} AS ${this.dialect.identifier('stored')}`;
    const stored = await this.connection.query(`SELECT ${list.join(', ')} FROM ${from}`);
    const found = stored.map((row): Cells => typed.map(({ type }, i) => canonical(cellText(row[`c${i}`]), type)));
    const wanted = expected.rows.map((row) =>
      typed.map(({ type }, i) => ({
        text: canonical(row[i]?.text ?? null, type),
        place: row[i]?.place ?? expected.place,
      })),
    );
    const isSensitive = columns.map(({ sensitive }) => sensitive);
    return { columns: columns.map(({ name }) => name), rows: differingRows(wanted, found, isSensitive) };
  }

  /** A given row without its validity has always been current. */
  private implied({ generated }: Column): string | null {
    if (generated === 'validFrom') return '1900-01-01';
    return generated === 'validTo' ? this.model.settings.history.openEnd : null;
  }

  private restartNumbering(table: Table, next: bigint): string[] {
    const isNumbered = table.deployed && table.columns.some(({ generated }) => generated === 'surrogateKey');
    return isNumbered ? [`ALTER SEQUENCE ${this.dialect.table(sequenceName(table))} RESTART WITH ${next}`] : [];
  }

  private createSchema(schema: string): string {
    const { name, identifier, text, fit } = this.dialect;
    if (name === 'postgres') return `CREATE SCHEMA IF NOT EXISTS ${identifier(schema)}`;
    return `IF SCHEMA_ID(${text(fit(schema))}) IS NULL EXEC(${text(`CREATE SCHEMA ${identifier(schema)}`)})`;
  }

  private createTable(table: Table): string {
    const columns = table.columns.map((column) => {
      const type = this.types.of(table, column);
      // SQL Server lets nobody write a rowversion.
      return `${this.dialect.identifier(column.name)} ${this.dialect.type(type.name === 'rowversion' ? { name: 'binary', length: 8 } : type)} NULL`;
    });
    return `CREATE TABLE ${this.dialect.table(table.name)} (${columns.join(', ')})`;
  }

  private async run(statements: readonly string[]): Promise<void> {
    if (statements.length > 0) await this.connection.execute(statements.join(';\n'));
  }
}
