import { nameKey } from '../../../language/text.ts';
import { singleValued } from '../expressions/compare.ts';
import { lowerSaql } from '../expressions/saql.ts';
import { parseSaql } from '../expressions/syntax.ts';
import { asField, asText, kindOfType, withDefault } from '../expressions/values.ts';
import type { ParametersOf } from '../nodes.ts';
import { define, fieldOf, type Stream, spelling, withFields } from '../stream.ts';
import { formula, integer, type Term } from '../term.ts';
import { type Context, fused } from './context.ts';

/** The stream with just these fields. */
export function select(stream: Stream, names: readonly string[], { place }: Context): Stream {
  const fields = names.map((name) => [name, define(name, place, () => fieldOf(stream, name))] as const);
  return { ...stream, fields: new Map(fields), open: [] };
}

export function sliceDataset(stream: Stream, { mode, fields }: ParametersOf<'sliceDataset'>, context: Context): Stream {
  if (mode === 'select') return select(stream, fields, context);
  const gone = new Set(fields.map((name) => spelling(stream, name)));
  const kept = [...stream.fields].filter(([name]) => !gone.has(name));
  return { ...stream, fields: new Map(kept), dropped: [...stream.dropped, ...fields.map(nameKey)] };
}

export function computeExpression(
  input: Stream,
  parameters: ParametersOf<'computeExpression'>,
  context: Context,
): Stream {
  let stream = input;
  for (const computed of parameters.computedFields) {
    const { name, saqlExpression } = computed;
    const kind = kindOfType(computed);
    const value = (rows: Stream): Term =>
      asField(lowerSaql(parseSaql(saqlExpression), { field: (used) => fieldOf(rows, used) }, kind), computed);
    const [rows, term] = fused(stream, context, (rows) =>
      define(name, context.place, () => value(rows), saqlExpression, { kind: kind ?? 'unknown' }),
    );
    stream = withFields(rows, [[name, term]]);
  }
  const names = parameters.computedFields.map(({ name }) => name);
  return parameters.mergeWithSource === false ? select(stream, names, context) : stream;
}

export function dim2mea(input: Stream, parameters: ParametersOf<'dim2mea'>, context: Context): Stream {
  const { dimension, measure, measureDefault } = parameters;
  const value = (rows: Stream): Term => {
    const written = asText(singleValued(fieldOf(rows, dimension)));
    const rounded = formula(integer)`TRY_CAST(ROUND(TRY_CAST(${written} AS decimal(28,8)), 0) AS bigint)`;
    return withDefault(rounded, measureDefault);
  };
  const [stream, term] = fused(input, context, (rows) => define(measure, context.place, () => value(rows)));
  return withFields(stream, [[measure, term]]);
}
