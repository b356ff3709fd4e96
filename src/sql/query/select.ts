import { nameKey } from '../../language/text.ts';
import type { Attachment, Binding, Block, Input, Joining, Output, Reading } from '../../plan/query/query.ts';
import { references } from '../../rules/walk.ts';
import type { Dialect } from '../dialect.ts';
import { conditionClause, indent, lineCount, list } from '../layout.ts';
import { spellings } from './spelling.ts';
import { Values } from './values.ts';

export interface Surroundings {
  readonly dialect: Dialect;
  readonly readFrom: string;
  inputSql(input: Input): string;
}

export interface Select {
  readonly sql: string;
  /** The line on which each output starts, from 0. */
  readonly outputLines: readonly number[];
}

const firstAlias = 'src';

/** Neighbouring bindings share one APPLY, unless one reads another. */
function gather(attachments: readonly Attachment[]): (Joining | Binding[])[] {
  const groups: (Joining | Binding[])[] = [];
  for (const attachment of attachments) {
    const last = groups.at(-1);
    if (attachment.kind !== 'binding') groups.push(attachment);
    else if (Array.isArray(last) && last.every((earlier) => canShare(earlier, attachment))) last.push(attachment);
    else groups.push([attachment]);
  }
  return groups;
}

function canShare(earlier: Binding, later: Binding): boolean {
  const readsIt = references(later.value).some((used) => used.kind === 'column' && used.source === earlier.alias);
  return !readsIt && nameKey(earlier.name) !== nameKey(later.name);
}

/** The SQL for each alias. The first source is `src`, since a table's whole name before each column hides the rule. */
function aliasesOf(block: Block, groups: readonly (Joining | Binding[])[], dialect: Dialect): Map<string, string> {
  const isTaken = block.attachments.some(({ alias }) => nameKey(alias) === firstAlias);
  const aliases = new Map([[block.from.alias, isTaken ? dialect.identifier(block.from.alias) : firstAlias]]);
  for (const group of groups) {
    const members = Array.isArray(group) ? group : [group];
    const name = members[0]?.alias ?? '';
    for (const { alias } of members) aliases.set(alias, Array.isArray(group) ? name : dialect.identifier(name));
  }
  return aliases;
}

/** `into` is a clause to follow the select list. */
export function selectSql(block: Block, { dialect, readFrom, inputSql }: Surroundings, into?: string): Select {
  const groups = gather(block.attachments);
  const aliases = aliasesOf(block, groups, dialect);
  const aliasOf = (alias: string): string => aliases.get(alias) ?? dialect.identifier(alias);
  const values = new Values(dialect, readFrom, aliasOf);
  const conditions = (keyword: string, exprs: Block['where'] = []): string[] =>
    conditionClause(
      keyword,
      exprs.map((expr) => values.condition(expr)),
    );

  const qualifiers = new Set([...aliases.values()].map((alias) => `${alias}.`));
  const outputSql = ({ name, value }: Output): string => {
    const [sql, quoted] = [values.value(value), dialect.identifier(name)];
    return qualifiers.has(sql.slice(0, -quoted.length)) && sql.endsWith(quoted) ? sql : `${sql} AS ${quoted}`;
  };
  const readingSql = ({ input, alias }: Reading): string => {
    const [sql, quoted] = [inputSql(input), aliasOf(alias)];
    const bareName = input.kind === 'table' ? dialect.identifier(input.name.name) : sql;
    return bareName === quoted ? sql : `${sql} AS ${quoted}`;
  };
  const joinSql = (join: Joining): string[] => {
    const on = conditions('ON', join.on).map((line, i) => (i === 0 ? indent(line) : line));
    return [`${join.kind === 'inner' ? 'INNER' : 'LEFT'} JOIN ${readingSql(join)}`, ...on];
  };
  const applySql = (bindings: readonly Binding[]): string => {
    const items = bindings.map(outputSql);
    const isShort = items.length === 1 && items.every((item) => lineCount(item) === 1);
    const select = isShort ? `SELECT ${items.join('')}` : `\n${indent(`SELECT\n${list(items)}`)}\n`;
    return `${spellings[dialect.name].apply} (${select}) AS ${aliasOf(bindings[0]?.alias ?? '')}`;
  };

  const items = block.outputs.map(outputSql);
  const keys = (block.groupBy ?? []).map((key) => values.groupKey(key));
  const lines = [
    `SELECT\n${list(items)}`,
    ...(into === undefined ? [] : [into]),
    `FROM ${readingSql(block.from)}`,
    ...groups.flatMap((group) => (Array.isArray(group) ? applySql(group) : joinSql(group))),
    ...conditions('WHERE', block.where),
    ...(keys.length === 0 ? [] : [`GROUP BY ${keys.join(', ')}`]),
    ...conditions('HAVING', block.having),
  ];
  let line = 1;
  const outputLines = items.map((item) => {
    line += lineCount(item);
    return line - lineCount(item);
  });
  return { sql: lines.join('\n'), outputLines };
}
