import { modelOf } from '../../support/spec.js';
import { groups } from './groups.js';
import { history } from './history.js';
import { joins } from './joins.js';
import { steps } from './steps.js';

/** Many cases in one model, which is deployed once. Each case has its own schema and mapping names. */
function suite(prefix, cases, settings) {
  const list = Object.entries(cases).map(([title, given], i) => ({ title, schema: `${prefix}${i}`, ...given }));
  const description = { tables: {}, mappings: [] };
  for (const { schema, tables = {}, mappings } of list) {
    for (const [name, columns] of Object.entries(tables)) description.tables[`${schema}.${name}`] = columns;
    for (const { name, from, to, joins = [], ...rest } of mappings) {
      description.mappings.push({
        ...rest,
        name: `${schema}_${name}`,
        from: `${schema}.${from}`,
        to: `${schema}.${to}`,
        joins: joins.map((row) => ({ ...row, rightTable: `${schema}.${row.rightTable}` })),
      });
    }
  }
  return { cases: list, model: modelOf(description, settings) };
}

export const suites = {
  queries: suite('q', { ...joins, ...history(null), ...groups, ...steps }),
  'with 9999-12-31 as the open end': suite('h', history('9999-12-31'), { history: { openEnd: '9999-12-31' } }),
};
