import { distance } from 'fastest-levenshtein';

/** What tells two names apart: letter case does not. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}

/** What tells two headers or keywords apart: case, spaces, hyphens and underscores do not. */
export function wordKey(word: string): string {
  return word.toLowerCase().replace(/[\s_-]+/g, '');
}

/** Orders by code unit, because the output may not depend on the machine's locale. */
export function byText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** Two letters that changed places are one slip, though two edits. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join('') === [...b].sort().join('') ? 1 : edits;
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(word);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(key.length / 3)) + 1;
  for (const candidate of candidates) {
    const candidateDistance = slips(key, nameKey(candidate));
    if (candidateDistance < bestDistance) [best, bestDistance] = [candidate, candidateDistance];
  }
  return best;
}
