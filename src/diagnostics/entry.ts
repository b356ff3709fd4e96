import type { Localized } from '../language/language.ts';

export type Severity = 'error' | 'warning' | 'note';

/** The cause and the suggested fix. `{name}` stands for a parameter. */
export type Wording = readonly [message: string, fix: string];

export type Entry = Localized<Wording> & { readonly severity: Severity };
export type Entries = Readonly<Record<string, Entry>>;
