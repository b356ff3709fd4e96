import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Field, Spec } from '../../formats/spec.ts';
import { wordKey } from '../../language/text.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Remarks } from '../mapping.ts';

interface Remarked {
  readonly remarks?: Remarks;
}

export type RemarkReader = (row: Remarked | undefined) => Remarks;

const none: Remarks = {};

/** Only the columns that the configuration names enter the model, so no other can be published. */
export function remarkReader(spec: Spec, settings: Settings, report: Report): RemarkReader {
  const published = new Set(settings.publishColumns.map(wordKey));
  const noted = new Set(published);
  const note = (row: Remarked | undefined, { place }: Field): void => {
    for (const header in row?.remarks) {
      if (!noted.has(wordKey(header))) report(problem('remarks-unpublished', place, { header }));
      noted.add(wordKey(header));
    }
  };
  for (const row of spec.tables) note(row, row.column);
  for (const { overview, primary, joins, aggregations, rules, checks } of spec.mappings) {
    note(overview, overview.name);
    note(primary, primary?.sourceTable ?? overview.name);
    for (const row of joins) note(row, row.joinType);
    for (const row of aggregations) note(row, row.column);
    for (const row of rules) note(row, row.rule);
    for (const row of checks) note(row, row.name);
  }
  return (row) => {
    if (row?.remarks === undefined) return none;
    return Object.fromEntries(Object.entries(row.remarks).filter(([header]) => published.has(wordKey(header))));
  };
}
