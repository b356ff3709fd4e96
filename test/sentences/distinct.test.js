import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../src/pages/sentences/index.ts';
import { describeAll } from './say.js';

// An independent account of what formulas mean: n is a whole number, t text, and c true, false or null.
const strict =
  (f) =>
  (...args) =>
    args.includes(null) ? null : f(...args);
const loose = (text) => text.toLowerCase().trimEnd();
const and = (a, b) => (a === false || b === false ? false : a && b && true) ?? null;
const not = strict((a) => !a);
const divided = (f) => strict((a, b) => (b === 0 ? null : f(a, b)));

const operators = [
  ['n', 'nn', '(# + #)', strict((a, b) => a + b)],
  ['n', 'nn', '(# - #)', strict((a, b) => a - b)],
  ['n', 'nn', '(# * #)', strict((a, b) => a * b)],
  ['n', 'nn', '(# / #)', divided((a, b) => Math.trunc(a / b))],
  ['n', 'nn', '(# % #)', divided((a, b) => a % b)],
  ['n', 'n', '(-#)', strict((a) => -a)],
  ['n', 'n', 'ABS(#)', strict(Math.abs)],
  ['n', 'n', 'SIGN(#)', strict(Math.sign)],
  ['n', 'n', 'ISNULL(#, 7)', (a) => a ?? 7],
  ['n', 'n', 'NULLIF(#, 7)', (a) => (a === 7 ? null : a)],
  ['n', 'nn', 'COALESCE(#, #)', (a, b) => a ?? b],
  ['n', 'nn', 'NULLIF(#, #)', (a, b) => (a === b ? null : a)],
  ['n', 'cnn', 'IIF(#, #, #)', (c, a, b) => (c ? a : b)],
  ['n', 'cn', 'CASE WHEN # THEN # END', (c, a) => (c ? a : null)],
  ['n', 't', 'LEN(#)', strict((a) => a.trimEnd().length)],
  ['t', 'tt', '(# + #)', strict((a, b) => a + b)],
  ['t', 'tt', 'CONCAT(#, #)', (a, b) => (a ?? '') + (b ?? '')],
  ['t', 't', 'UPPER(#)', strict((a) => a.toUpperCase())],
  ['t', 't', 'TRIM(#)', strict((a) => a.trim())],
  ['t', 't', 'RTRIM(#)', strict((a) => a.trimEnd())],
  ['t', 't', 'REVERSE(#)', strict((a) => [...a].reverse().join(''))],
  ['t', 't', 'LEFT(#, 2)', strict((a) => a.slice(0, 2))],
  ['t', 't', 'RIGHT(#, 2)', strict((a) => a.slice(-2))],
  ['t', 't', 'SUBSTRING(#, 2, 3)', strict((a) => a.slice(1, 4))],
  ['t', 't', 'REPLICATE(#, 2)', strict((a) => a + a)],
  ['t', 'tt', "REPLACE(#, 'a', #)", strict((a, b) => a.replace(/a/gi, b))],
  ['t', 't', "ISNULL(#, 'x')", (a) => a ?? 'x'],
  ['t', 'tt', 'COALESCE(#, #)', (a, b) => a ?? b],
  ['c', 'nn', '(# < #)', strict((a, b) => a < b)],
  ['c', 'nn', '(# >= #)', strict((a, b) => a >= b)],
  ['c', 'nn', '(# = #)', strict((a, b) => a === b)],
  ['c', 'tt', '(# <> #)', strict((a, b) => loose(a) !== loose(b))],
  ['c', 'tt', 'EXACT(#, #)', strict((a, b) => a === b)],
  ['c', 'n', '(# IS NULL)', (a) => a === null],
  ['c', 'n', '(# IN (2, 7))', strict((a) => a === 2 || a === 7)],
  ['c', 'n', '(# BETWEEN 2 AND 7)', strict((a) => a >= 2 && a <= 7)],
  ['c', 't', "(# LIKE 'a%')", strict((a) => /^a/i.test(a))],
  ['c', 't', "(# NOT LIKE '%a%')", strict((a) => !/a/i.test(a))],
  ['c', 'cc', '(# AND #)', and],
  ['c', 'cc', '(# OR #)', (a, b) => not(and(not(a), not(b)))],
  ['c', 'c', '(NOT #)', not],
].map(([type, operands, template, apply]) => ({ type, operands: [...operands], template, apply }));

const numbers = fc.constantFrom(null, -9, -2, 0, 1, 2, 3, 7, 20);
const texts = fc.constantFrom(null, '', 'a', 'A ', ' ab', 'Bad ', 'cdEfg');
const rows = fc.sample(fc.record({ Antal: numbers, Alder: numbers, Land: texts, Navn: texts }), {
  numRuns: 60,
  seed: 1,
});

// Leaves take turns by position, so that formulas differ only in their operators and brackets.
function leaf(type, position) {
  const name = (type === 't' ? ['Land', 'Navn'] : ['Antal', 'Alder'])[position % 2];
  const values = rows.map((row) => row[name]);
  if (type !== 'c') return { text: name, values, leaves: 1 };
  return { text: `(${name} > ${position})`, values: values.map(strict((value) => value > position)), leaves: 1 };
}

function* operandLists(types, size, chosen, position) {
  if (types.length === 0) {
    if (size === 0) yield [];
    return;
  }
  for (let own = 0; own <= size; own++) {
    for (const first of formulas(types[0], own, chosen, position)) {
      for (const rest of operandLists(types.slice(1), size - own, chosen, position + first.leaves))
        yield [first, ...rest];
    }
  }
}

/** Every formula with `size` of the chosen operators. */
function* formulas(type, size, chosen, position = 0) {
  if (size === 0) return yield leaf(type, position);
  for (const { operands, template, apply } of chosen.filter((operator) => operator.type === type)) {
    for (const list of operandLists(operands, size - 1, chosen, position)) {
      const texts = list.map(({ text }) => text);
      yield {
        text: template.replace(/#/g, () => texts.shift()),
        values: rows.map((_, row) => apply(...list.map(({ values }) => values[row]))),
        leaves: list.reduce((sum, { leaves }) => sum + leaves, 0),
      };
    }
  }
}

test('formulas of different meaning never get the same description', () => {
  const seen = new Map();
  let synonyms = 0;
  const ofType = (type) =>
    fc.shuffledSubarray(
      operators.filter((each) => each.type === type),
      { minLength: 3, maxLength: 3 },
    );
  const mixed = fc.shuffledSubarray(operators, { minLength: 4, maxLength: 4 });
  const property = fc.property(fc.oneof(ofType('n'), ofType('t'), ofType('c'), mixed), (chosen) => {
    const all = [...'ntc'].flatMap((type) => [1, 2, 3].flatMap((size) => [...formulas(type, size, chosen)]));
    for (const descriptions of describeAll(
      all.map(({ text }) => text),
      ['da', 'en'],
    )) {
      for (const [index, { text, values }] of all.entries()) {
        const words = plainText(descriptions[index]);
        const meaning = values.map(String).join('|');
        const earlier = seen.get(words) ?? { text, meaning };
        if (earlier.meaning !== meaning) throw new Error(`${earlier.text} and ${text} both read: ${words}`);
        if (earlier.text !== text) synonyms++;
        seen.set(words, earlier);
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 80, endOnFailure: true });
  expect(seen.size).toBeGreaterThan(5000);
  // Such as NOT (a < b) and a >= b: the comparison of meanings was put to work.
  expect(synonyms).toBeGreaterThan(50);
});
