const step = '    ';

export function indent(text: string): string {
  return step + text.replaceAll('\n', `\n${step}`);
}

/** One item a line, each but the last followed by a comma. */
export function list(items: readonly string[]): string {
  return indent(items.join(',\n'));
}

/** `WHERE a`, with each further condition on a line of its own. Nothing where there is no condition. */
export function conditionClause(keyword: string, conditions: readonly string[]): string[] {
  return conditions.map((condition, i) => (i === 0 ? `${keyword} ${condition}` : indent(`AND ${condition}`)));
}

export function lineCount(text: string): number {
  return text.includes('\n') ? text.split('\n').length : 1;
}
