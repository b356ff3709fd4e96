import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { type Header, headers, mappingHeader, sectionTitles } from '../../language/headers.ts';
import { type Localized, languages } from '../../language/language.ts';
import { nearest, wordKey } from '../../language/text.ts';
import { type Cell, placeOf, type Sheet } from '../../sheets/grid.ts';
import type { Section } from '../spec.ts';
import { tableFields } from './fill-down.ts';

/** What the columns under a header row hold. */
export interface Layout {
  readonly section: Section;
  /** How many of the headers are spelled in each language. */
  readonly votes: Localized<number>;
  /** The column of each field, and of `mapping` where rows say whose they are. */
  readonly fields: ReadonlyMap<string, number>;
  /** The other headers, by column. */
  readonly remarks: ReadonlyMap<number, string>;
  readonly first: number;
  readonly last: number;
  /** False when a header is missing or unclear, so that the rows would be misread. */
  readonly isSound: boolean;
}

interface Column extends Header {
  readonly field: string;
  readonly spellings: readonly string[];
  readonly keys: readonly string[];
}

/** People end a label with a colon or a star. */
export function labelOf(text: string): string {
  return text.length > 60 ? text : text.replace(/[\s:*]+$/, '');
}

const keyOf = (text: string): string => wordKey(labelOf(text));

const vocabulary = sectionTitles.ids.map((section) => {
  const own: [string, Header][] = Object.entries(headers[section]);
  if (section !== 'overview' && section !== 'tables') own.push(['mapping', { ...mappingHeader, optional: true }]);
  const columns = own.map(([field, header]): Column => {
    const spellings = [header.da, header.en, ...(header.also ?? [])];
    return { ...header, field, spellings, keys: [...spellings, ...(header.guesses ?? [])].map(wordKey) };
  });
  const needed = columns.filter((column) => !column.optional);
  return { section, columns, needed, keys: new Set(columns.flatMap((column) => column.keys)) };
});
type Vocabulary = (typeof vocabulary)[number];

const everyKey = new Set(vocabulary.flatMap(({ keys }) => [...keys]));

// Taken for remarks, these would lose history or publish sensitive values.
const bindingHeaders = [
  { section: 'overview', header: headers.overview.history },
  { section: 'tables', header: headers.tables.sensitive },
] as const;

function bindingOf(text: string): (typeof bindingHeaders)[number] | undefined {
  return bindingHeaders.find(({ header }) => [header.da, header.en].map(wordKey).includes(keyOf(text)));
}

export function isMappingHeader(text: string): boolean {
  return keyOf(text) === keyOf(mappingHeader.da);
}

/** Whether a column of remarks under this header would be read as something else. */
export function isReservedHeader(section: Section, text: string): boolean {
  const { keys, columns } = vocabulary.find((words) => words.section === section) as Vocabulary;
  const mapping = columns.find(({ field }) => field === 'mapping')?.spellings ?? [];
  return keys.has(keyOf(text)) || bindingOf(text) !== undefined || nearest(labelOf(text), mapping) !== undefined;
}

const isLabel = (cell: Cell): boolean => cell.text !== '' && cell.mergedFrom !== 'left';

/** Returns a reader of header rows, which gives undefined for any other row. */
export function headerReader(sheet: Sheet, report: Report): (row: number) => Layout | undefined {
  // Every cell of the file comes by here, and most texts repeat.
  const known = new Map<string, boolean>();
  const isKnown = (text: string): boolean => {
    const answer = known.get(text) ?? known.set(text, everyKey.has(keyOf(text))).get(text);
    return answer === true;
  };
  return (row) => {
    const cells = sheet.rows[row] ?? [];
    let hits = 0;
    for (const cell of cells) if (isLabel(cell) && isKnown(cell.text)) hits++;
    const words = hits < 2 ? undefined : likeliestSection(cells.filter(isLabel).map((cell) => keyOf(cell.text)));
    return words && layoutOf(sheet, row, words, report);
  };
}

/** A row of data may name a column Mapping or Loadtype, so a few known words do not make a header. */
function likeliestSection(keys: readonly string[]): Vocabulary | undefined {
  let best: Vocabulary | undefined;
  let bestScore = 0;
  for (const words of vocabulary) {
    if (new Set(keys.filter((key) => words.keys.has(key))).size < 2) continue;
    const hits = keys
      .flatMap((key) => (everyKey.has(key) ? key : (nearest(key, words.keys) ?? [])))
      .filter((key) => words.keys.has(key));
    const missing = words.needed.filter((column) => !column.keys.some((key) => hits.includes(key))).length;
    const isWhole = missing === 0 && new Set(hits).size >= 3;
    const isMostly = hits.length * 2 > keys.length && missing * 2 <= words.needed.length;
    const score = 2 * hits.length - missing;
    if ((isWhole || isMostly) && score > bestScore) [best, bestScore] = [words, score];
  }
  return best;
}

function layoutOf(sheet: Sheet, row: number, { section, columns, needed }: Vocabulary, report: Report): Layout {
  const labels = (sheet.rows[row] ?? []).flatMap((cell, at) => (isLabel(cell) ? [{ text: cell.text, at }] : []));
  const fields = new Map<string, number>();
  const others: typeof labels = [];
  const votes = { da: 0, en: 0 };
  const free = (list: readonly Column[]): Column[] => list.filter((column) => !fields.has(column.field));
  let isClear = true;
  let lastTable: string | undefined;

  for (const { text, at } of labels) {
    const key = keyOf(text);
    const named = columns.filter((column) => column.keys.includes(key));
    const found = free(named).find(({ after }) => named.length === 1 || after === undefined || after === lastTable);
    if (found !== undefined) {
      fields.set(found.field, at);
      if (tableFields[section].some(({ table }) => table === found.field)) lastTable = found.field;
      for (const language of languages) if (wordKey(found[language]) === key) votes[language]++;
    } else if (named.length === 0) others.push({ text, at });
    else {
      const code = free(named).length === 0 ? 'workbook-header-twice' : 'workbook-header-unclear';
      report(problem(code, placeOf(sheet, row, at), { header: text }));
      isClear = false;
    }
  }

  const remarks = new Map<number, string>();
  for (const { text, at } of others) {
    const place = placeOf(sheet, row, at);
    const suggestion = nearest(
      labelOf(text),
      free(columns).flatMap((column) => column.spellings),
    );
    const meant = free(columns).find((column) => column.spellings.some((spelling) => spelling === suggestion));
    const binding = bindingOf(text);
    if (meant !== undefined) {
      report(problem('workbook-header-near', place, { header: text }, { suggestion }));
      fields.set(meant.field, at);
      continue;
    }
    if (binding !== undefined) {
      report(problem('workbook-header-misplaced', place, { header: text, section: titleOf(binding.section) }));
    }
    remarks.set(at, text);
  }

  const [first, last] = [labels[0]?.at ?? 0, labels.at(-1)?.at ?? 0];
  const missing = isClear ? free(needed) : [];
  for (const { da, en } of missing) {
    const names = { header: { da, en }, section: titleOf(section) };
    report(problem('workbook-header-missing', placeOf(sheet, row, first), names));
  }
  return { section, votes, fields, remarks, first, last, isSound: isClear && missing.length === 0 };
}

export function titleOf(section: Section): Localized {
  return { da: sectionTitles.spell(section, 'da'), en: sectionTitles.spell(section, 'en') };
}
