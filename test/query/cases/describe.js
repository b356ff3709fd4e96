/**
 * A case is { tables, mappings, given, rows } or, in place of rows, the `refusal` that its load must give.
 * Its last mapping loads Out, and `rows` are Out's in sorted order. Every case gets a schema of its own.
 */

/** A row of Sekundære kilder: join('Lookup', 'Sale.ShopNo = Shop.No'). A side in braces is an expression. */
export function join(joinType, condition, more = {}) {
  const side = String.raw`(\w+)\.(?:(\w+)|\{(.*?)\})`;
  const match = new RegExp(`^${side} (\\S+) ${side}$`).exec(condition);
  const [, leftTable, leftColumn, leftExpression, operator, rightTable, rightColumn, rightExpression] = match;
  const sides = { leftTable, leftColumn, leftExpression, rightTable, rightColumn, rightExpression };
  return { joinType, operator, order: '1', ...sides, ...more };
}

export function groupBy(...columns) {
  return columns.map((groupColumn) => ({ groupColumn }));
}

export function step(name, from, to, rest) {
  return { name, loadType: 'Mellemtrin', from, to, ...rest };
}

/** Each level reads the one before it twice, so SQL that repeated a step would double with each. */
export function forkingChain(depth) {
  const levels = Array.from({ length: depth }, (_, i) => {
    const from = i === 0 ? 'Src' : `Level${i}`;
    return step(`Step${i + 1}`, from, `Level${i + 1}`, {
      joins: [join('Left outer join', `${from}.Id = ${from}.Id`, { alias: 'Other' })],
      columns: { Id: '', N: 'Other.N + 1' },
    });
  });
  return {
    tables: { Src: { Id: 'int', N: 'int' } },
    mappings: [...levels, { name: 'M', from: `Level${depth}`, to: 'Out', columns: { Id: '', N: '' } }],
  };
}
