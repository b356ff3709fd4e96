export const limits = {
  megabytes: 50,
  nodes: 2000,
  /** Nodes in a row, from a source to a register. */
  chain: 500,
  /** Of JSON values and of expressions. */
  nesting: 40,
  /** Characters in an expression, as written and as lowered. */
  expression: 20_000,
} as const;
