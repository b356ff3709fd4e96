import type { Entries } from '../entry.ts';

export const rowEntries = {
  'rows-without-header': {
    severity: 'error',
    en: ['The first row names no known column of {table}.', 'Write the column names above the values.'],
    da: ['Den første række nævner ingen kendt kolonne i {table}.', 'Skriv kolonnenavnene over værdierne.'],
  },
  'value-invalid': {
    severity: 'error',
    en: [
      'The value does not fit the column {name}, which is {type}.',
      'Correct it. Write dates as 2024-12-31 and decimals with a point.',
    ],
    da: [
      'Værdien passer ikke til kolonnen {name}, som er {type}.',
      'Ret den. Skriv datoer som 2024-12-31 og decimaltal med punktum.',
    ],
  },
  'fixed-row-key': {
    severity: 'error',
    en: ['Each fixed row needs a value of its own in {columns}.', 'Fill in a value that no other fixed row has.'],
    da: ['Hver fast række skal have sin egen værdi i {columns}.', 'Udfyld en værdi, som ingen anden fast række har.'],
  },
  'fixed-row-required': {
    severity: 'error',
    en: ['The column {name} is required, and this fixed row gives it no value.', 'Give it one.'],
    da: ['Kolonnen {name} er påkrævet, og den faste række giver den ingen værdi.', 'Giv den en.'],
  },
  'fixed-row-surrogate': {
    severity: 'error',
    en: ["A fixed row's surrogate key must be 0 or negative, since loads hand out 1 and up.", 'Use -1, for example.'],
    da: [
      'En fast rækkes surrogatnøgle skal være 0 eller negativ, da indlæsninger uddeler 1 og opefter.',
      'Brug for eksempel -1.',
    ],
  },
  'given-table-unknown': {
    severity: 'error',
    en: ['The mapping does not read {table}.', 'Give rows for one of: {choices}.'],
    da: ['Mappingen læser ikke {table}.', 'Angiv rækker for en af: {choices}.'],
  },
  'given-twice': {
    severity: 'error',
    en: ['{table} is already given before this Expected.', 'Put its rows in one block.'],
    da: ['{table} er allerede givet før dette Forventet.', 'Saml dens rækker i én blok.'],
  },
  'expected-missing': {
    severity: 'error',
    en: [
      'The example does not end with Expected, so its last rows would never be checked.',
      'Add the rows that you expect.',
    ],
    da: [
      'Eksemplet slutter ikke med Forventet, så de sidste rækker bliver aldrig kontrolleret.',
      'Tilføj de rækker, du forventer.',
    ],
  },
} as const satisfies Entries;
