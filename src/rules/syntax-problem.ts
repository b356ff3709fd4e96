import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Span } from '../diagnostics/place.ts';
import { problemIn } from './builder.ts';
import { isReserved } from './syntax.ts';
import type { Formula } from './tree.ts';
import type { Written } from './types.ts';

const quoted = /'[^']*'|‘[^'‘’]*['’]|\[[^[\]]*\]|"[^"]*"|--.*/g;

/** The text with literals, bracketed names and comments blotted out, offsets kept. */
export function maskQuoted(text: string): string {
  return text.replace(quoted, (piece) => (piece.startsWith('-') ? ' ' : '§').repeat(piece.length));
}

function spanOf(pattern: RegExp, text: string): Span | undefined {
  const match = pattern.exec(text);
  return match === null ? undefined : { start: match.index, end: match.index + match[0].length };
}

/** The innermost bracket or CASE that is still open where the text ends. */
function leftOpen(bare: string): RegExpExecArray | undefined {
  const open: RegExpExecArray[] = [];
  for (const match of bare.matchAll(/[()]|\b(?:CASE|END)\b/gi)) {
    if (/\(|case/i.test(match[0])) open.push(match);
    else open.pop();
  }
  return open.at(-1);
}

interface DecimalComma {
  readonly span: Span;
  readonly number: string;
}

function decimalCommaAt(text: string, comma: number): DecimalComma | undefined {
  if (!/^\d,\d$/.test(text.slice(comma - 1, comma + 2))) return undefined;
  let [start, end] = [comma, comma + 1];
  while (/\d/.test(text.charAt(start - 1))) start--;
  while (/\d/.test(text.charAt(end))) end++;
  // The digits may end a name, or belong to a number that has its point.
  const isPartOfMore = /[\p{L}_.]/u.test(text.charAt(start - 1) + text.charAt(end));
  return isPartOfMore ? undefined : { span: { start, end }, number: text.slice(start, end) };
}

function commasOf(text: string, list: readonly Formula[]): (DecimalComma | undefined)[] {
  return list.slice(0, -1).map((item) => decimalCommaAt(text, item.span.end));
}

/** In a list that has too many items, the first comma between two digits. */
export function firstDecimalComma(text: string, list: readonly Formula[]): DecimalComma | undefined {
  return commasOf(text, list).find((comma) => comma !== undefined);
}

/** In a list of any length: pairs such as 1,5 where the other commas have a space after them. */
export function hiddenDecimalComma(text: string, list: readonly Formula[]): DecimalComma | undefined {
  const commas = commasOf(text, list);
  const isSpaced = list.slice(0, -1).some((item) => text.startsWith(', ', item.span.end));
  const hasRun = commas.some((comma, index) => comma && commas[index + 1]);
  return isSpaced && !hasRun ? commas.find((comma) => comma !== undefined) : undefined;
}

/** Names the likely cause of a formula that stops making sense at `offset`. */
export function syntaxProblem(field: Written, offset: number): Diagnostic {
  const { text } = field;
  const bare = maskQuoted(text);
  const query = spanOf(/\bSELECT\b/i, bare);
  if (query) return problemIn(field, query, 'rule-query', {});
  const unclosed = spanOf(/['‘["]/, bare);
  if (unclosed && offset >= text.length) {
    return problemIn(field, unclosed, 'rule-unclosed', { opening: text.charAt(unclosed.start) });
  }
  if (offset >= text.length) {
    const open = leftOpen(bare);
    if (open === undefined) return problemIn(field, { start: Math.max(0, offset - 1), end: offset }, 'rule-ends', {});
    const span = { start: open.index, end: open.index + open[0].length };
    if (open[0] === '(') return problemIn(field, span, 'rule-unclosed', { opening: '(' });
    return problemIn(field, span, 'rule-case-without-end', {});
  }
  // A keyword is refused only once it has been read to its end.
  const before = /[A-Za-z_]+$/.exec(text.slice(Math.max(0, offset - 20), offset))?.[0] ?? '';
  const start = isReserved(before) ? offset - before.length : offset;
  const found = /^(?:[\p{L}\p{N}_]{1,40}|\|\||&&|.)/su.exec(text.slice(start))?.[0] ?? '';
  const span = { start, end: start + found.length };
  if (found === ';' && leftOpen(bare.slice(0, start))) return problemIn(field, span, 'rule-semicolon', {});
  const meant = new Map(
    Object.entries({ '&': '+', '||': '+', '&&': 'AND', OG: 'AND', ELLER: 'OR', '^': 'POWER(x, y)' }),
  );
  const comma = decimalCommaAt(text, start);
  if (comma)
    return problemIn(field, comma.span, 'rule-decimal-comma', { number: comma.number }, comma.number.replace(',', '.'));
  return problemIn(field, span, 'rule-unexpected', { found }, meant.get(found.toUpperCase()));
}
