import type { Language, Localized } from '../language/language.ts';
import { type Diagnostic, explain } from './diagnostic.ts';
import type { Severity } from './entry.ts';
import { cellAddress, describePlace } from './place.ts';

export const severityNames: Readonly<Record<Severity, Localized>> = {
  error: { da: 'fejl', en: 'error' },
  warning: { da: 'advarsel', en: 'warning' },
  note: { da: 'note', en: 'note' },
};

/** A space for each control character, so that a cell can neither steer the terminal nor start a CI command. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}

const context = 50;

function excerptLines({ text, span }: NonNullable<Diagnostic['excerpt']>): string[] {
  const end = Math.min(span.end, span.start + context);
  const before = (span.start > context ? '…' : '') + text.slice(Math.max(0, span.start - context), span.start);
  const after = text.slice(span.start, end + context) + (text.length > end + context ? '…' : '');
  return [
    `  | ${oneLine(before + after)}`,
    `  | ${' '.repeat(before.length)}${'^'.repeat(Math.max(1, end - span.start))}`,
  ];
}

export function asText(
  diagnostic: Diagnostic,
  language: Language,
  emphasise: (severity: Severity, text: string) => string = (_, text) => text,
): string {
  const { message, fix } = explain(diagnostic, language);
  const { place, severity, code, excerpt } = diagnostic;
  const heading = `${oneLine(describePlace(place))}: ${emphasise(severity, severityNames[severity][language])} ${code}`;
  return [heading, `  ${oneLine(message)}`, ...(excerpt ? excerptLines(excerpt) : []), `  ${oneLine(fix)}`].join('\n');
}

/** A diagnostic as `--format json` and the library give it. */
export interface Problem extends Pick<Diagnostic, 'severity' | 'mapping' | 'excerpt'> {
  readonly code: string;
  readonly file: string;
  readonly sheet: string | undefined;
  readonly cell: string | undefined;
  readonly node: string | undefined;
  readonly message: string;
  readonly fix: string;
}

export function asJson(diagnostic: Diagnostic, language: Language): Problem {
  const { severity, code, place, mapping, excerpt } = diagnostic;
  const { file, sheet, node } = place;
  return {
    severity,
    code,
    file,
    sheet,
    cell: cellAddress(place),
    node,
    mapping,
    ...explain(diagnostic, language),
    excerpt,
  };
}

/** A workflow command, which GitHub shows on the pull request. A sheet's rows are no lines of its file. */
export function asGithub(diagnostic: Diagnostic, language: Language): string {
  const { message, fix } = explain(diagnostic, language);
  const { place, severity, code } = diagnostic;
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const line = place.sheet === undefined && place.row !== undefined ? `,line=${place.row}` : '';
  const title = property(`${describePlace(place)}: ${code}`);
  return `::${severity === 'note' ? 'notice' : severity} file=${property(place.file)}${line},title=${title}::${data(`${message} ${fix}`)}`;
}
