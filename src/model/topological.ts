/**
 * The nodes and all that they need, each after what it needs, and otherwise in the order given.
 * It keeps its own stack, since a warehouse's chains may be deeper than the call stack.
 */
export function inDependencyOrder<T>(
  nodes: Iterable<T>,
  needs: (node: T) => Iterable<T>,
  onCycle: (cycle: readonly [T, ...T[]]) => void,
): T[] {
  const ordered = new Set<T>();
  const open = new Set<T>();
  const stack: { readonly node: T; readonly pending: Iterator<T> }[] = [];
  const enter = (node: T): void => {
    if (ordered.has(node)) return;
    if (open.has(node)) {
      const path = [...open];
      onCycle([node, ...path.slice(path.indexOf(node) + 1)]);
      return;
    }
    open.add(node);
    stack.push({ node, pending: needs(node)[Symbol.iterator]() });
  };
  for (const node of nodes) {
    enter(node);
    for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
      const next = top.pending.next();
      if (next.done) {
        stack.pop();
        open.delete(top.node);
        ordered.add(top.node);
      } else enter(next.value);
    }
  }
  return [...ordered];
}
