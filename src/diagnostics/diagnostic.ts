import type { Language, Localized } from '../language/language.ts';
import { catalogue } from './catalogue/index.ts';
import type { Entry, Severity } from './entry.ts';
import type { Place, Span } from './place.ts';

export type Code = keyof typeof catalogue;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Argument = string | number | Localized;
export type ArgumentsOf<C extends Code> = Readonly<
  Record<Placeholders<(typeof catalogue)[C][Language][number]>, Argument>
>;

export interface Details {
  /** The cell's text, and the part of it that is at fault. */
  readonly excerpt?: { readonly text: string; readonly span: Span } | undefined;
  /** What the user probably meant to write. */
  readonly suggestion?: string | undefined;
  /** The mapping whose page shows the problem, and which `--drafts` turns into a draft. */
  readonly mapping?: string | undefined;
}

export interface Diagnostic extends Details {
  readonly code: Code;
  readonly severity: Severity;
  readonly place: Place;
  readonly arguments: Readonly<Record<string, Argument>>;
}

/** Receives problems as they are found, so that a phase can go on and report them all. */
export type Report = (diagnostic: Diagnostic) => void;

export function problem<C extends Code>(code: C, place: Place, args: ArgumentsOf<C>, details?: Details): Diagnostic {
  const entry: Entry = catalogue[code];
  return { code, severity: entry.severity, place, arguments: args, ...details };
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error';
}

const didYouMean: Localized = { da: 'Mente du', en: 'Did you mean' };

export function explain(diagnostic: Diagnostic, language: Language): { message: string; fix: string } {
  const fill = (wording: string): string =>
    wording.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = diagnostic.arguments[name];
      return typeof value === 'object' ? value[language] : String(value);
    });
  const entry: Entry = catalogue[diagnostic.code];
  const [message, fix] = entry[language];
  const hint = diagnostic.suggestion === undefined ? '' : `${didYouMean[language]} ${diagnostic.suggestion}? `;
  return { message: fill(message), fix: hint + fill(fix) };
}
