import { nameParts } from '../../model/table-name.ts';
import { bracket } from '../../rules/names.ts';
import type { Quoting } from '../quoting.ts';
import { shortName } from '../short-name.ts';

const fit = (name: string): string => shortName(name, 128, (text) => text.length);
const identifier = (name: string): string => bracket(fit(name));
const plain = (value: string): string => `N'${value.replaceAll("'", "''")}'`;
// Without a max operand, + cuts its result at 4,000 characters.
const asLongText = "CAST(N'' AS nvarchar(max))";

// Clients act on GO lines and on $( before the server sees the text, so neither may stand in a literal.
function text(value: string): string {
  if (!/\p{Cc}|\$\(/u.test(value)) return plain(value);
  const pieces = value.split(/(\p{Cc})|(?<=\$)(?=\()/u).filter((piece) => piece);
  const terms = pieces.map((piece) => (/\p{Cc}/u.test(piece) ? `NCHAR(${piece.charCodeAt(0)})` : plain(piece)));
  if (value.length > 4000) terms.unshift(asLongText);
  return `(${terms.join(' + ')})`;
}

/** Generated SQL as a literal with its line breaks. Inside one, a backslash that ends a line would join the next. */
export function longText(sql: string): string {
  if (!sql.includes('\\\n') && !sql.includes('$(')) return plain(sql);
  return [asLongText, ...sql.split(/(?<=\\)(?=\n)|(?<=\$)(?=\()/).map(plain)].join(' + ');
}

export const quoting: Quoting = {
  fit,
  identifier,
  table: (name) => nameParts(name).map(identifier).join('.'),
  text,
  comment: (words) =>
    `-- ${words.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/\$(?=\()|\/(?=\*)|\*(?=\/)/g, '$& ')}`.trimEnd(),
};
