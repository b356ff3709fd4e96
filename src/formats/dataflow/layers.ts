/** The items in layers, each of which needs only earlier ones. Those in or behind a circle are stuck. */
export function inLayers<T>(items: readonly T[], needs: (item: T) => readonly T[]): { layers: T[][]; stuck: T[] } {
  const placed = new Set<T>();
  const layers: T[][] = [];
  let waiting = items.map((item) => ({ item, needed: needs(item) }));
  for (;;) {
    const ready = waiting.filter(({ needed }) => needed.every((need) => placed.has(need))).map(({ item }) => item);
    if (ready.length === 0) return { layers, stuck: waiting.map(({ item }) => item) };
    layers.push(ready);
    for (const item of ready) placed.add(item);
    waiting = waiting.filter(({ item }) => !placed.has(item));
  }
}
