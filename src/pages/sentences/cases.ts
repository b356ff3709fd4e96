import type { Expr } from '../../rules/tree.ts';
import { references } from '../../rules/walk.ts';
import { clause } from './conditions.ts';
import { visible } from './conversions.ts';
import type { DecisionTable, Text } from './description.ts';
import { operand } from './expression.ts';
import { finished } from './phrase.ts';
import { grammar } from './words/grammar.ts';
import type { Writer } from './writer.ts';

interface Choice {
  readonly branches: readonly { readonly when: Expr; readonly result: Expr }[];
  readonly otherwise: Expr | undefined;
}

export function isCase(node: Expr): boolean {
  return node.kind === 'case' || (node.kind === 'call' && node.name === 'IIF');
}

function choiceOf(node: Expr): Choice {
  if (node.kind === 'case') {
    const { subject: left, branches, otherwise } = node;
    const test = (right: Expr): Expr =>
      left === undefined ? right : { kind: 'compare', operator: '=', left, right, type: { kind: 'condition' } };
    return { branches: branches.map(({ when, result }) => ({ when: test(when), result })), otherwise };
  }
  const [when, result, otherwise] = node.kind === 'call' ? node.args : [];
  return { branches: when && result ? [{ when, result }] : [], otherwise };
}

/** A case in the ELSE of another is just more lines. */
function flattened(node: Expr): Choice {
  const { branches, otherwise } = choiceOf(node);
  if (otherwise === undefined || !isCase(visible(otherwise))) return { branches, otherwise };
  const rest = flattened(visible(otherwise));
  return { branches: [...branches, ...rest.branches], otherwise: rest.otherwise };
}

export function decisionTable(node: Expr, writer: Writer): DecisionTable {
  const { branches, otherwise } = flattened(node);
  const [mark, testedOutside] = [writer.mark(), writer.tested];
  writer.tested = [...testedOutside, ...branches.flatMap(({ when }) => references(when).map(({ name }) => name))];
  const resultOf = (result: Expr | undefined): Text =>
    finished(result === undefined ? writer.say(grammar.noValue) : operand(result, writer, ['run', 'chain']));
  const rows = branches.map(({ when, result }) => ({
    when: finished(clause(when, writer).text),
    result: resultOf(result),
  }));
  rows.push({ when: finished(writer.say(grammar.otherwise)), result: resultOf(otherwise) });
  writer.tested = testedOutside;
  const { language } = writer.context;
  return {
    kind: 'table',
    caption: writer.withNotes(writer.say(grammar.firstCase), mark),
    headers: { when: grammar.when[language], result: grammar.result[language] },
    rows,
  };
}
