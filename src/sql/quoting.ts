import type { TableName } from '../model/table.ts';

/** The only way that users' text enters SQL. */
export interface Quoting {
  /** A name as the catalogue holds it: one past the engine's limit is cut and ends in a hash of the whole. */
  fit(name: string): string;
  /** Fitted and quoted. */
  identifier(name: string): string;
  table(name: TableName): string;
  /** An expression on one line whose value is exactly this text, in every client. */
  text(value: string): string;
  /** A `--` comment on one line. */
  comment(text: string): string;
}
