import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { directRule, roles, statuses } from '../../language/keywords.ts';
import type { Language, Localized } from '../../language/language.ts';
import { nameKey, wordKey } from '../../language/text.ts';
import type { Sheet } from '../../sheets/grid.ts';
import { type MappingSpec, makeMapping, makeRow, type Row, type Spec } from '../spec.ts';
import { readAreas } from './areas.ts';
import { flag, isMarkedAsKey, ruleText } from './cells.ts';
import { type Flow, flowsOf } from './flows.ts';
import type { Pairing } from './pairing.ts';
import type { Area, Profile } from './profile.ts';
import { declarations } from './tables.ts';

const remarkHeader: Localized = { da: 'Bemærkning', en: 'Remark' };
const unknownPrefix: Localized = { da: 'UKENDT', en: 'UNKNOWN' };

interface Lowering {
  readonly profile: Profile;
  readonly language: Language;
  readonly report: Report;
  readonly partial: ReadonlySet<Area>;
  isDirect(rule: string): boolean;
  layerOf(table: string): string;
}

function withRemarks<R extends object>(row: R, texts: readonly string[], language: Language): R {
  const remark = texts.filter((text) => text !== '').join('\n');
  return remark === '' ? row : { ...row, remarks: { [remarkHeader[language]]: remark } };
}

function isKey({ cells }: Pairing): boolean {
  const isMarked = isMarkedAsKey(cells.destinationColumn.text) || isMarkedAsKey(cells.destinationType.text);
  return isMarked || flag(cells.key.text) === true || /\bPK\b|^primary/i.test(cells.key.text);
}

function ruleRows(pairing: Pairing, { language, isDirect, layerOf }: Lowering): Row<'rules'>[] {
  const { source, destination, cells, place } = pairing;
  const written = ruleText(cells.rule.text);
  const remarks = [...pairing.conditions, ...pairing.notes];
  const from = (sourceColumn: string) =>
    sourceColumn === '' ? {} : { sourceLayer: layerOf(source.table), sourceTable: source.table, sourceColumn };
  // With a rule and no destination, the row would define a virtual column.
  if (destination.columns.length === 0) {
    const listing = (name: string): Row<'rules'> => makeRow('rules', place, from(name));
    return source.columns.map((name) => withRemarks(listing(name), [written, ...remarks], language));
  }
  const isCopy = source.columns.length > 0 && isDirect(written);
  const rule = { text: isCopy ? directRule.spell('direct', language) : written, place: cells.rule.place };
  const role = isKey(pairing) ? roles.spell('key', language) : '';
  const to = { destinationLayer: layerOf(destination.table), destinationTable: destination.table };
  return destination.columns.map((destinationColumn) => {
    const row = makeRow('rules', place, { ...from(source.columns.join(', ')), rule, ...to, destinationColumn, role });
    return withRemarks(row, remarks, language);
  });
}

/** The workbook says something about the result that the rules alone do not, so that no procedure may come of them. */
function isOpen({ name, isSourceUnknown, pairings }: Flow, { partial, isDirect, report }: Lowering): boolean {
  const isLoose = ({ area, conditions, source, destination, cells }: Pairing): boolean => {
    if (area.condition || conditions.length > 0) return true;
    const isCopy = isDirect(ruleText(cells.rule.text));
    if (destination.columns.length === 0) return !isCopy || cells.destinationColumn.text !== '';
    return destination.columns.length > 1 || (isCopy && source.columns.length > 1);
  };
  const loose = pairings.find(isLoose);
  if (loose) report(problem('import-row-open', loose.place, { name }));
  return loose !== undefined || isSourceUnknown || pairings.some(({ area }) => partial.has(area));
}

function mappingOf(flow: Flow, lowering: Lowering): MappingSpec {
  const { profile, language, layerOf } = lowering;
  const { name, destination, sources, pairings } = flow;
  const [{ area, place }] = pairings;
  const [primary, ...secondary] = sources;

  const status = isOpen(flow, lowering) ? statuses.spell('draft', language) : '';
  const loadType = area.loadType || profile.loadType;
  const overview = makeRow('overview', place, { name, description: area.description ?? '', loadType, status });
  const left = { leftLayer: layerOf(primary), leftTable: primary };
  return makeMapping(withRemarks(overview, [area.condition ?? ''], language), {
    primary: makeRow('primary', place, {
      sourceLayer: layerOf(primary),
      sourceTable: primary,
      destinationLayer: layerOf(destination),
      destinationTable: destination,
    }),
    joins: secondary.map((table) =>
      makeRow('joins', place, { ...left, rightLayer: layerOf(table), rightTable: table }),
    ),
    rules: pairings.flatMap((pairing) => ruleRows(pairing, lowering)),
  });
}

/** Reads another team's workbook as the profile says. */
export function lowerForeign(
  file: string,
  sheets: readonly Sheet[],
  profile: Profile,
  language: Language,
  report: Report,
): Spec {
  const { pairings, partial } = readAreas(file, sheets, profile, report);
  const ends = [...pairings.map(({ destination }) => destination), ...pairings.map(({ source }) => source)];
  const layers = new Map(
    ends
      .filter(({ layer }) => layer !== '')
      .reverse()
      .map(({ table, layer }) => [nameKey(table), layer]),
  );
  const layerOf = (table: string): string => layers.get(nameKey(table)) ?? '';
  const direct = new Set(profile.direct.map(wordKey));
  const isDirect = (rule: string): boolean => rule === '' || direct.has(wordKey(rule));
  const lowering = { profile, language, report, partial, isDirect, layerOf };
  const flows = flowsOf(pairings, unknownPrefix[language]);
  const sourceless = flows.filter(({ isSourceUnknown }) => isSourceUnknown);
  const names = sourceless.map(({ name }) => name).join(', ');
  for (const { sources, pairings: rows } of sourceless.slice(0, 1))
    report(problem('import-source-unknown', rows[0].place, { names, table: sources[0] }));
  const tables = declarations(
    flows.flatMap((flow) => flow.pairings),
    layerOf,
    language,
    report,
  );
  return { mappings: flows.map((flow) => mappingOf(flow, lowering)), tables, language };
}
