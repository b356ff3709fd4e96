import type { Language } from '../../language/language.ts';
import type { Mapping } from '../../model/mapping.ts';
import type { Model } from '../../model/model.ts';
import type { ColumnId, TableId } from '../../model/table.ts';

export interface Context {
  readonly language: Language;
  readonly mapping: Mapping;
  readonly model: Model;
}

/** A run of a sentence. Every `text` is plain text, and those of literals and names are the author's. */
export type Segment = { readonly text: string } & (
  | { readonly kind: 'words' | 'literal' }
  /** A virtual column of the mapping; `text` is its name. */
  | { readonly kind: 'virtual' }
  | { readonly kind: 'column'; readonly column: ColumnId | undefined }
  | { readonly kind: 'table'; readonly table: TableId }
);

export type Text = readonly Segment[];

export interface Sentence {
  readonly kind: 'sentence';
  readonly text: Text;
}

export interface DecisionTable {
  readonly kind: 'table';
  /** Stands above the table, and says how to read it. */
  readonly caption: Text;
  readonly headers: { readonly when: string; readonly result: string };
  /** The last row is always the one for all other cases. */
  readonly rows: readonly { readonly when: Text; readonly result: Text }[];
}

/** Numbered from 1. A step may refer to earlier ones by number, and the last gives the result. */
export interface Steps {
  readonly kind: 'steps';
  readonly steps: readonly (Sentence | DecisionTable)[];
}

export type Description = Sentence | DecisionTable | Steps;

export function textOf(text: Text): string {
  return text.map((segment) => segment.text).join('');
}

function linesOf(description: Description, print: (text: Text) => string): string[] {
  switch (description.kind) {
    case 'sentence':
      return [print(description.text)];
    case 'table':
      return [
        print(description.caption),
        ...description.rows.map((row) => `- ${print(row.when)}: ${print(row.result)}`),
      ];
    case 'steps':
      return description.steps.flatMap((step, index) =>
        linesOf(step, print).map((line, lineIndex) => (lineIndex === 0 ? `${index + 1}. ${line}` : `   ${line}`)),
      );
  }
}

/** One line for a sentence, and one for each step and each row of a table. */
export function plainText(description: Description, print = textOf): string {
  return linesOf(description, print).join('\n');
}
