import { exactKey } from '../expressions/compare.ts';
import { asText, numberType, textType } from '../expressions/values.ts';
import { refuse } from '../obstacle.ts';
import { define, fieldOf, type Stream } from '../stream.ts';
import { cast, computedTerm, formula, separated, type Term, textLiteral, unknown } from '../term.ts';
import type { Context } from './context.ts';

/** Salesforce's standard fields that end so are text. A custom field ends in __c, and may be anything. */
const textName =
  /(Id|Name|Alias|Category|City|Code|Country|Description|Email|Family|Industry|Label|Origin|Phone|Reason|Source|State|Status|Subject|Title|Type)$/;

/** One row for each key, with the sum of each measure and the list of each dimension's values. */
export function grouped(
  input: Stream,
  keyNames: readonly string[],
  selected: readonly string[],
  context: Context,
): Stream {
  const { place } = context;
  const rows = input.stage === 'rows' ? input : context.step(input);
  const groupBy = keyNames.map((name) => define(`${name}_Key`, place, () => exactKey(fieldOf(rows, name))));
  const values = selected.map((name) => {
    const listed = (): Term => {
      const field = fieldOf(rows, name);
      if (field.traits.kind === 'unknown' && !textName.test(name)) refuse('dataflow-sum-or-list', { name });
      return field.traits.kind === 'number' ? field : asText(field);
    };
    return [name, define(`${name}_Value`, place, listed)] as const;
  });
  // SQL Server wants one order for all the lists of a query, and it keeps them in step with each other.
  const order = separated(
    values.flatMap(([, value]) => (value.traits.kind === 'number' ? [] : [value])),
    ', ',
  );
  const aggregates = values.map(([name, value]) => {
    const separator = value.traits.separator ?? ';';
    const list = formula({ kind: 'text', separator });
    const term =
      value.traits.kind === 'number'
        ? formula({ kind: 'number' })`SUM(${cast(unknown, value, numberType)})`
        : list`STRING_AGG(${cast(unknown, value, textType)}, ${textLiteral(separator)}) WITHIN GROUP (ORDER BY ${order})`;
    return [name, computedTerm({ name: `${name}_All`, term, aggregate: true, place })] as const;
  });
  const keys = groupBy.map((key, index) => [groupedKey(keyNames[index] ?? ''), key] as const);
  return { ...rows, groupBy, fields: new Map([...keys, ...aggregates]), open: [] };
}

/** The field that holds the exact form of a key, which may itself be among those selected. */
export const groupedKey = (name: string): string => `${name} (key)`;
