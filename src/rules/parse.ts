import { parse } from '#generated/formula.js';
import { type Diagnostic, problem } from '../diagnostics/diagnostic.ts';
import { Builder, problemIn, Refusal } from './builder.ts';
import { functionSpec } from './functions.ts';
import { isReserved, limits, type Sorting } from './syntax.ts';
import { maskQuoted, syntaxProblem } from './syntax-problem.ts';
import type { Formula } from './tree.ts';
import type { Written } from './types.ts';
import { children } from './walk.ts';

type Failure = { readonly problem: Diagnostic };

type StartRule = 'Formula' | 'Sorting';

const reader = parse('', { startRule: 'Reader' }) as (rule: StartRule, text: string, build: () => Builder) => unknown;

/** The tree, or the offset where the text stopped making sense. */
function attempt<T>(field: Written, source: string, startRule: StartRule): T | number | Refusal {
  try {
    return reader(startRule, source, () => new Builder(field, source)) as T | number;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Chains of operators deepen a tree without any brackets, so the grammar's own count is not enough. */
function tooDeep(roots: Formula[]): Formula | undefined {
  let level = roots;
  for (let depth = 0; depth < limits.depth && level.length > 0; depth++)
    level = level.flatMap((node) => children(node));
  return level[0];
}

/**
 * Excel takes an apostrophe at the start of a cell to mean "this is text", and drops it.
 * Where a formula stands before the first apostrophe, that one is a slip instead.
 */
function lostItsApostrophe(text: string): boolean {
  const end = text.search(/['’]/);
  return end >= 0 && !/\w\(|\S ?[=+]/.test(text.slice(0, end));
}

function read<T extends object>(field: Written, startRule: StartRule, rootsOf: (tree: T) => Formula[]): T | Failure {
  const { text, place } = field;
  if (text.length > limits.length) {
    return { problem: problem('rule-too-long', place, { length: text.length, limit: limits.length }) };
  }
  let result = attempt<T>(field, text, startRule);
  if (typeof result === 'number') {
    const restored = lostItsApostrophe(text) ? attempt<T>(field, `'${text}`, startRule) : result;
    if (typeof restored === 'number') return { problem: syntaxProblem(field, result) };
    result = restored;
  }
  if (result instanceof Refusal) return { problem: result.diagnostic };
  const deepest = text.length > limits.depth ? tooDeep(rootsOf(result)) : undefined;
  return deepest ? { problem: problemIn(field, deepest.span, 'rule-too-deep', { limit: limits.depth }) } : result;
}

/** A warehouse has the same rule in many cells, and a tree does not say which cell it came from. */
const parsed = new Map<string, { formula: Formula }>();

export function parseFormula(field: Written): { formula: Formula } | Failure {
  const known = parsed.get(field.text);
  if (known !== undefined) return known;
  const formula = read<Formula>(field, 'Formula', (tree) => [tree]);
  if ('problem' in formula) return formula;
  if (parsed.size >= 20_000) parsed.clear();
  parsed.set(field.text, { formula });
  return { formula };
}

/** `Dato DESC, Id` */
export function parseSorting(field: Written): { keys: Sorting } | Failure {
  const result = read<Sorting>(field, 'Sorting', (keys) => keys.map((key) => key.value));
  return 'problem' in result ? result : { keys: result };
}

/** Tells a sentence from a formula with a slip in it, for text that did not parse. */
export function looksLikeProse(text: string): boolean {
  if (text.length > limits.length) return false;
  const bare = maskQuoted(text).trim();
  const [, word = '', bracket] = /^[=(\s]*(\w*)\s*(\()?/.exec(bare) ?? [];
  const isCall = bracket && (functionSpec(word.toUpperCase()) || /^(try_)?(cast|convert)$/i.test(word));
  if (isCall || bare.startsWith('=') || /^(case\b.*\bwhen|select\b.*\bfrom)\b/is.test(bare)) return false;
  const tokens = bare.split(/\s+/);
  const isWord = (token = ''): boolean => /^[("]?\p{L}[\p{L}\p{N}_'-]*[.,:;)"]*$/u.test(token) && !isReserved(token);
  const hasSigns = /[=<>+*%]/.test(bare);
  const pairs = tokens.filter((token, index) => isWord(token) && isWord(tokens[index + 1])).length;
  return hasSigns ? pairs > 1 : pairs > 0 || (isWord(tokens[0]) && !/\bIN\b|\bLIKE\b|\bBETWEEN\b|\bIS\b/i.test(bare));
}
