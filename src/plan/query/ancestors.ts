import { present } from '../../model/model.ts';
import { printFormula } from '../../rules/print.ts';
import { valueType } from '../../rules/sql-type.ts';
import type { Expr } from '../../rules/tree.ts';
import type { Formulas } from './formulas.ts';
import { type CallNode, collated, column, compare, countRows, isNotNull, isNull, several } from './nodes.ts';
import type { Input, Output } from './query.ts';
import { Rows } from './rows.ts';

const longText = { name: 'nvarchar', length: 'max' } as const;
const pathType = valueType(longText);

function asPath(operand: Expr): Expr {
  return { kind: 'cast', operand, to: longText, lenient: false, type: pathType };
}

function concatenate(left: Expr, right: Expr): Expr {
  return { kind: 'arithmetic', operator: '+', left, right, type: pathType };
}

/**
 * Gives the rows the value of ANCESTORS(key, parent, separator), whose arguments they must already have.
 * Paths grow from the roots downwards. With one parent for each key that never enters a cycle,
 * so the recursion needs no limit, and the keys that it does not reach are those in or under a cycle.
 */
export function joinAncestors(rows: Rows, formulas: Formulas, call: CallNode): void {
  const { planner, title } = rows;
  const [key, parent, separator] = [0, 1, 2].map((i) => present(call.args[i], 'an argument')) as [Expr, Expr, Expr];
  const keyIn = (alias: string) => column(alias, 'Key', key.type);
  const parentIn = (alias: string) => column(alias, 'Parent', parent.type);
  const pathIn = (alias: string) => column(alias, 'Path', pathType);
  const read = (input: Input, alias: string) =>
    new Rows(planner, title, { input, alias }, [keyIn(alias), parentIn(alias), pathIn(alias)]);
  const subject = `The hierarchy of ${key.kind === 'column' ? key.name : printFormula(key)} in ${title}`;
  const shown = (alias: string): Output[] => (formulas.isSensitive(key) ? [] : [{ name: 'Key', value: keyIn(alias) }]);

  rows.nest('Rows', `The rows of ${title}`);
  const pairs = rows.copy();
  pairs.bind(keyIn(''), 'Key', key);
  pairs.bind(parentIn(''), 'Parent', parent);
  pairs.keep([isNotNull(keyIn(''))]);
  pairs.group([keyIn(''), parentIn('')], [], 'deliver');
  const pairOutputs = [keyIn(''), parentIn('')].map((value) => ({ name: value.name, value }));
  const links = planner.relation(planner.nameFor(title, 'Links'), 'Each key with its parent', [
    pairs.select(pairOutputs),
  ]);

  const parents = read(links, 'link');
  parents.group([keyIn('link')], [], 'compare');
  const counted = [...shown('link'), { name: 'Parents', value: countRows }];
  planner.assert(
    'A key may have only one parent',
    `${subject} has keys with several parents`,
    parents.select(counted, [several]),
  );

  const name = planner.nameFor(title, 'Paths');
  const toParent = [compare(parentIn('link'), '=', keyIn('above'))];
  const branch = (from: Rows, path: Expr) =>
    from.select([
      { name: 'Key', value: keyIn('link') },
      { name: 'Path', value: asPath(path) },
    ]);
  const roots = read(links, 'link');
  roots.join('left', read(links, 'above'), toParent);
  roots.keep([isNull(keyIn('above'))]);
  const below = read(links, 'link');
  below.join('inner', read({ kind: 'relation', name }, 'above'), toParent);
  const longer = concatenate(concatenate(asPath(keyIn('link')), separator), pathIn('above'));
  const branches = [branch(roots, keyIn('link')), branch(below, longer)];
  const paths = planner.relation(name, 'Each key with its path up to the root', branches, true);

  const unreached = read(links, 'link');
  unreached.join('left', read(paths, 'reached'), [compare(keyIn('link'), '=', keyIn('reached'))]);
  unreached.keep([isNull(keyIn('reached'))]);
  planner.assert(
    'Every key must lead to a root',
    `${subject} has keys in or under a cycle`,
    unreached.select(shown('link')),
  );

  const found = new Rows(planner, title, { input: paths, alias: name }, [keyIn(name), pathIn(name)]);
  rows.join('left', found, [compare(collated(key), '=', keyIn(name))], true);
  rows.define(call, 'Path', pathIn(name));
}
