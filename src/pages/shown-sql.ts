import type { Mapping } from '../model/mapping.ts';
import { maskedRows } from '../model/masking.ts';
import { hasProcedure, type Model } from '../model/model.ts';
import { dialectOf } from '../sql/dialect.ts';
import { loadSql } from '../sql/load/index.ts';
import type { LoadSql } from '../sql/routine.ts';

export interface ShownSql extends LoadSql {
  /** It differs from the deployed SQL: sensitive values of fixed rows stand as NULL. */
  readonly isMasked: boolean;
}

/** Undefined where the mapping has no sensitive value to take out. */
function withoutSensitiveValues(model: Model, mapping: Mapping): Mapping | undefined {
  const { fixedRows } = mapping;
  if (fixedRows === undefined) return undefined;
  const isMasked = maskedRows(model, fixedRows).map((row) => row.map((value) => value instanceof Object));
  if (!isMasked.flat().includes(true)) return undefined;
  const rows = fixedRows.rows.map((values, row) =>
    values.map((value, column) => (isMasked[row]?.[column] ? { ...value, text: null } : value)),
  );
  return { ...mapping, fixedRows: { ...fixedRows, rows } };
}

/** The SQL that a mapping's page may show. `known` spares generating again what a build already has. */
export function shownSql(model: Model, mapping: Mapping, known: LoadSql | undefined): ShownSql | undefined {
  const { settings } = model;
  if (!settings.site.showSql || !hasProcedure(mapping)) return undefined;
  const masked = withoutSensitiveValues(model, mapping);
  if (masked === undefined && known !== undefined) return { ...known, isMasked: false };
  const load = loadSql(model, masked ?? mapping, dialectOf(settings.dialect, settings));
  return { ...load, isMasked: masked !== undefined };
}
