import { nameKey } from '../../language/text.ts';
import { groupBy } from '../../shared/memo.ts';
import type { Aspect, Item, Value } from './items.ts';

export interface AspectChange {
  readonly aspect: Aspect;
  readonly before: Value | undefined;
  readonly after: Value | undefined;
}

/** One version is missing where the thing was added or removed. */
export interface Versions<T> {
  readonly before: T | undefined;
  readonly after: T | undefined;
}

export interface Change extends Versions<Item> {
  readonly item: Item;
  readonly aspects: readonly AspectChange[];
  /** The formula changed, and the prose that explains it did not. */
  readonly staleProse: string | undefined;
}

/** Pairs what has the same key, and then what was renamed. In the new order, with the removed last. */
export function paired<T>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (each: T) => string,
  isRenamed: (before: T, after: T) => boolean = () => false,
): Versions<T>[] {
  const byKey = groupBy(before, keyOf);
  const namesakes = after.map((each) => byKey.get(keyOf(each))?.shift());
  const left = new Set([...byKey.values()].flat());
  const pairs = after.map((each, index) => {
    let match = namesakes[index];
    for (const former of match === undefined ? left : [])
      if (match === undefined && isRenamed(former, each)) match = former;
    if (match !== undefined) left.delete(match);
    return { before: match, after: each };
  });
  return [...pairs, ...[...left].map((each) => ({ before: each, after: undefined }))];
}

/** A formula that no longer checks has no canonical form, and is the same as long as its text is. */
function isSame(a: Value | undefined, b: Value | undefined): boolean {
  return a?.canonical !== undefined && b?.canonical !== undefined ? a.canonical === b.canonical : a?.text === b?.text;
}

function changeOf({ before, after }: Versions<Item>): Change[] {
  const item = after ?? before;
  if (item === undefined) return [];
  const aspects = (Object.keys(item.aspects) as Aspect[])
    .map((aspect) => ({ aspect, before: before?.aspects[aspect], after: after?.aspects[aspect] }))
    .filter((change) => !isSame(change.before, change.after));
  if (before === undefined || after === undefined) return [{ item, before, after, aspects, staleProse: undefined }];
  if (aspects.length === 0 && before.key === after.key && (before.name === after.name || item.kind !== 'column'))
    return [];
  const has = (wanted: Aspect): boolean => aspects.some(({ aspect }) => aspect === wanted);
  return [
    { item, before, after, aspects, staleProse: has('rule') && !has('prose') ? after.aspects.prose?.text : undefined },
  ];
}

export function changesBetween(before: readonly Item[], after: readonly Item[]): Change[] {
  const isRenamed = (old: Item, { kind, aspects }: Item): boolean =>
    aspects.previousName !== undefined && old.kind === kind && old.key === nameKey(aspects.previousName.text);
  const changes = paired(before, after, ({ kind, key }) => `${kind} ${key}`, isRenamed).flatMap(changeOf);
  // The rows of an example that came or went as a whole say nothing more.
  const whole = changes.filter(({ item }) => item.kind === 'example').map(({ item }) => `${item.name}: `);
  const rank = ({ item }: Change): number =>
    Number(item.kind === 'fixedRow') + 2 * Number(item.kind.startsWith('example'));
  return changes
    .sort((a, b) => rank(a) - rank(b))
    .filter(({ item }) => item.kind !== 'exampleRow' || !whole.some((title) => item.name.startsWith(title)));
}
