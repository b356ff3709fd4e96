import type { Localized } from '../../language/language.ts';
import type { Traits } from './term.ts';

export const kindWords: Readonly<Record<Traits['kind'], Localized>> = {
  text: { da: 'tekst', en: 'text' },
  number: { da: 'et tal', en: 'a number' },
  date: { da: 'en dato', en: 'a date' },
  flag: { da: 'et afkrydsningsfelt', en: 'a checkbox' },
  condition: { da: 'en betingelse', en: 'a condition' },
  null: { da: 'null', en: 'null' },
  unknown: { da: 'et felt uden type', en: 'a field without a type' },
};

export const obstacleWords = {
  textOrder: { da: 'Sammenligning af tekst med < eller >', en: 'Comparing text with < or >' },
  nullCompared: {
    da: 'Sammenligning med null, i stedet for is null,',
    en: 'Comparing with null, in place of is null,',
  },
  schema: { da: 'Et schema, der ændrer felter,', en: 'A schema that changes fields' },
  ownValue: (field: string): Localized => ({
    da: `Feltet ${field}, som læser sin egen værdi i en anden række,`,
    en: `The field ${field}, which reads its own value in another row,`,
  }),
  arguments: (name: string): Localized => ({
    da: `${name}() med disse argumenter`,
    en: `${name}() with these arguments`,
  }),
  action: (name: string): Localized => ({ da: `Handlingen ${name}`, en: `The action ${name}` }),
} as const;

/** What the pages say of a mapping and its columns. */
export const pageWords = {
  dataset: (label: string): Localized => ({
    da: `Datasættet ${label} fra et CRM Analytics-dataflow.`,
    en: `The dataset ${label} of a CRM Analytics dataflow.`,
  }),
  nodes: (names: string): Localized => ({ da: `Noder: ${names}.`, en: `Nodes: ${names}.` }),
  waived: {
    da: 'Datasættets rækkesikkerhed er fravalgt: tabellen har alle rækker.',
    en: "The dataset's row-level security is waived: the table has every row.",
  },
  original: (text: string): Localized => ({ da: `Dataflowet skriver: ${text}`, en: `The dataflow says: ${text}` }),
  notCarried: (text: string): Localized => ({
    da: `Reglen mangler sin formel. Dataflowet skriver: ${text}`,
    en: `The rule awaits its formula. The dataflow says: ${text}`,
  }),
  multiValue: (separator: string): Localized => ({
    da: `Feltet har flere værdier, gemt som én tekst med ${separator} imellem.`,
    en: `The field has several values, stored as one text with ${separator} between them.`,
  }),
} as const;
