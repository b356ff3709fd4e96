import type { Entries } from '../entry.ts';

export const warehouseEntries = {
  'mapping-cycle': {
    severity: 'error',
    en: ['The mappings read one another in a circle: {cycle}.', 'Break the circle.'],
    da: ['Mappingerne læser hinanden i ring: {cycle}.', 'Bryd cirklen.'],
  },
  'destination-shared': {
    severity: 'error',
    en: [
      "{table} is also loaded by {other}, and one load would remove the other's rows.",
      'Make all of them Delta Load or Append, give each its own constant Slice, or unite them in a step.',
    ],
    da: [
      '{table} indlæses også af {other}, og den ene indlæsning ville fjerne den andens rækker.',
      'Gør dem alle til Delta Load eller Append, giv hver sit faste Udsnit, eller saml dem i et mellemtrin.',
    ],
  },
  'destination-disagrees': {
    severity: 'error',
    en: ['{table} is also filled by {other}, with another {what}.', 'Make the mappings agree.'],
    da: ['{table} udfyldes også af {other}, med en anden {what}.', 'Få mappingerne til at stemme overens.'],
  },
  'destination-only-draft': {
    severity: 'warning',
    en: [
      '{table} is filled only by a draft, so the deployment does not create it.',
      'Finish {other}, or see that the table exists.',
    ],
    da: [
      '{table} udfyldes kun af en kladde, så udrulningen opretter den ikke.',
      'Gør {other} færdig, eller sørg for, at tabellen findes.',
    ],
  },
  'layer-disagrees': {
    severity: 'warning',
    en: ['{table} is in the layer {layer} here and in {otherLayer} at {other}.', 'Use one layer for a table.'],
    da: ['{table} ligger i laget {layer} her og i {otherLayer} i {other}.', 'Brug ét lag til en tabel.'],
  },
  'table-ambiguous': {
    severity: 'error',
    en: [
      '{table} may mean more than one table: {choices}.',
      'Write its whole name, or its layer where the row has one.',
    ],
    da: ['{table} kan betyde flere tabeller: {choices}.', 'Skriv hele navnet, eller laget, hvis rækken har et.'],
  },
  'sensitive-unused': {
    severity: 'error',
    en: [
      '{name} is sensitive, but no mapping uses it. They use {other}, whose values would be shown.',
      'Correct the name, or declare {other} under Tables too.',
    ],
    da: [
      '{name} er følsom, men ingen mapping bruger den. De bruger {other}, hvis værdier ville blive vist.',
      'Ret navnet, eller erklær også {other} under Tabeller.',
    ],
  },
  'required-never-filled': {
    severity: 'error',
    en: ['The column {name} of {table} is required, and this mapping does not fill it.', 'Add a rule for it.'],
    da: ['Kolonnen {name} i {table} er påkrævet, og mappingen udfylder den ikke.', 'Tilføj en regel for den.'],
  },
  'previous-name-in-use': {
    severity: 'error',
    en: [
      'The previous name {name} is still the name, or the previous name, of another column of {table}.',
      'Rename in two releases.',
    ],
    da: [
      'Det tidligere navn {name} er stadig navn eller tidligere navn på en anden kolonne i {table}.',
      'Omdøb over to udgivelser.',
    ],
  },
} as const satisfies Entries;
