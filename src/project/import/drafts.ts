import { isError } from '../../diagnostics/diagnostic.ts';
import type { MappingSpec, Spec } from '../../formats/spec.ts';
import { statuses } from '../../language/keywords.ts';
import type { Language } from '../../language/language.ts';
import { type Built, buildModel } from '../../model/build.ts';
import type { Settings } from '../../settings/settings.ts';

/** Marks each mapping that has errors as a draft, so that the workbook builds as it is and its pages show the work left. */
export function withDrafts(spec: Spec, settings: Settings, language: Language): Built & { spec: Spec } {
  const built = buildModel(spec, settings);
  const faulty = new Set(built.diagnostics.filter(isError).map(({ mapping }) => mapping));
  const needsMark = ({ overview }: MappingSpec): boolean =>
    faulty.has(overview.name.text) && statuses.read(overview.status.text) !== 'draft';
  if (!spec.mappings.some(needsMark)) return { ...built, spec };
  const marked = (mapping: MappingSpec): MappingSpec => {
    const status = { ...mapping.overview.status, text: statuses.spell('draft', language) };
    return needsMark(mapping) ? { ...mapping, overview: { ...mapping.overview, status } } : mapping;
  };
  return withDrafts({ ...spec, mappings: spec.mappings.map(marked) }, settings, language);
}
