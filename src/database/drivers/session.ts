import type { Connection, ResultRow } from '../connection.ts';

/** The batches of a T-SQL script. Generated scripts never have a line that reads GO inside a literal. */
export function batchesOf(script: string): string[] {
  return script
    .replace(/^\uFEFF/, '')
    .split(/^GO[ \t]*\r?$\n?/im)
    .filter((batch) => batch.trim() !== '');
}

/** Completes what a driver has to supply. */
export function sessionOf(driver: Omit<Connection, 'query' | 'runScript'>): Connection {
  const query = async (sql: string): Promise<ResultRow[]> => (await driver.execute(sql)).at(-1) ?? [];
  let cancellations = 0;
  return {
    ...driver,
    query,
    async runScript(script) {
      const batches = driver.dialect === 'sqlserver' ? batchesOf(script) : [script];
      let rows: ResultRow[] = [];
      const before = cancellations;
      for (const batch of batches) {
        if (cancellations > before) throw new Error('Canceled.');
        rows = await query(batch);
      }
      return rows;
    },
    cancel() {
      cancellations += 1;
      return driver.cancel();
    },
  };
}

/** PostgreSQL's date, timestamp and timestamptz. They stay text: a Date would bring in this machine's time zone. */
export const dateTypeIds = [1082, 1114, 1184] as const;
