import { join } from './describe.js';

const tables = {
  Raw: { No: 'int', Name: 'nvarchar(9)', Changed: 'date' },
  Sale: { Id: 'int', No: 'int', Day: 'date', Version: 'bigint' },
};
const dimension = {
  name: 'Dim',
  history: 'Ja',
  from: 'Raw',
  to: 'Dim',
  columns: { Sk: { role: 'Surrogatnøgle' }, No: { role: 'Nøgle' }, Name: '', Changed: { role: 'GyldigFra' } },
};
const version = (Sk, No, Name, from, to) => ({ Sk, No, Name, Changed: from, SYS_ValidFrom: from, SYS_ValidTo: to });
// biome-ignore format: rows
const sold = [
  [1, 1, '1999-01-01', 1], [2, 1, '2024-05-31', 1], [3, 1, '2024-06-01', 2], [4, 2, '2024-02-01', 3], [5, 2, '2024-03-01', 9],
];
const byNo = 'Sale.No = Dim.No';
const asOf = (type) =>
  [byNo, 'Sale.Day >= Dim.SYS_ValidFrom', 'Sale.Day < Dim.SYS_ValidTo'].map((on) => join(type, on));
// biome-ignore format: rows
const named = [[1, 'old'], [2, 'old'], [3, 'new'], [4, 'gone'], [5, null]];

/** `openEnd` is how the settings end a current version. */
export function history(openEnd) {
  const versions = [
    version(1, 1, 'old', '2024-01-01', '2024-06-01'),
    version(2, 1, 'new', '2024-06-01', openEnd),
    version(3, 2, 'gone', '2024-01-01', '2024-03-01'),
  ];
  const reading = (rest) => ({
    tables,
    given: { Dim: versions, Sale: sold },
    mappings: [dimension, { name: 'M', from: 'Sale', to: 'Out', columns: { Id: '', Name: 'Dim.Name' }, ...rest }],
  });
  const primary = (filter) => reading({ from: 'Dim', filter, columns: { Name: '' } });

  // biome-ignore format: rows
  return {
    'a primary source with history gives its current rows': { ...primary(''), rows: [['new']] },
    'a filter on validity sees the versions of that time': {
      ...primary("'2024-02-01' BETWEEN SYS_ValidFrom AND SYS_ValidTo"),
      rows: [['gone'], ['old']],
    },
    'IS NULL finds the current version whatever the open end': { ...primary('SYS_ValidTo IS NULL'), rows: [['new']] },
    'a join to a table with history does not double the rows': {
      ...reading({ joins: [join('Left outer join', byNo)] }),
      rows: [[1, 'new'], [2, 'new'], [3, 'new'], [4, null], [5, null]],
    },
    "a fact dated before its dimension's first load finds the first version": { ...reading({ joins: asOf('Lookup') }), rows: named },
    'an inner join by date finds one version for each row': { ...reading({ joins: asOf('Inner join') }), rows: named.slice(0, 4) },
    'validity stays open inside a formula or a virtual column': {
      ...reading({
        virtuals: { LastDay: 'DATEADD(day, -1, SYS_ValidTo)' },
        joins: [byNo, 'Sale.Day >= Dim.{CAST(SYS_ValidFrom AS date)}', 'Sale.Day <= Dim.LastDay'].map((on) => join('Lookup', on)),
      }),
      rows: named,
    },
    'a row without a match has no open end': {
      ...reading({ joins: [join('Lookup', 'Sale.Version = Dim.Sk')], filter: "SYS_ValidTo > '2030-01-01'" }),
      rows: [[3, 'new']],
    },
    'a join on the surrogate key sees closed versions': {
      ...reading({ joins: [join('Lookup', 'Sale.Version = Dim.Sk')] }),
      rows: named,
    },
    'a rule gets the stored start, not the widened one': {
      ...reading({ joins: asOf('Lookup'), filter: 'Id = 1', columns: { Id: '', Since: 'Dim.SYS_ValidFrom' } }),
      rows: [[1, '2024-01-01']],
    },
    "a lookup by another source's validity": {
      ...reading({ from: 'Dim', joins: [join('Lookup', 'Dim.No = Sale.No'), join('Lookup', 'Dim.SYS_ValidFrom > Sale.Day'), join('Lookup', 'Dim.{2} = Sale.Id')], columns: { Sk: '', Id: 'Sale.Id' } }),
      rows: [[1, null], [2, 2], [3, null]],
    },
    'a lookup with only a start refuses the overlap': { ...reading({ joins: asOf('Lookup').slice(0, 2) }), refusal: /several matches/ },
  };
}
