import { isError } from '../../diagnostics/diagnostic.ts';
import { mergeSpecs, type Row, type Spec } from '../../formats/spec.ts';
import type { Language } from '../../language/language.ts';
import { nameKey } from '../../language/text.ts';
import { buildModel } from '../../model/build.ts';
import type { Model } from '../../model/model.ts';
import { type Review, reviewOf } from '../../pages/review/review.ts';
import type { Version } from './version.ts';

/** The rest of the working project, which knows what lies downstream of the compared files and what is sensitive. */
function surroundings(working: Version | undefined, sides: readonly Version[]): Spec {
  if (working === undefined || sides.some(({ isPart }) => !isPart)) return mergeSpecs([]);
  const files = new Set(sides.flatMap((side) => side.files));
  const names = new Set(sides.flatMap(({ spec }) => spec.mappings.map(({ overview }) => nameKey(overview.name.text))));
  const keyOf = ({ table, column }: Row<'tables'>): string => nameKey(`${table.text}\n${column.text}`);
  const declared = new Set(sides.flatMap(({ spec }) => spec.tables.map(keyOf)));
  return {
    mappings: working.spec.mappings.filter(
      ({ overview: { name } }) => !files.has(name.place.file) && !names.has(nameKey(name.text)),
    ),
    tables: working.spec.tables.filter((row) => !files.has(row.table.place.file) && !declared.has(keyOf(row))),
  };
}

export function compareVersions(
  old: Version,
  current: Version,
  working: Version | undefined,
  language: Language,
): Review {
  const around = surroundings(working, [old, current]);
  const built = ({ spec, settings, found, files }: Version): { model: Model; errors: number } => {
    const { model, diagnostics } = buildModel(mergeSpecs([spec, around]), settings, { found });
    const own = new Set(files);
    return { model, errors: diagnostics.filter((each) => isError(each) && own.has(each.place.file)).length };
  };
  const [before, after] = [built(old), built(current)];
  const others = working === undefined || working === current ? [] : [buildModel(working.spec, working.settings).model];
  return {
    ...reviewOf(before.model, after.model, language, others),
    errors: { before: before.errors, after: after.errors },
  };
}
