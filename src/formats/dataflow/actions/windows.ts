import { exactKey, singleValued } from '../expressions/compare.ts';
import { lowerSaql, type SaqlScope } from '../expressions/saql.ts';
import { parseSaql } from '../expressions/syntax.ts';
import { alike, asField, asNumber, asText, commonKind, defaultLiteral, kindOfType } from '../expressions/values.ts';
import type { ParametersOf } from '../nodes.ts';
import { noCounterpart } from '../obstacle.ts';
import { define, fieldOf, type Stream, spelling, withFields } from '../stream.ts';
import { computedTerm, formula, ranks, separated, type Term, text, textLiteral, unknown, windowed } from '../term.ts';
import { obstacleWords } from '../words.ts';
import { type Context, fused } from './context.ts';

type Relative = ParametersOf<'computeRelative'>;
type Order = Pick<Relative, 'partitionBy' | 'orderBy'>;
/** Reads a field for use inside a window. */
type Read = (name: string) => Term;

/** A window can be neither over another window nor after a filter on one. */
function addWindowed(
  input: Stream,
  context: Context,
  name: string,
  lower: (read: Read, rows: Stream) => Term,
  original?: string,
): Stream {
  let isNested = false;
  const value = (rows: Stream): Term => {
    const read: Read = (used) => {
      const term = fieldOf(rows, used);
      isNested ||= term.windowed;
      return term;
    };
    return define(name, context.place, () => lower(read, rows), original);
  };
  const fits = (term: Term): boolean => !isNested && !(term.windowed && input.stage === 'filteredWindows');
  const [stream, term] = fused(input, context, value, fits);
  return { ...withFields(stream, [[name, term]]), stage: term.windowed ? 'windows' : stream.stage };
}

function over({ partitionBy, orderBy }: Order, read: Read): Term {
  const groups = partitionBy.map(read).flatMap((key) => {
    const { kind } = singleValued(key).traits;
    if (kind === 'unknown') return [key, exactKey(key)];
    return [kind === 'text' ? exactKey(key) : key];
  });
  const keys = orderBy.map(
    ({ name, direction }) => formula(unknown)`${read(name)}${direction === 'desc' ? ' DESC' : ''}`,
  );
  const partition = groups.length === 0 ? '' : formula(unknown)`PARTITION BY ${separated(groups, ', ')} `;
  return windowed(formula(unknown)`OVER (${partition}ORDER BY ${separated(keys, ', ')})`);
}

/** `fallback` stands in where there is no such row. */
function inRow(offset: string, value: Term, window: Term, fallback?: Term): Term {
  if (offset === 'first') return formula(value.traits)`FIRST_VALUE(${value}) ${window}`;
  const { terms, traits } = fallback ? alike([value, fallback]) : { terms: [value], traits: value.traits };
  return formula(traits)`${offset === 'previous' ? 'LAG' : 'LEAD'}(${separated(terms, ', 1, ')}) ${window}`;
}

function relativeField(
  { name, expression }: Relative['computedFields'][number],
  order: Order,
  read: Read,
  rows: Stream,
): Term {
  const valueIn = (offset: string, field: string, fallback?: string | null): Term => {
    if (field === name && spelling(rows, name) === undefined) noCounterpart(obstacleWords.ownValue(name));
    if (offset === 'current') return fieldOf(rows, field);
    const value = read(field);
    const given = fallback === 'current()' ? value : defaultLiteral(fallback, commonKind([value]));
    return inRow(offset, value, over(order, read), given);
  };
  const { saqlExpression, sourceField = '', offset = '' } = expression;
  if (!saqlExpression) return valueIn(offset.replace('()', ''), sourceField, expression.default);

  const scope: SaqlScope = {
    field: (used) => fieldOf(rows, used),
    call: (called, [field, ...more]) => {
      if (!/^(current|first|previous|next)$/i.test(called)) return undefined;
      if (field?.kind !== 'field' || more.length > 0) return noCounterpart(obstacleWords.arguments(called));
      return valueIn(called.toLowerCase(), field.name);
    },
  };
  const defaultValue = expression.defaultValue ?? expression.default;
  return asField(lowerSaql(parseSaql(saqlExpression), scope, kindOfType(expression)), { ...expression, defaultValue });
}

export function computeRelative(input: Stream, parameters: Relative, context: Context): Stream {
  return parameters.computedFields.reduce((stream, computed) => {
    const lower = (read: Read, rows: Stream): Term => relativeField(computed, parameters, read, rows);
    return addWindowed(stream, context, computed.name, lower, computed.expression.saqlExpression);
  }, input);
}

/** Salesforce runs this action only where a measure is never null, so a missing value counts as 0. */
export function delta(input: Stream, parameters: ParametersOf<'delta'>, context: Context): Stream {
  const { dimension, epoch, inputMeasure, outputMeasure } = parameters;
  return addWindowed(input, context, outputMeasure, (read) => {
    const measure = asNumber(read(inputMeasure));
    const value = formula(measure.traits)`COALESCE(${measure}, 0)`;
    const window = over({ partitionBy: [dimension], orderBy: [{ name: epoch }] }, read);
    return formula(value.traits, ranks.sum)`${value} - ${inRow('previous', value, window, value)}`;
  });
}

export function flatten(input: Stream, parameters: ParametersOf<'flatten'>, context: Context): Stream {
  const { selfField, parentField, multiField, pathField, includeSelfId } = parameters;
  const ancestors = (read: Read, name: string, separator: string): Term => {
    const [self, parent] = [selfField, parentField].map((field) => asText(singleValued(read(field)))) as [Term, Term];
    const term = windowed(formula(text)`ANCESTORS(${self}, ${parent}, ${textLiteral(separator)})`);
    if (includeSelfId) return term;
    const chain = computedTerm({ name: `${name}_WithSelf`, term });
    return formula(text)`NULLIF(SUBSTRING(${chain}, LEN(${self} + '.') + 1, LEN(${chain} + '.')), '')`;
  };
  const listed = addWindowed(input, context, multiField, (read) => ({
    ...ancestors(read, multiField, ';'),
    traits: { kind: 'text', separator: ';' },
  }));
  return addWindowed(
    listed,
    context,
    pathField,
    (read) => formula(text, ranks.sum)`'\\' + ${ancestors(read, pathField, '\\')}`,
  );
}
