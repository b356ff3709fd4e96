import type { DialectName } from '../../settings/settings.ts';
import { dollarQuote } from '../postgres/quoting.ts';
import { longText } from '../sqlserver/quoting.ts';

/** What the templates that both engines share are filled with. */
export interface Words {
  /** What starts the name of a temporary table. */
  readonly tmp: string;
  /** The column types of the work tables. */
  readonly serial: string;
  readonly objectId: string;
  readonly name: string;
  readonly path: string;
  readonly text: string;
  /** The function that quotes a name. */
  readonly quote: string;
  readonly thisDatabase: string;
  /** What follows a text to make its comparison exact. */
  readonly exactly: string;
  /** What surrounds a value to aggregate it into a list with commas. */
  readonly listStart: string;
  readonly listEnd: string;
  /** The bytes that an index key may have, where that is known beforehand. */
  readonly widestKey: number | undefined;
  /** Whether the planner has to be told that a temporary table was filled. */
  readonly analyze: boolean;
}

/** The few words of the deployment that are in no template and differ between the engines. */
export interface Spelling {
  readonly words: Words;
  /** The present time, in UTC. */
  readonly now: string;
  /** What starts a file, so that the engine's clients read it as UTF-8. */
  readonly fileStart: string;
  readonly batchEnd: string;
  /** The UTF-16 code units that a description may hold. */
  readonly descriptionLimit: number;
  /** A key's text as loads match it, without the support functions, which a probe may run before. */
  folded(sql: string): string;
  /** Generated SQL as a literal that keeps its lines. */
  script(sql: string): string;
}

export const spellings: Readonly<Record<DialectName, Spelling>> = {
  sqlserver: {
    words: {
      tmp: '#',
      serial: 'int IDENTITY',
      objectId: 'int',
      name: 'nvarchar(128) COLLATE DATABASE_DEFAULT',
      path: 'nvarchar(800) COLLATE DATABASE_DEFAULT',
      text: 'nvarchar(max) COLLATE DATABASE_DEFAULT',
      quote: 'QUOTENAME',
      thisDatabase: 'DB_NAME()',
      exactly: ' COLLATE Latin1_General_BIN2',
      listStart: 'STRING_AGG(CAST(',
      listEnd: " AS nvarchar(max)), ', ')",
      widestKey: 1700,
      analyze: false,
    },
    now: 'SYSUTCDATETIME()',
    fileStart: '\uFEFF',
    batchEnd: '\nGO',
    descriptionLimit: 3750,
    folded: (sql) => sql,
    script: longText,
  },
  postgres: {
    words: {
      tmp: 'pg_temp.',
      serial: 'int GENERATED ALWAYS AS IDENTITY',
      objectId: 'oid',
      name: 'text',
      path: 'text',
      text: 'text',
      quote: 'quote_ident',
      thisDatabase: "''",
      exactly: '',
      listStart: 'string_agg(',
      listEnd: ", ', ')",
      widestKey: undefined,
      analyze: true,
    },
    now: "(now() AT TIME ZONE 'UTC')",
    fileStart: "SET client_encoding = 'UTF8';\n\n",
    batchEnd: '',
    descriptionLimit: Number.POSITIVE_INFINITY,
    folded: (sql) => `rtrim(lower(${sql}::text COLLATE "und-x-icu"))`,
    script: (sql) => dollarQuote(sql, 'sql'),
  },
};
