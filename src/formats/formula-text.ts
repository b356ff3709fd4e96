import { nameKey } from '../language/text.ts';
import { bracket, columnName } from '../rules/names.ts';

/** A column as a Kolonne cell names it: in brackets only where the cell would otherwise mean something else. */
export function columnCell(name: string): string {
  return columnName(name) !== name || /^\*$|[,;]/.test(name) ? bracket(name) : name;
}

/** Hands out names that differ in more than letter case, by numbering those that are taken. */
export function nameGiver(taken: Iterable<string> = []): (wish: string) => string {
  const counts = new Map([...taken].map((name) => [nameKey(name), 1]));
  return (wish) => {
    let name = wish;
    let count = counts.get(nameKey(wish)) ?? 1;
    while (counts.has(nameKey(name))) name = `${wish}_${++count}`;
    counts.set(nameKey(name), 1).set(nameKey(wish), count);
    return name;
  };
}
