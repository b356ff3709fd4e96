import { explain } from '../diagnostics/diagnostic.ts';
import { oneLine } from '../diagnostics/format.ts';
import type { Profile } from '../formats/foreign/profile.ts';
import type { Spec } from '../formats/spec.ts';
import type { Language } from '../language/language.ts';
import type { Built } from '../model/build.ts';
import { terms } from '../model/resolve/cells.ts';
import { groupBy } from '../shared/memo.ts';
import { counted, paint } from './report.ts';

export const importWords = {
  da: {
    proposed: 'Foreslået profil, gemt som',
    used: 'Profil:',
    correct: 'Er noget forkert, så ret profilen, og kør igen med --force.',
    direct: 'Læst som direkte overførsel:',
    columns: ['kolonne', 'kolonner'],
    draft: 'kladde',
    more: 'mere',
    drafts: 'Kladder får en side, men ingen procedure. "hovedflow check" viser, hvad de mangler.',
    loadType:
      'Filen siger ikke, hvordan tabellerne indlæses. Udfyld Loadtype i projektmappen eller "loadType" i profilen.',
    written: 'Skrevet:',
    declared: ['kolonne i Tabeller', 'kolonner i Tabeller'],
    nothing: 'Ingen projektmappe er skrevet.',
  },
  en: {
    proposed: 'Proposed profile, saved as',
    used: 'Profile:',
    correct: 'If anything is wrong, correct the profile and run again with --force.',
    direct: 'Read as a direct move:',
    columns: ['column', 'columns'],
    draft: 'draft',
    more: 'more',
    drafts: 'Drafts get a page but no procedure. "hovedflow check" shows what they lack.',
    loadType:
      'The file does not say how its tables are loaded. Fill in Load type in the workbook, or "loadType" in the profile.',
    written: 'Written:',
    declared: ['column in Tables', 'columns in Tables'],
    nothing: 'No workbook was written.',
  },
} as const;

export interface ImportedMapping {
  readonly name: string;
  readonly source: string;
  readonly destination: string;
  readonly columns: number;
  readonly draft: boolean;
  readonly problems: readonly string[];
}

export function importedMappings(spec: Spec, { model, diagnostics }: Built, language: Language): ImportedMapping[] {
  const problems = diagnostics.filter(({ severity }) => severity !== 'note');
  const byMapping = groupBy(problems, (found) => found.mapping);
  return spec.mappings.map(({ overview: { name }, primary, rules }) => ({
    name: name.text,
    source: primary?.sourceTable.text ?? '',
    destination: primary?.destinationTable.text ?? '',
    columns: rules.filter(({ destinationColumn }) => destinationColumn.text !== '').length,
    draft: model.mappings.get(name.text)?.draft ?? true,
    // A load type that no mapping has is told of once, under the list.
    problems: (byMapping.get(name.text) ?? [])
      .filter(({ code, arguments: { what } }) => code !== 'cell-empty' || what !== terms.loadType)
      .map((found) => explain(found, language).message),
  }));
}

export function printProfile({ layouts, direct }: Profile, language: Language): void {
  for (const { columns, notes, conditions, areas } of layouts) {
    const places = areas.map(({ sheet, headerRow, destinationTable }) => {
      return `${sheet === undefined ? '' : `${sheet}!`}${headerRow}${destinationTable ? ` → ${destinationTable}` : ''}`;
    });
    console.log(`\n  ${paint('bold', oneLine(places.join(', ')))}`);
    const lists = Object.entries({ notes, conditions }).flatMap(([part, list]) => list.map((column) => [part, column]));
    for (const [part = '', column = ''] of [...Object.entries(columns), ...lists])
      console.log(`    ${part.padEnd(23)} ${oneLine(column)}`);
  }
  if (direct.length > 0)
    console.log(`\n  ${importWords[language].direct} ${oneLine(direct.map((text) => `"${text}"`).join(', '))}`);
  console.log();
}

export function printMappings(mappings: readonly ImportedMapping[], language: Language): void {
  const say = importWords[language];
  for (const { name, source, destination, columns, draft, problems } of mappings) {
    const mark = draft ? `, ${paint('yellow', say.draft)}` : '';
    console.log(`  ${oneLine(`${name}: ${source} → ${destination}`)}, ${counted(columns, say.columns)}${mark}`);
    const [first] = problems;
    if (draft && first !== undefined)
      console.log(`    ${oneLine(first)}${problems.length > 1 ? ` (+${problems.length - 1} ${say.more})` : ''}`);
  }
  if (mappings.some(({ draft }) => draft)) console.log(`\n${say.drafts}`);
}
