import { headerNotes } from '../../language/header-notes.ts';
import { type BlockWord, blockWords, type Header, headers, sectionTitles } from '../../language/headers.ts';
import * as words from '../../language/keywords.ts';
import type { Language } from '../../language/language.ts';
import { looks } from '../../sheets/xlsx/looks.ts';
import { fittingWidths } from '../../sheets/xlsx/sizes.ts';
import type { DropDown, OutputCell, OutputSheet } from '../../sheets/xlsx/write.ts';
import { type DataBlock, type ExampleSpec, type Field, type Row, type Section, sectionFields } from '../spec.ts';
import { noName, type TableFields, tableFields, takesTableAbove } from './fill-down.ts';
import { isReservedHeader } from './header-row.ts';

const keywordsOf: Readonly<Record<string, words.Keywords<string>>> = {
  loadType: words.loadTypes,
  history: words.answers,
  status: words.statuses,
  joinType: words.joinTypes,
  rule: words.directRule,
  role: words.roles,
  level: words.checkLevels,
  required: words.answers,
  sensitive: words.answers,
};
// A list that starts with = would be taken for a formula.
const otherChoices: Readonly<Record<string, readonly string[]>> = {
  operator: ['<>', '<', '<=', '=', '>=', '>'],
  dataType: ['int', 'bigint', 'bit', 'date', 'datetime2', 'nvarchar(50)', 'nvarchar(255)', 'nvarchar(max)'],
};

const value = (text: string): OutputCell => ({ text, look: looks.value });

export function headerCells(section: Section, language: Language): OutputCell[] {
  const own: Readonly<Record<string, Header>> = headers[section];
  const notes: Readonly<Record<string, Record<Language, string>>> = headerNotes[section];
  return Object.entries(own).map(([field, header]) => ({
    text: header[language],
    look: header.optional && !/layer$/i.test(field) ? looks.optionalHeader : looks.header,
    note: notes[field]?.[language],
  }));
}

/** Stacks sections and examples on one sheet. */
export class SheetLayout {
  readonly #rows: (OutputCell | undefined)[][] = [];
  readonly #dropDowns: DropDown[] = [];
  readonly #language: Language;

  constructor(language: Language) {
    this.#language = language;
  }

  section<S extends Section>(section: S, rows: readonly Row<S>[]): void {
    const fields: readonly string[] = sectionFields[section];
    const remarks = [...new Set(rows.flatMap((row) => Object.keys(row.remarks ?? {})))];
    const remarkHeaders = remarks.map((header) => ({
      text: isReservedHeader(section, header) ? `${header} (note)` : header,
      look: looks.optionalHeader,
    }));
    this.#rows.push([{ text: sectionTitles.spell(section, this.#language), look: looks.title }]);
    this.#rows.push([...headerCells(section, this.#language), ...remarkHeaders]);

    const top = this.#rows.length;
    const above = new Set<string>();
    for (const row of rows) {
      const texts = textsOf(section, row as Readonly<Record<string, Field>>, above);
      const own = new Map(Object.entries(row.remarks ?? {}));
      this.#rows.push(
        [...fields.map((field) => texts[field]), ...remarks.map((header) => own.get(header))].map((text) =>
          value(text ?? ''),
        ),
      );
    }
    const isSingle = section === 'overview' || section === 'primary';
    for (let spare = isSingle ? 1 - rows.length : 2; spare > 0; spare--) {
      this.#rows.push([...fields, ...remarks].map(() => value('')));
    }
    fields.forEach((field, column) => {
      const keywords = keywordsOf[field];
      const choices = keywords?.ids.map((id) => keywords.spell(id, this.#language)) ?? otherChoices[field];
      const range = { top, bottom: this.#rows.length - 1, left: column, right: column };
      if (choices !== undefined) this.#dropDowns.push({ range, choices });
    });
    this.#rows.push([]);
  }

  example({ title, blocks }: ExampleSpec): void {
    this.#caption('example', title);
    for (const block of blocks) this.block(block.kind, block);
  }

  block(kind: BlockWord, { table, columns, rows }: DataBlock): void {
    this.#caption(kind, table);
    this.#rows.push([undefined, ...columns.map(({ text }) => ({ text, look: looks.optionalHeader }))]);
    const emptyRow = { text: blockWords.spell('emptyRow', this.#language), look: looks.text };
    for (const row of rows) {
      this.#rows.push([
        row.every(({ text }) => text === '') ? emptyRow : undefined,
        ...row.map(({ text }) => value(text)),
      ]);
    }
    this.#rows.push([]);
  }

  sheet(name: string): OutputSheet {
    return { name, rows: this.#rows, widths: fittingWidths(this.#rows), dropDowns: this.#dropDowns };
  }

  #caption(word: BlockWord, { text }: Field): void {
    const look = word === 'example' || word === 'fixedRows' ? looks.title : looks.keyword;
    const note = headerNotes.blocks[word][this.#language];
    this.#rows.push([
      { text: blockWords.spell(word, this.#language), look, note },
      { text, look: looks.caption },
    ]);
  }
}

/** A row's texts, with a dash where an empty cell would take the layer or table above it. */
function textsOf(section: Section, row: Readonly<Record<string, Field>>, above: Set<string>): Record<string, string> {
  const texts = Object.fromEntries(sectionFields[section].map((field) => [field, row[field]?.text ?? '']));
  const has = (field: string): boolean => Boolean(row[field]?.text);
  const stop = (field: string, wouldTake: boolean): void => {
    if (has(field)) above.add(field);
    else if (wouldTake && above.delete(field)) texts[field] = noName;
  };
  const tables: readonly TableFields[] = tableFields[section];
  for (const names of tables) {
    stop(names.table, takesTableAbove(names, has));
    stop(names.layer, has(names.table));
  }
  return texts;
}
