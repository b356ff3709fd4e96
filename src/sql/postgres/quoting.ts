import type { Quoting } from '../quoting.ts';
import { shortName } from '../short-name.ts';

const fit = (name: string): string => shortName(name, 63, Buffer.byteLength);
const identifier = (name: string): string => `"${fit(name).replaceAll('"', '""')}"`;

// An E'' literal means the same whatever standard_conforming_strings is set to.
function text(value: string): string {
  const quoted = value.replaceAll("'", "''");
  const escaped = quoted.replace(/[\\\p{Cc}]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return escaped === quoted ? `'${quoted}'` : `E'${escaped}'`;
}

/** Dollar-quotes a body with a tag that the body does not hold. */
export function dollarQuote(body: string, tag = 'body'): string {
  return `${body}$`.includes(`$${tag}$`) ? dollarQuote(body, `${tag}_`) : `$${tag}$${body}$${tag}$`;
}

export const quoting: Quoting = {
  fit,
  identifier,
  table: ({ schema, name }) => `${identifier(schema)}.${identifier(name)}`,
  text,
  comment: (words) => `-- ${words.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}`.trimEnd(),
};
