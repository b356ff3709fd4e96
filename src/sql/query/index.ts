import type { Mapping } from '../../model/mapping.ts';
import type { Model } from '../../model/model.ts';
import { planDelivery } from '../../plan/query/delivery.ts';
import type { Dialect } from '../dialect.ts';
import { type Preparation, Statements } from './statements.ts';

export type { Preparation };

/** The SQL that reads a mapping's sources. No literal in it holds a line break, so it can be indented. */
export interface DeliverySql {
  /** To be run in order, before the delivered rows are read. */
  readonly preparations: readonly Preparation[];
  /** Checks to be run again after that. */
  readonly rechecks: readonly Preparation[];
  /** The destination columns that have a rule, not quoted, in the order of `select`. */
  readonly columns: readonly string[];
  /** The WITH clause that `select` needs, or ''. */
  readonly with: string;
  /** Without a semicolon. */
  readonly select: string;
  /** For each column, its line in `select`, from 0. */
  readonly ruleLines: ReadonlyMap<string, number>;
}

/** `readFrom` is the SQL for the lowest watermark value to read, which is NULL to read all. */
export function deliverySql(
  model: Model,
  mapping: Mapping,
  dialect: Dialect,
  { readFrom }: { readonly readFrom: string },
): DeliverySql {
  const delivery = planDelivery(model, mapping);
  const statements = new Statements(delivery, dialect, readFrom);
  const { sql, outputLines } = statements.select(delivery.delivered);
  const columns = delivery.delivered.outputs.map(({ name }) => name);
  return {
    preparations: statements.preparations(),
    rechecks: statements.rechecks(),
    columns,
    with: statements.withClause([delivery.delivered]),
    select: [sql, ...statements.options([delivery.delivered])].join('\n'),
    ruleLines: new Map(columns.map((name, i) => [name, outputLines[i] ?? 0])),
  };
}
