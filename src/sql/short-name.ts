import { createHash } from 'node:crypto';

export function checksum(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 10);
}

/** Cuts a name to `limit`, as `measure` counts. The hash keeps two long names from being cut to one. */
export function shortName(name: string, limit: number, measure: (text: string) => number): string {
  if (measure(name) <= limit) return name;
  const suffix = `_${checksum(name)}`;
  const characters = [...name].slice(0, limit);
  while (measure(characters.join('') + suffix) > limit) characters.pop();
  return characters.join('') + suffix;
}
