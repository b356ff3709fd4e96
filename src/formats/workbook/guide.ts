import { guideWords } from '../../language/guide.ts';
import { headerNotes } from '../../language/header-notes.ts';
import { blockWords, guideSheets, sectionTitles } from '../../language/headers.ts';
import type { Language, Localized } from '../../language/language.ts';
import { functionNames, functions } from '../../rules/functions.ts';
import { looks } from '../../sheets/xlsx/looks.ts';
import type { Look, OutputCell, OutputSheet } from '../../sheets/xlsx/write.ts';
import { headerCells } from './layout.ts';

const line = (look: Look, ...texts: string[]): OutputCell[] => texts.map((text) => ({ text, look }));

/** How to work, and the header row of every section, ready to be copied. */
export function guideSheet(language: Language): OutputSheet {
  const name = guideSheets.spell('guide', language);
  const rows = [line(looks.title, name), ...guideWords.steps.map((step) => line(looks.text, step[language])), []];
  for (const section of sectionTitles.ids) {
    rows.push(line(looks.title, sectionTitles.spell(section, language)));
    rows.push(line(looks.text, guideWords.sections[section][language]), headerCells(section, language), []);
  }
  rows.push(line(looks.title, guideWords.literalRows[language]));
  for (const word of blockWords.ids) {
    rows.push([
      ...line(looks.keyword, blockWords.spell(word, language)),
      ...line(looks.text, headerNotes.blocks[word][language]),
    ]);
  }
  return { name, rows, widths: Array.from({ length: 13 }, () => 22) };
}

export function functionsSheet(language: Language): OutputSheet {
  const name = guideSheets.spell('functions', language);
  const rows = [line(looks.title, name), line(looks.text, guideWords.formulas[language])];
  const group = (title: Localized, entries: readonly (readonly [string, Localized])[]): void => {
    rows.push([], line(looks.header, title[language], guideWords.meaning[language]));
    for (const [formula, meaning] of entries) rows.push(line(looks.value, formula, meaning[language]));
  };
  group(guideWords.basicsTitle, guideWords.basics);
  for (const [id, title] of Object.entries(guideWords.groups)) {
    const names = functionNames.filter((function_) => functions[function_].group === id);
    group(
      title,
      names.map((function_) => [`${function_}(${functions[function_].usage})`, functions[function_].summary]),
    );
  }
  return { name, rows, widths: [62, 90] };
}
