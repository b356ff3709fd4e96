import type { Place } from '../../../diagnostics/place.ts';
import { conditionsAsSoql, lowerSoql } from '../expressions/soql.ts';
import { parseSoql, type Soql } from '../expressions/syntax.ts';
import { asField } from '../expressions/values.ts';
import type { ParametersOf } from '../nodes.ts';
import { define, reading, type Stream } from '../stream.ts';
import { ensureColumn } from '../tables.ts';
import { columnTerm, type Table, type Term, type Traits } from '../term.ts';
import { conditionOf } from './filter.ts';

type DigestField = ParametersOf<'digest'>['fields'][number];

/** Salesforce's standard fields that end so are dates. */
const dateName = /(Date|DateTime|Modstamp)$/;

function traitsOf(field: DigestField, declared: Traits): Traits {
  if (field.isMultiValue) return { ...declared, separator: field.multiValueSeparator || ';' };
  const hasCalendar = (field.fiscalMonthOffset ?? field.firstDayOfWeek) !== undefined;
  const isDate = field.type === 'Date' || hasCalendar || dateName.test(field.name);
  return isDate && declared.kind === 'unknown' ? { kind: 'date', undeclared: true } : declared;
}

export function digest(table: Table, parameters: ParametersOf<'digest'>, place: Place): Stream {
  const stream = reading(table);
  const column = (name: string): Term => {
    const found = ensureColumn(table, name);
    return columnTerm(stream.primary, found.name, found.traits);
  };
  const fields = parameters.fields.map((field) => {
    const term = column(field.name);
    const value = (): Term => asField({ ...term, traits: traitsOf(field, term.traits) }, field);
    return [field.name, define(field.name, place, value)] as const;
  });

  const { filterConditions, complexFilterConditions, passthroughFilter } = parameters;
  const test = (original: string, read: () => Soql): Term =>
    conditionOf(original, place, () => lowerSoql(read(), column));
  const filters = [complexFilterConditions, passthroughFilter].flatMap((soql) =>
    soql?.trim() ? [test(soql, () => parseSoql(soql))] : [],
  );
  if (filterConditions?.length) {
    filters.push(test(JSON.stringify(filterConditions), () => conditionsAsSoql(filterConditions)));
  }
  return { ...stream, fields: new Map(fields), filters };
}
