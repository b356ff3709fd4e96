import { styleText } from 'node:util';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Severity } from '../diagnostics/entry.ts';
import { asGithub, asJson, asText } from '../diagnostics/format.ts';
import type { Language, Localized } from '../language/language.ts';

type Style = Parameters<typeof styleText>[0];

/** Colour only on a terminal, and never with NO_COLOR. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(style, text, { stream });
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, undefined, 2));
}

/** One line on a terminal that the next replaces. The empty text clears it. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function counted(count: number, [one, many]: readonly [string, string]): string {
  return `${count} ${count === 1 ? one : many}`;
}

const colours: Readonly<Record<Severity, Style>> = { error: 'red', warning: 'yellow', note: 'cyan' };

const nouns: Localized<Readonly<Record<'error' | 'warning', readonly [string, string]>>> = {
  da: { error: ['fejl', 'fejl'], warning: ['advarsel', 'advarsler'] },
  en: { error: ['error', 'errors'], warning: ['warning', 'warnings'] },
};

/** `2 errors, 1 warning` */
export function tally(diagnostics: readonly Diagnostic[], language: Language): string {
  const count = (severity: 'error' | 'warning'): string =>
    counted(diagnostics.filter((each) => each.severity === severity).length, nouns[language][severity]);
  return `${count('error')}, ${count('warning')}`;
}

export function diagnosticsJson(diagnostics: readonly Diagnostic[], language: Language): object[] {
  return diagnostics.map((diagnostic) => asJson(diagnostic, language));
}

/** Text goes to stderr, so that a command's own report can be piped. */
export function printDiagnostics(diagnostics: readonly Diagnostic[], language: Language, format?: string): void {
  if (diagnostics.length === 0) return;
  const emphasise = (severity: Severity, text: string): string => paint(colours[severity], text, process.stderr);
  if (format === 'github') console.log(diagnostics.map((each) => asGithub(each, language)).join('\n'));
  else console.error(diagnostics.map((each) => `${asText(each, language, emphasise)}\n`).join('\n'));
}
