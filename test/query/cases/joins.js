import { join } from './describe.js';

const tables = {
  Sale: { Id: 'int', ShopNo: 'nvarchar(10)', Amount: 'int' },
  Shop: { No: 'nvarchar(10)', Name: 'nvarchar(20)', Since: 'int' },
};
// biome-ignore format: rows
const given = {
  Sale: [[1, 'a', 10], [2, 'B ', 20], [3, 'x', 30], [4, null, 40]],
  Shop: [['A', 'Århus', 1], ['b', 'Bogense', 1], ['b', 'Ballerup', 2], [null, 'Ingen', 1], ['z', 'Z1', 1], ['z', 'Z2', 1]],
};
const byNo = 'Sale.ShopNo = Shop.No';
const sales = (joins, rest = {}) => ({
  tables,
  given,
  mappings: [{ name: 'M', from: 'Sale', to: 'Out', joins, columns: { Id: '', Name: 'Shop.Name' }, ...rest }],
});

// biome-ignore format: rows
export const joins = {
  'a filter drops the rows for which it is false or unknown': {
    ...sales([], { filter: "ShopNo <> 'X' AND Amount < 99", columns: { Id: '' } }),
    rows: [[1], [2]],
  },
  'an inner join matches without case or trailing spaces, and never on NULL': {
    ...sales([join('Inner join', byNo)]),
    rows: [[1, 'Århus'], [2, 'Ballerup'], [2, 'Bogense']],
  },
  'a left outer join keeps every row, and repeats rows even where nothing is fetched': {
    ...sales([join('Left outer join', byNo)], { columns: { Id: '' } }),
    rows: [[1], [2], [2], [3], [4]],
  },
  'a filter on a joined column applies after the join': {
    ...sales([join('Left outer join', byNo)], { filter: 'Shop.No IS NULL' }),
    rows: [[3, null], [4, null]],
  },
  'a lookup refuses several matches': {
    ...sales([join('Lookup', byNo)]),
    refusal: /lookup in \w+\.Shop by ShopNo finds several matches.*\b1\b/,
  },
  'a lookup accepts doubles that no row asks for, or only a row that the filter drops': {
    ...sales([join('Lookup', byNo)], { filter: 'Id <> 2' }),
    rows: [[1, 'Århus'], [3, null], [4, null]],
  },
  'a lookup does not take two equal rows that ask for several matches': {
    ...sales([join('Lookup', 'Sale.{UPPER(ShopNo)} = Shop.No')]),
    given: { ...given, Sale: [[1, 'a', 1], [1, 'a', 1]] },
    rows: [[1, 'Århus'], [1, 'Århus']],
  },
  'a lookup by a formula refuses several matches': {
    ...sales([join('Lookup', 'Sale.{LEFT(ShopNo, 1)} = Shop.No')]),
    refusal: /several matches/,
  },
  'a lookup with a second condition': {
    ...sales([join('Lookup', byNo), join('Lookup', 'Sale.Id = Shop.Since')]),
    rows: [[1, 'Århus'], [2, 'Ballerup'], [3, null], [4, null]],
  },
  'a lookup against a constant': {
    ...sales([join('Lookup', byNo), join('Lookup', 'Sale.{1} = Shop.Since')]),
    rows: [[1, 'Århus'], [2, 'Bogense'], [3, null], [4, null]],
  },
  'Lookup (første) follows Sortering': {
    ...sales([join('Lookup (første)', byNo, { sorting: 'Since' })]),
    rows: [[1, 'Århus'], [2, 'Bogense'], [3, null], [4, null]],
  },
  'Lookup (første) breaks ties by the values fetched, with NULL lowest': {
    ...sales([join('Lookup (første)', byNo)]),
    given: { ...given, Shop: [['a', 'b', 1], ['a', 'B', 1], ['b', 'x', 1], ['B', null, 1]] },
    rows: [[1, 'B'], [2, null], [3, null], [4, null]],
  },
  'Lookup (første) in a range gives each row its own first, also equal rows': {
    ...sales([join('Lookup (første)', 'Sale.Amount >= Shop.Since', { sorting: 'Since DESC' })]),
    given: { Sale: [[1, 'a', 5], [2, 'a', 15], [2, 'a', 15], [3, 'a', 99]], Shop: [['', 'low', 10], ['', 'high', 20]] },
    rows: [[1, null], [2, 'low'], [2, 'low'], [3, 'high']],
  },
  'joins chain, and one table is joined twice': {
    tables: { Person: { Id: 'int', Name: 'nvarchar(9)', Boss: 'int' } },
    mappings: [{
      name: 'M', from: 'Person', to: 'Out',
      joins: [
        join('Lookup', 'Chief.Boss = Person.Id', { order: '2', alias: 'src' }),
        join('Lookup', 'Person.Boss = Person.Id', { alias: 'Chief' }),
      ],
      columns: { Id: '', Chief: 'Chief.Name', Top: 'src.Name' },
    }],
    given: { Person: [[1, 'Ane', null], [2, 'Bo', 1], [3, 'Cy', 2]] },
    rows: [[1, null, null], [2, 'Ane', null], [3, 'Bo', 'Ane']],
  },
  'virtual columns serve a join on both sides, the filter and the rules': {
    ...sales([join('Lookup (første)', 'Sale.Wanted = Shop.Offered', { sorting: 'Since' })], {
      virtuals: { Wanted: "TRIM(ShopNo) + '!'", Offered: "ISNULL(No, 'x') + '!'", Twice: 'Amount * 2', Both: 'Twice + Since' },
      filter: 'Twice > 20',
      columns: { Id: '', Found: 'Offered', Total: 'Both' },
    }),
    rows: [[2, 'b!', 41], [3, 'x!', 61], [4, 'x!', null]],
  },
  'forty virtual columns that each use the last one three times': {
    ...sales([], {
      virtuals: Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`V${i + 1}`, i ? `V${i} + V${i} - V${i} + 1` : 'Amount + 1'])),
      columns: { Id: '', Last: 'V40' },
    }),
    rows: [[1, 50], [2, 60], [3, 70], [4, 80]],
  },
  'eight chained lookups': {
    tables: { Link: { Id: 'int', Next: 'int' } },
    mappings: [{
      name: 'M', from: 'Link', to: 'Out', filter: 'Link.Id = 0',
      joins: Array.from({ length: 8 }, (_, i) => join('Lookup', `${i ? `L${i}` : 'Link'}.Next = Link.Id`, { order: `${i + 1}`, alias: `L${i + 1}` })),
      columns: { Id: '', Far: 'L8.Id' },
    }],
    given: { Link: Array.from({ length: 10 }, (_, i) => [i, i + 1]) },
    rows: [[0, 8]],
  },
  'columns without types are joined as the text that they are': {
    mappings: [{ name: 'M', from: 'Sale', to: 'Out', joins: [join('Lookup', byNo)], columns: { Id: '', Name: { sourceTable: 'Shop' } } }],
    given: { Sale: [{ Id: '1', ShopNo: 'a ' }, { Id: '2', ShopNo: 'b' }], Shop: [{ No: 'A', Name: 'Århus' }] },
    rows: [['1', 'Århus'], ['2', null]],
  },
};
