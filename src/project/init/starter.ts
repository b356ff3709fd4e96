import { type DataBlock, type Field, makeMapping, makeRow, type Spec } from '../../formats/spec.ts';
import { answers, directRule, loadTypes, roles } from '../../language/keywords.ts';
import type { Language } from '../../language/language.ts';

const words = {
  da: {
    file: 'kunder.xlsx',
    table: 'Kunde',
    number: 'KundeNr',
    name: 'Navn',
    country: 'Land',
    description: 'Kunderne fra kildesystemet, med pæne navne og landekoder.',
    countryRule: 'Kunder uden land er danske.',
    example: 'Navne renses, og landekoden får en standardværdi',
  },
  en: {
    file: 'customers.xlsx',
    table: 'Customer',
    number: 'CustomerNo',
    name: 'Name',
    country: 'Country',
    description: 'The customers of the source system, with tidy names and country codes.',
    countryRule: 'Customers with no country are Danish.',
    example: 'Names are tidied, and the country gets a default',
  },
} as const;

export const starterFile = (language: Language): string => words[language].file;

/** One mapping that shows the three kinds of rule, with an example that passes. */
export function starterSpec(language: Language): Spec {
  const { file, table, number, name, country, description, countryRule, example } = words[language];
  const place = { file };
  const field = (text: string): Field => ({ text, place });
  const source = { sourceLayer: 'SOURCE', sourceTable: `dbo.SOURCE_${table}` };
  const destination = { destinationLayer: 'DSA', destinationTable: `dbo.DSA_${table}` };
  const rule = (column: string, values: Record<string, string>) =>
    makeRow('rules', place, { ...source, ...destination, sourceColumn: column, destinationColumn: column, ...values });
  const declared = (column: string, dataType: string, required = '') =>
    makeRow('tables', place, { layer: source.sourceLayer, table: source.sourceTable, column, dataType, required });
  const block = (of: string, ...rows: string[][]): DataBlock => ({
    table: field(of),
    columns: [number, name, country].map(field),
    rows: rows.map((cells) => cells.map(field)),
  });

  const overview = { name: `DSA_${table}`, description, loadType: loadTypes.spell('full', language) };
  const given = block(source.sourceTable, ['1', "'  Anna Berg '", 'se'], ['2', 'Søren Ørum', '']);
  const expected = block(destination.destinationTable, ['1', 'Anna Berg', 'SE'], ['2', 'Søren Ørum', 'DK']);
  const mapping = makeMapping(makeRow('overview', place, overview), {
    primary: makeRow('primary', place, { ...source, ...destination }),
    rules: [
      rule(number, { rule: directRule.spell('direct', language), role: roles.spell('key', language) }),
      rule(name, { rule: `TRIM(${name})` }),
      rule(country, { rule: countryRule, expression: `COALESCE(UPPER(${country}), 'DK')` }),
    ],
    examples: [
      {
        title: field(example),
        blocks: [
          { kind: 'given', ...given },
          { kind: 'expected', ...expected },
        ],
      },
    ],
  });
  const tables = [
    declared(number, 'int', answers.spell('yes', language)),
    declared(name, 'nvarchar(100)'),
    declared(country, 'nvarchar(2)'),
  ];
  return { mappings: [mapping], tables };
}
