import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import type { Field } from '../../formats/spec.ts';
import { answers, type Keywords } from '../../language/keywords.ts';
import { type Localized, languages } from '../../language/language.ts';
import { nearest } from '../../language/text.ts';

export const terms = {
  mapping: { da: 'Mapping', en: 'Mapping' },
  loadType: { da: 'Loadtype', en: 'Load type' },
  history: { da: 'Historik', en: 'History' },
  status: { da: 'Status', en: 'Status' },
  role: { da: 'Rolle', en: 'Role' },
  joinType: { da: 'Join type', en: 'Join type' },
  level: { da: 'Niveau', en: 'Level' },
  answer: { da: 'værdi', en: 'value' },
  table: { da: 'Tabellen', en: 'The table' },
  column: { da: 'Kolonnen', en: 'The column' },
  destinationTable: { da: 'Destinationstabellen', en: 'The destination table' },
  destinationColumn: { da: 'Destinationskolonnen', en: 'The destination column' },
  condition: { da: 'Betingelse', en: 'Condition' },
  check: { da: 'Kontrol', en: 'Check' },
  expression: { da: 'Aggregation expression', en: 'Aggregation expression' },
  creation: { da: 'oprettelsen af tabellen', en: 'creating the table' },
  key: { da: 'Nøglen', en: 'The key' },
} as const satisfies Record<string, Localized>;

export function spelled<Id extends string>(words: Keywords<Id>, ...ids: readonly Id[]): Localized {
  return {
    da: ids.map((id) => words.spell(id, 'da')).join(', '),
    en: ids.map((id) => words.spell(id, 'en')).join(', '),
  };
}

export function isFilled(field: Field, what: Localized, report: Report): boolean {
  if (field.text === '') report(problem('cell-empty', field.place, { what }));
  return field.text !== '';
}

/** Undefined for an empty cell, and for an unknown word, which is reported. */
export function readKeyword<Id extends string>(
  { text, place }: Field,
  words: Keywords<Id>,
  what: Localized,
  report: Report,
): Id | undefined {
  if (text === '') return undefined;
  const id = words.read(text);
  if (id === undefined) {
    const spellings = languages.flatMap((language) => words.ids.map((known) => words.spell(known, language)));
    const choices = spelled(words, ...words.ids);
    report(problem('keyword-unknown', place, { text, what, choices }, { suggestion: nearest(text, spellings) }));
  }
  return id;
}

export function isYes(field: Field, report: Report): boolean {
  return readKeyword(field, answers, terms.answer, report) === 'yes';
}

// sqlcmd expands $( wherever it stands, and a name has no way to escape it.
const unusableName = /[\p{Cc}\u2028\u2029]|\$\(/u;

export function isUsableName(name: string, field: Field, report: Report): boolean {
  const usable = name !== '' && name.length <= 128 && !unusableName.test(name);
  if (!usable) report(problem('name-invalid', field.place, { text: name.slice(0, 140) }));
  return usable;
}

/** The reader gives a cell that it filled in from above the place of the cell that it came from. */
export function isFilledDown(field: Field, neighbour: Field): boolean {
  return field.place.row !== neighbour.place.row;
}
