/** Lists and conditions up to this long stay on one line. */
const width = 80;

export function indent(text: string, levels = 1): string {
  const margin = '    '.repeat(levels);
  return margin + text.replace(/\n(?!\n)/g, `\n${margin}`);
}

export function fitsOneLine(text: string): boolean {
  return text.length <= width && !text.includes('\n');
}

export function bracketed(text: string): string {
  return fitsOneLine(text) ? `(${text})` : `(\n${indent(text)}\n)`;
}

export function commaList(items: readonly string[]): string {
  const line = items.join(', ');
  return fitsOneLine(line) ? line : items.join(',\n');
}

/** A keyword and its list, which gets a line for each item if it is long. */
export function clause(keyword: string, items: readonly string[]): string {
  return items.length === 1 ? `${keyword} ${items[0]}` : keyword + following(commaList(items));
}

/** On the line of what goes before it, or below that if it is long. */
export function following(text: string): string {
  return fitsOneLine(text) ? ` ${text}` : `\n${indent(text)}`;
}

/** As many names on each line as there is room for. */
export function wrapped(names: readonly string[]): string {
  const lines: string[] = [];
  for (const name of names) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + name.length < width) lines[lines.length - 1] = `${last}, ${name}`;
    else lines.push(name);
  }
  return lines.join(',\n');
}

export function lineCount(text: string): number {
  let count = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** One item a line, each but the last followed by a comma. */
export function list(items: readonly string[]): string {
  return indent(items.join(',\n'));
}

/** `WHERE a`, with each further condition on a line of its own. Nothing where there is no condition. */
export function conditionClause(keyword: string, conditions: readonly string[]): string[] {
  return conditions.map((condition, i) => (i === 0 ? `${keyword} ${condition}` : indent(`AND ${condition}`)));
}
