import { groupBy } from './describe.js';

const tables = { Sale: { Id: 'int', Town: 'nvarchar(10)', Day: 'date', Amount: 'decimal(9,2)' } };
// biome-ignore format: rows
const given = {
  Sale: [
    [1, 'Ribe', '2023-05-01', 10], [2, 'ribe', '2024-01-01', 20.5], [3, 'Ribe', '2024-02-01', null],
    [4, 'Køge', '2024-03-01', 5], [5, null, '2024-04-01', 1], [6, null, '2024-05-01', 2],
  ],
};
const sales = (rest) => ({ tables, given, mappings: [{ name: 'M', from: 'Sale', to: 'Out', ...rest }] });
const total = { column: 'Total', expression: 'SUM(#Sale.Amount#)' };

const tree = (rest, Unit) => ({
  tables: { Unit: { Id: 'nvarchar(9)', Parent: 'nvarchar(9)' } },
  mappings: [{ name: 'M', from: 'Unit', to: 'Out', columns: { Id: '', Path: "ANCESTORS(Id, Parent, '/')" }, ...rest }],
  given: { Unit },
});

// biome-ignore format: rows
export const groups = {
  'groups ignore letter case, keep one real spelling, and gather NULLs': {
    ...sales({ aggregations: [total, ...groupBy('Town')], columns: { Town: '', Sum: 'Total', Rows: 'COUNT(*)', Filled: 'COUNT(Amount)' } }),
    rows: [[null, 3, 2, 2], ['Køge', 5, 1, 1], ['Ribe', 30.5, 3, 2]],
  },
  'one group of no rows is one row': {
    ...sales({ filter: 'Id > 99', aggregations: [total], columns: { Rows: 'COUNT(*)', Sum: 'Total' } }),
    rows: [[0, null]],
  },
  'a filter applies before and after the grouping, term by term': {
    ...sales({ filter: 'Id > 1 AND Total > 4', aggregations: [total, ...groupBy('Town')], columns: { Town: 'UPPER(Town)', Sum: 'Total' } }),
    rows: [['KØGE', 5], ['RIBE', 20.5]],
  },
  'rows are grouped by virtual columns, also a constant one': {
    ...sales({
      virtuals: { Year: 'YEAR(Day)', Kind: "'all'", Mean: 'Total / COUNT(Amount)' },
      filter: 'Mean < 9',
      aggregations: [total, ...groupBy('Year', 'Kind')],
      columns: { Next: 'Year + 1', Label: 'Kind', Average: 'Mean' },
    }),
    rows: [[2025, 'all', 7.125]],
  },
  'grouping alone removes doubles, and an untyped column keeps its spelling': {
    mappings: [{ name: 'M', from: 'Sale', to: 'Out', aggregations: groupBy('Town'), columns: { Town: '' } }],
    given: { Sale: [{ Town: 'Ribe' }, { Town: 'Ribe' }, { Town: 'Køge' }] },
    rows: [['Køge'], ['Ribe']],
  },
  'windows see the filtered rows': {
    ...sales({
      filter: 'Id BETWEEN 2 AND 4',
      columns: { Id: '', Before: 'LAG(Id) OVER (PARTITION BY Town ORDER BY Day)', Running: 'SUM(Amount) OVER (ORDER BY Id)' },
    }),
    rows: [[2, null, 20.5], [3, 2, 20.5], [4, null, 25.5]],
  },
  'a filter on a window applies last, so other windows see the rows that it removes': {
    ...sales({
      virtuals: { Place: 'ROW_NUMBER() OVER (PARTITION BY Town ORDER BY Day DESC)' },
      filter: 'Place = 1 AND Town IS NOT NULL',
      columns: { Id: '', Visits: 'COUNT(*) OVER (PARTITION BY Town)' },
    }),
    rows: [[3, 3], [4, 1]],
  },
  'a window over a window, over groups': {
    ...sales({
      virtuals: { Place: 'RANK() OVER (ORDER BY Total DESC)' },
      aggregations: [total, ...groupBy('Town')],
      columns: { No: 'Place', Town: '', Above: 'LAG(Total) OVER (ORDER BY Place)' },
    }),
    rows: [[1, 'Ribe', null], [2, 'Køge', 30.5], [3, null, 5]],
  },
  'ANCESTORS gives the path from each key up, and a missing parent ends it': {
    ...tree({}, [['a', null], ['b', 'A'], ['c', 'b'], ['c', 'b'], ['d', 'lost'], [null, 'a']]),
    rows: [[null, null], ['a', 'a'], ['b', 'b/a'], ['c', 'c/b/a'], ['c', 'c/b/a'], ['d', 'd']],
  },
  'ANCESTORS climbs past 100 levels': {
    ...tree(
      { virtuals: { Path: "ANCESTORS(Id, Parent, '/')" }, filter: "Path LIKE '249/%'", columns: { Length: 'LEN(Path)' } },
      Array.from({ length: 150 }, (_, i) => [100 + i, 99 + i]),
    ),
    rows: [[150 * 4 - 1]],
  },
  'ANCESTORS refuses a cycle': { ...tree({}, [['a', null], ['b', 'c'], ['c', 'b'], ['d', 'c']]), refusal: /cycle.*\b3\b/ },
  'ANCESTORS refuses two parents': { ...tree({}, [['a', null], ['b', null], ['c', 'a'], ['c', 'b']]), refusal: /several parents/ },
};
