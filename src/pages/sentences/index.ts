import type { Join, Source } from '../../model/mapping.ts';
import { printTableName } from '../../model/table-name.ts';
import type { Expr } from '../../rules/tree.ts';
import { decisionTable, isCase } from './cases.ts';
import { clause } from './conditions.ts';
import { visible } from './conversions.ts';
import type { Context, Description, Sentence, Text } from './description.ts';
import { valuePhrase } from './expression.ts';
import { joined, literal, run } from './phrase.ts';
import { isLiteral } from './values.ts';
import { sortOrder } from './windows.ts';
import { lists } from './words/conditions.ts';
import { grammar } from './words/grammar.ts';
import { joinDetails, joinWords, versionWords } from './words/joins.ts';
import { Writer } from './writer.ts';

export * from './description.ts';

export function describeRule(expr: Expr, context: Context): Description {
  const writer = new Writer(context);
  const node = visible(expr);
  if (isLiteral(node) || node.kind === 'null') {
    return writer.sentence(run(writer.say(grammar.always, valuePhrase(node, writer).text)), 0);
  }
  return writer.finish(
    isCase(node) ? decisionTable(node, writer) : writer.sentence(valuePhrase(node, writer, true), 0),
  );
}

/** A filter, a check or a join condition, said as what holds for the rows that meet it. */
export function describeCondition(condition: Expr, context: Context): Description {
  const writer = new Writer(context);
  return writer.finish(writer.sentence(clause(condition, writer), 0));
}

function tableText({ table }: Source, { model }: Context): Text {
  const name = model.tables.get(table)?.name;
  return [{ kind: 'table', text: name === undefined ? table : printTableName(name), table }];
}

/** Which versions are read, for a source with history. */
export function describeVersions(source: Source, context: Context): Sentence | undefined {
  if (source.versions === undefined) return undefined;
  return { kind: 'sentence', text: new Writer(context).say(versionWords[source.versions], tableText(source, context)) };
}

function joinCondition({ conditions }: Join, writer: Writer): Text {
  const operands = conditions.flatMap(({ expr }) => expr ?? []);
  const all: Expr = { kind: 'logical', operator: 'AND', operands, type: { kind: 'condition' } };
  const unchecked = conditions.filter(({ expr }) => expr === undefined);
  const parts = unchecked.map(({ text }) => writer.say(joinDetails.unfinished, literal(text)));
  if (operands.length > 0) parts.unshift(clause(all, writer).text);
  return parts.length === 0
    ? writer.say(joinDetails.unconditional)
    : joined(parts, lists.everyOf[writer.context.language]);
}

export function describeJoin(join: Join, context: Context): Description {
  const writer = new Writer(context);
  const { source, type, sorting } = join;
  const table = tableText(source, context);
  const hasAlias = context.model.tables.get(source.table)?.name.name !== source.alias;
  const named = hasAlias ? writer.say(joinDetails.alias, table, literal(source.alias)) : table;
  const sentences = [writer.say(joinWords[type], named, joinCondition(join, writer))];
  if (type === 'lookupFirst') {
    sentences.push(
      writer.say(sorting.length === 0 ? joinDetails.unsorted : joinDetails.sorted, sortOrder(sorting, writer)),
    );
  }
  const versions = describeVersions(source, context);
  if (versions) sentences.push(versions.text);
  return writer.finish({ kind: 'sentence', text: writer.withNotes(joined(sentences, ' '), 0) });
}
