import { folded, type HeaderWord, headerWords } from './vocabulary.ts';

export type Side = 'source' | 'destination';

/** Where a header has several of these words, the first decides: "Source Column Type" is a type. */
const topics = [
  'load',
  'condition',
  'sensitive',
  'type',
  'length',
  'scale',
  'nullable',
  'required',
  'key',
  'description',
  'note',
  'rule',
  'column',
  'table',
  'schema',
  'layer',
  'name',
] as const satisfies readonly HeaderWord[];

export type Topic = (typeof topics)[number];

/** What a header, a band or a label in a title block speaks of. */
export interface Label {
  readonly side: Side | undefined;
  readonly topic: Topic | undefined;
  /** How many of its words are not known. "Data Type" has none, and so goes before "SCD Type". */
  readonly unknown: number;
}

const meanings = new Map(
  Object.entries(headerWords).flatMap(([meaning, words]) =>
    words.map((word) => [word, meaning as HeaderWord] as const),
  ),
);

/** Splits a compound such as "kildetabel", where an s may join the parts or end the last. */
function meaningsIn(word: string): HeaderWord[] | undefined {
  const whole = meanings.get(word) ?? meanings.get(word.replace(/s$/, ''));
  if (whole !== undefined) return [whole];
  for (let end = word.length - 3; end >= 3; end--) {
    const head = meanings.get(word.slice(0, end)) ?? meanings.get(word.slice(0, end).replace(/s$/, ''));
    const rest = head && meaningsIn(word.slice(end));
    if (head && rest) return [head, ...rest];
  }
  return undefined;
}

const longestLabel = 60;

export function readLabel(text: string): Label {
  if (text.length > longestLabel) return { side: undefined, topic: undefined, unknown: 1 };
  const words = folded(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
  const found = words.map(meaningsIn);
  const has = new Set(found.flatMap((each) => each ?? []));
  const sides = (['source', 'destination'] as const).filter((side) => has.has(side));
  const topic = topics.find((each) => has.has(each));
  return { side: sides.length === 1 ? sides[0] : undefined, topic, unknown: found.filter((each) => !each).length };
}
