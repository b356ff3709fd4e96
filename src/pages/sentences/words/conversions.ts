import type { TypeName } from '../../../rules/sql-type.ts';
import type { Templates } from './grammar.ts';

/** `{0}` is the length or the precision, and `{1}` the scale. */
export const typeWords: Templates<
  TypeName | `${'varchar' | 'nvarchar' | 'varbinary'}(max)` | `${'time' | 'datetime2'}(0)`
> = {
  bit: { da: '1 for ja eller 0 for nej', en: '1 for yes or 0 for no' },
  tinyint: { da: 'et heltal fra 0 til 255', en: 'a whole number from 0 to 255' },
  smallint: { da: 'et lille heltal', en: 'a small whole number' },
  int: { da: 'et heltal', en: 'a whole number' },
  bigint: { da: 'et stort heltal', en: 'a large whole number' },
  decimal: {
    da: 'et tal på højst {0} cifre med {1} efter kommaet',
    en: 'a number of at most {0} digits with {1} after the point',
  },
  money: { da: 'et beløb med 4 decimaler', en: 'an amount with 4 decimals' },
  smallmoney: { da: 'et lille beløb med 4 decimaler', en: 'a small amount with 4 decimals' },
  float: { da: 'et kommatal med cirka 15 cifres nøjagtighed', en: 'a number accurate to about 15 digits' },
  real: { da: 'et kommatal med cirka 7 cifres nøjagtighed', en: 'a number accurate to about 7 digits' },
  char: {
    da: 'tekst uden Unicode på præcis {0} tegn',
    en: 'non-Unicode text with a length of exactly {0}',
  },
  varchar: { da: 'tekst uden Unicode på højst {0} tegn', en: 'non-Unicode text with a length of at most {0}' },
  'varchar(max)': { da: 'tekst uden Unicode', en: 'non-Unicode text' },
  nchar: { da: 'tekst på præcis {0} tegn', en: 'text with a length of exactly {0}' },
  nvarchar: { da: 'tekst på højst {0} tegn', en: 'text with a length of at most {0}' },
  'nvarchar(max)': { da: 'tekst', en: 'text' },
  text: { da: 'lang tekst uden Unicode', en: 'long non-Unicode text' },
  ntext: { da: 'lang tekst', en: 'long text' },
  date: { da: 'en dato uden klokkeslæt', en: 'a date without a time' },
  time: { da: 'et klokkeslæt med {1}-cifret sekundbrøk', en: 'a time of day with {1}-digit fractions of a second' },
  'time(0)': { da: 'et klokkeslæt i hele sekunder', en: 'a time of day in whole seconds' },
  'datetime2(0)': { da: 'dato og klokkeslæt i hele sekunder', en: 'a date and time in whole seconds' },
  smalldatetime: { da: 'dato og klokkeslæt i hele minutter', en: 'a date and time in whole minutes' },
  datetime: { da: 'dato og klokkeslæt', en: 'a date and time' },
  datetime2: {
    da: 'dato og klokkeslæt med {1}-cifret sekundbrøk',
    en: 'a date and time with {1}-digit fractions of a second',
  },
  datetimeoffset: {
    da: 'dato og klokkeslæt med tidszone og {1}-cifret sekundbrøk',
    en: 'a date and time with a time zone and {1}-digit fractions of a second',
  },
  binary: { da: 'binære data på præcis {0} byte', en: 'binary data of exactly {0} bytes' },
  varbinary: { da: 'binære data på højst {0} byte', en: 'binary data of at most {0} bytes' },
  'varbinary(max)': { da: 'binære data', en: 'binary data' },
  image: { da: 'lange binære data', en: 'long binary data' },
  rowversion: { da: 'et versionsstempel', en: 'a row version' },
  uniqueidentifier: { da: 'et GUID', en: 'a GUID' },
  xml: { da: 'XML', en: 'XML' },
};

export const conversionWords = {
  strict: { da: 'omdannet til {0}', en: 'converted to {0}' },
  lenient: { da: 'om muligt omdannet til {0}', en: 'converted if possible to {0}' },
  fromFormat: { da: 'læst i formatet {1} og {0}', en: 'read in the format {1} and {0}' },
  inFormat: { da: 'skrevet i formatet {1} og {0}', en: 'written in the format {1} and {0}' },
  readAsNumber: { da: 'læst som tal', en: 'read as a number' },
  readAsWhole: { da: 'læst som heltal', en: 'read as a whole number' },
  readAsMoment: { da: 'læst som tidspunkt', en: 'read as a point in time' },
} as const satisfies Templates;

export const conversionNotes = {
  impossible: {
    da: 'Hvor omdannelsen ikke er mulig, mangler værdien.',
    en: 'Where the conversion is not possible, the value is missing.',
  },
  invalid: {
    da: 'En værdi, der ikke kan omdannes, standser indlæsningen.',
    en: 'A value that cannot be converted stops the load.',
  },
  cutDecimals: {
    da: 'Når et kommatal bliver til heltal, skæres decimalerne af uden afrunding.',
    en: 'When a number with decimals becomes a whole number, they are cut off without rounding.',
  },
  roundedMoney: {
    da: 'Når et beløb bliver til heltal, afrundes det.',
    en: 'When an amount becomes a whole number, it is rounded.',
  },
  roundedDecimals: { da: 'Overskydende decimaler afrundes.', en: 'Surplus decimals are rounded.' },
  cutText: { da: 'En længere tekst klippes af.', en: 'Longer text is cut short.' },
  padded: { da: 'En kortere tekst fyldes op med mellemrum.', en: 'Shorter text is padded with spaces.' },
  emptyIsZero: { da: 'Tom tekst bliver til 0.', en: 'Empty text becomes 0.' },
  emptyIs1900: { da: 'Tom tekst bliver til 1. januar 1900.', en: 'Empty text becomes 1 January 1900.' },
  nonZeroIsOne: { da: 'Alle andre tal end 0 bliver til 1.', en: 'Every number but 0 becomes 1.' },
} as const satisfies Templates;
