import { exactKey } from '../expressions/compare.ts';
import { alike, commonKind } from '../expressions/values.ts';
import type { ParametersOf } from '../nodes.ts';
import { attempt } from '../obstacle.ts';
import { define, fieldOf, isPlain, type Stream, spelling, withFields, withObstacle } from '../stream.ts';
import { bareColumn, columnTerm, formula, nothing, type Term } from '../term.ts';
import type { Context } from './context.ts';
import { select } from './fields.ts';
import { grouped, groupedKey } from './multi-value.ts';

type Keys = Pick<ParametersOf<'augment'>, 'leftKey' | 'rightKey'>;

/** The stream as columns of a table that can be joined, also to itself. */
function joinable(stream: Stream, context: Context): Stream {
  const plain = isPlain(stream) ? stream : context.step(stream);
  const primary = { table: plain.primary.table };
  const fields = [...plain.fields].map(
    ([name, term]) => [name, columnTerm(primary, bareColumn(term)?.column ?? name, term.traits)] as const,
  );
  return { ...plain, primary, fields: new Map(fields) };
}

function pairKeys(left: Term, right: Term): [Term, Term] {
  const kind = commonKind([left, right]);
  const areTyped = kind !== 'text' && [left, right].every(({ traits }) => traits.kind === kind);
  return areTyped ? [left, right] : [exactKey(left), exactKey(right)];
}

function lookUp(
  input: Stream,
  right: Stream,
  keys: Keys,
  relationship: string,
  context: Context,
  pair = pairKeys,
): Stream {
  const { place } = context;
  // Joins come before windows.
  const isLate = [...select(input, keys.leftKey, context).fields.values()].some(({ windowed }) => windowed);
  const left = isLate ? context.step(input) : input;
  const stream = {
    ...left,
    obstacles: [...left.obstacles, ...right.obstacles],
    nodes: [...left.nodes, ...right.nodes],
  };
  const joined = (pairs: readonly [Term, Term][]): Stream => ({
    ...stream,
    joins: [...stream.joins, { source: right.primary, relationship, keys: pairs, place }],
  });
  const plain = keys.leftKey.map((name, index): [Term, Term] => [
    define(name, place, () => fieldOf(left, name)),
    fieldOf(right, keys.rightKey[index] ?? ''),
  ]);
  return attempt(
    place,
    () => joined(plain.map(([leftKey, rightKey]) => pair(leftKey, rightKey))),
    (reason) => withObstacle(joined(plain), reason),
  );
}

export function augment(left: Stream, input: Stream, parameters: ParametersOf<'augment'>, context: Context): Stream {
  const { leftKey, rightKey, relationship, rightSelect, operation } = parameters;
  const selected = select(input, [...rightKey, ...rightSelect], context);
  const isMulti = operation === 'LookupMultiValue';
  const right = joinable(isMulti ? grouped(selected, rightKey, rightSelect, context) : selected, context);
  const stream = isMulti
    ? lookUp(left, right, { leftKey, rightKey: rightKey.map(groupedKey) }, relationship, context, (a, b) => [
        exactKey(a),
        b,
      ])
    : lookUp(left, right, parameters, relationship, context);
  return withFields(
    stream,
    rightSelect.map((name) => [`${relationship}.${name}`, fieldOf(right, name)]),
  );
}

export function update(left: Stream, input: Stream, parameters: ParametersOf<'update'>, context: Context): Stream {
  const { rightKey, updateColumns } = parameters;
  const right = joinable(select(input, [...rightKey, ...Object.values(updateColumns)], context), context);
  const stream = lookUp(left, right, parameters, 'Update', context);
  const match = fieldOf(right, rightKey[0] ?? '');
  const updated = Object.entries(updateColumns).map(([name, from]) => {
    const value = (): Term => {
      const { terms, traits } = alike([fieldOf(stream, name), fieldOf(right, from)]);
      const [old = nothing, fresh = nothing] = terms;
      return formula(traits)`CASE WHEN ${match} IS NULL THEN ${old} ELSE ${fresh} END`;
    };
    return [spelling(stream, name) ?? name, define(name, context.place, value)] as const;
  });
  return withFields(stream, updated);
}
