import type { Segment, Text } from './description.ts';

/**
 * How firmly a phrase holds together inside another.
 * `atom` needs no brackets. `run` is a few words. `chain` has commas, and each link applies to all before it.
 * `sentences` cannot stand inside a sentence at all.
 */
export type Form = 'atom' | 'run' | 'chain' | 'sentences';

export interface Phrase {
  readonly text: Text;
  readonly form: Form;
}

export function words(text: string): Text {
  return [{ kind: 'words', text }];
}

export function literal(text: string | number): Text {
  return [{ kind: 'literal', text: String(text) }];
}

export function atom(text: Text): Phrase {
  return { text, form: 'atom' };
}

export function run(text: Text): Phrase {
  return { text, form: 'run' };
}

export function chain(text: Text): Phrase {
  return { text, form: 'chain' };
}

const parsedTemplates = new Map<string, readonly (Segment | string)[]>();

/** Puts texts in the place of `{0}`, `{unit}` and the like. A text that the template does not use is never asked for. */
export function fill(template: string, textFor: (name: string) => Text): Text {
  let parts = parsedTemplates.get(template);
  if (parts === undefined) {
    const pieces = template.split(/\{(\w+)\}/);
    parts = pieces.flatMap<Segment | string>((piece, index) => {
      if (index % 2 === 1) return piece;
      return piece === '' ? [] : words(piece);
    });
    parsedTemplates.set(template, parts);
  }
  const filled: Segment[] = [];
  for (const part of parts) {
    if (typeof part !== 'string') filled.push(part);
    else for (const segment of textFor(part)) filled.push(segment);
  }
  return filled;
}

export function joined(texts: readonly Text[], separator: string, lastSeparator = separator): Text {
  const all: Segment[] = [];
  texts.forEach((text, index) => {
    if (index > 0) all.push({ kind: 'words', text: index === texts.length - 1 ? lastSeparator : separator });
    for (const segment of text) all.push(segment);
  });
  return all;
}

export function lengthOf(text: Text): number {
  return text.reduce((sum, segment) => sum + segment.text.length, 0);
}

export function hasBrackets(text: Text): boolean {
  return text.some((segment) => segment.kind === 'words' && segment.text.includes('('));
}

/** Merges neighbouring words and gives them a capital. Names and literals keep the author's spelling. */
export function finished(text: Text): Text {
  const merged: Segment[] = [];
  for (const segment of text) {
    const last = merged.at(-1);
    if (segment.kind !== 'words' || last?.kind !== 'words') merged.push(segment);
    else merged[merged.length - 1] = { kind: 'words', text: last.text + segment.text };
  }
  if (merged[0]?.kind === 'words') merged[0] = { kind: 'words', text: capitalised(merged[0].text) };
  return merged;
}

function capitalised(text: string): string {
  return text.replace(/^\(?./, (start) => start.toUpperCase());
}
