import { csv, fieldHeaders, fieldRows } from './flows.js';

const op = (Type, more) => ({ Type, ...more });
const text = 'nvarchar(40)';

export const customerTypes = {
  'dbo.Customer': {
    No: text,
    First: text,
    Last: text,
    Land: text,
    Phone: text,
    Kind: text,
    Born: text,
    Net: 'decimal(9,2)',
    Rank: 'int',
  },
  'dbo.Country': { Code: text, Last: text },
};

/** Every operation, in an upsert and in an append. */
// biome-ignore format: tables of data
export const customerTable = csv([
  fieldHeaders,
  ...fieldRows('Customers', 'Customer', 'Contact', ['Number'], [
    ['No', 'Number', [op('Trim')]],
    ['_Full', 'Name', [op('Concat', { Fields: ['First', 'Last'], Separator: ' ' })]],
    ['_Full', 'Login', undefined, [op('Lower'), op('Replace', { From: ' ', To: '.' })]],
    ['Land', 'Country', [op('Trim'), op('Upper'), op('DefaultValue', { Value: 'DK' })]],
    ['Land', 'CountryName', [op('Trim'), op('DefaultValue', { Value: 'DK' })], [op('Lookup', { Table: 'Country', Match: 'Code', Return: 'Last' }), op('Upper')]],
    ['Phone', 'Area', [op('Replace', { From: '-', To: '' })], [op('Substring', { Start: 2, Length: 3 })]],
    ['Kind', 'Kind', [op('Map', { Values: { p: 'Private', e: "Firm's" }, Default: 'Other' })]],
    ['Kind', 'Kept', [op('Map', { Values: { p: 1 } })]],
    ['Born', 'Born', [op('Convert', { To: 'date' })], [op('Convert', { To: 'nvarchar(10)', Style: 104 })]],
    ['Net', 'Gross', [op('Convert', { To: 'decimal(9,2)' }), op('Expression', { Value: '_ + 10 -- fee' })], [op('Expression', { Value: '_ * 2' })]],
    ['Rank', 'Rank', [op('DefaultValue', { Value: '9' })]],
    ['', 'Origin', [op('DefaultValue', { Value: 'CRM' })]],
  ]),
  ...fieldRows('Visits', 'Customer', 'Visit', undefined, [['First', 'Who', [op('Concat', { Fields: ['Kind'], Separator: '/' })]]]),
]);

// biome-ignore format: tables of data
export const [ida, bo] = [
  { No: ' 1', First: 'Ida', Last: 'Ørum', Land: ' se', Phone: '1-2-3-4-5', Kind: 'P', Born: '1990-04-03', Net: 1.5, Rank: 0 },
  { No: '2', First: 'Bo', Last: null, Land: ' ', Phone: null, Kind: 'x', Born: null, Net: null, Rank: null },
];

// biome-ignore format: tables of data
export const [idaLoaded, boLoaded] = [
  { Number: '1', Name: 'Ida Ørum', Login: 'ida.ørum', Country: 'SE', CountryName: 'SVERIGE', Area: '234', Kind: 'Private', Kept: '1', Born: '03.04.1990', Gross: 23, Rank: '0', Origin: 'CRM' },
  { Number: '2', Name: 'Bo', Login: 'bo', Country: 'DK', CountryName: 'DANMARK', Area: null, Kind: 'Other', Kept: 'x', Born: null, Gross: null, Rank: '9', Origin: 'CRM' },
];
