const namePart = String.raw`\s*(?:\[((?:[^\]]|\]\])+)\]\s*|"((?:[^"]|"")+)"\s*|([^.[\]"\s][^.[\]]*))`;
const partAndDot = new RegExp(String.raw`${namePart}(\.(?!$)|$)`, 'y');

/** The parts of `a.[b.c]."d"`, or undefined where the text is no dotted name. */
export function splitName(text: string): string[] | undefined {
  const parts: string[] = [];
  partAndDot.lastIndex = 0;
  while (partAndDot.lastIndex < text.length) {
    const match = partAndDot.exec(text);
    if (match === null) return undefined;
    parts.push(match[1]?.replaceAll(']]', ']') ?? match[2]?.replaceAll('""', '"') ?? match[3]?.trimEnd() ?? '');
  }
  return parts.length === 0 ? undefined : parts;
}

export function bracket(name: string): string {
  return `[${name.replaceAll(']', ']]')}]`;
}

/** The inverse of `splitName`, with brackets only where a part is more than a word. */
export function joinName(parts: readonly string[]): string {
  return parts.map((part) => (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(part) ? part : bracket(part))).join('.');
}

/** A Kolonne cell holds one name, dots and all; brackets around it are optional. */
export function columnName(text: string): string {
  return /^\[(?:[^\]]|\]\])+\]$/.test(text) ? text.slice(1, -1).replaceAll(']]', ']') : text;
}
