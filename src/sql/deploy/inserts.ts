/** Quoted values, which may start a new line. A field that no row of a statement has is left to its default. */
export type Row = Readonly<Record<string, string | number | undefined>>;

function tabulate(rows: readonly Row[]): { fields: string; values: string } {
  const fields = Object.keys(rows[0] ?? {}).filter((field) => rows.some((row) => row[field] !== undefined));
  const values = rows.map((row) => {
    let line = '';
    for (const field of fields) {
      const value = `${row[field] ?? 'NULL'}`;
      line += line === '' ? value : `${value[0] === '\n' ? ',' : ', '}${value}`;
    }
    return `  (${line})`;
  });
  return { fields: fields.join(', '), values: values.join(',\n') };
}

/** Writes the statements that fill the work tables, and counts their rows. */
export class Inserts {
  readonly counts = {
    wanted_table: 0,
    wanted_column: 0,
    wanted_origin: 0,
    wanted_index: 0,
    wanted_routine: 0,
    difference_kind: 0,
  };
  readonly #tmp: string;

  constructor(tmp: string) {
    this.#tmp = tmp;
  }

  of(table: keyof Inserts['counts'], rows: readonly Row[]): string {
    this.counts[table] += rows.length;
    const { fields, values } = tabulate(rows);
    return `INSERT INTO ${this.#tmp}${table} (${fields}) VALUES\n${values};`;
  }

  /** Rows that belong to the table that was listed last. Ids in the text would all shift when a table is added. */
  ofLastTable(table: keyof Inserts['counts'], rows: readonly Row[]): string {
    if (rows.length === 0) return '';
    const tmp = this.#tmp;
    this.counts[table] += rows.length;
    const { fields, values } = tabulate(rows);
    const select = `SELECT (SELECT MAX(id) FROM ${tmp}wanted_table), * FROM (VALUES\n${values}\n) AS listed (${fields})`;
    return `\nINSERT INTO ${tmp}${table} (table_id, ${fields})\n${select};`;
  }
}
