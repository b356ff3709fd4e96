import type { Span } from '../diagnostics/place.ts';
import type { Formula } from './tree.ts';

const isWhole = (node: Formula): boolean => node.kind === 'number' && /^\d+$/.test(node.digits);

/** A cell such as 0 - 100, 1/2, 1=1 or 0101 is a remark or a code. A leading = says that it is a formula. */
export function isNumberLookalike(text: string): boolean {
  return /^(?:\d+(?: *[-–/=] *\d+)+|0\d+)$/.test(text.trim());
}

/** A date, period or identity number without its apostrophes, such as 2024-01-01, 01/02/2024 or 010190-1234. */
export function unquotedCode(text: string, node: Formula): Span | undefined {
  if (node.kind !== 'arithmetic' || !isWhole(node.left) || !isWhole(node.right)) return undefined;
  const { start } = node.left.span;
  const code = /^(?:\d+(?:[-–]\d+)+|\d{1,4}\/\d\d?\/\d{1,4})(?![\d.])/.exec(text.slice(start, start + 60));
  return code === null ? undefined : { start, end: start + code[0].length };
}
