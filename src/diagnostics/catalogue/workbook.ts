import type { Entries } from '../entry.ts';

export const workbookEntries = {
  'workbook-no-mapping': {
    severity: 'error',
    en: [
      'The file holds no mapping: there is no row under the headers Mapping, Description and Load type.',
      'If its mappings have another layout, convert them with "hovedflow import". "hovedflow init" makes a workbook to start from.',
    ],
    da: [
      'Filen indeholder ingen mapping: der er ingen række under overskrifterne Mapping, Beskrivelse og Loadtype.',
      'Har dens mappings en anden opstilling, så konvertér dem med "hovedflow import". "hovedflow init" laver en projektmappe at begynde med.',
    ],
  },
  'workbook-no-overview': {
    severity: 'error',
    en: [
      'The file has sections, but no Main flow to say which mapping they belong to.',
      'Add the headers Mapping, Description and Load type, with a row under them; a mapping lies in one file. Convert another layout with "hovedflow import".',
    ],
    da: [
      'Filen har afsnit, men intet Hovedflow, der siger, hvilken mapping de hører til.',
      'Tilføj overskrifterne Mapping, Beskrivelse og Loadtype med en række under; en mapping ligger i én fil. En anden opstilling konverteres med "hovedflow import".',
    ],
  },
  'workbook-sheet-skipped': {
    severity: 'note',
    en: [
      'The sheet has no header row of a section, and is not read.',
      'That is right for a cover or a log. If it holds mappings in another layout, use "hovedflow import".',
    ],
    da: [
      'Arket har ingen overskriftsrække til et afsnit og læses ikke.',
      'Det er rigtigt for en forside eller en log. Har det mappings i en anden opstilling, så brug "hovedflow import".',
    ],
  },
  'workbook-header-near': {
    severity: 'error',
    en: ['The header "{header}" is close to one of ours.', 'Mend it, or name a column of remarks more clearly.'],
    da: ['Overskriften "{header}" ligner en af vores.', 'Ret den, eller giv en kolonne med noter et tydeligere navn.'],
  },
  'workbook-header-missing': {
    severity: 'error',
    en: [
      '{section} has no column {header}, so its rows are not read.',
      'Add the header, even if its cells stay empty.',
    ],
    da: [
      '{section} mangler kolonnen {header}, så rækkerne læses ikke.',
      'Tilføj overskriften, også hvis cellerne under den er tomme.',
    ],
  },
  'workbook-header-twice': {
    severity: 'error',
    en: ['The section already has the column "{header}".', 'Remove one of them, or give it another header.'],
    da: ['Afsnittet har allerede kolonnen "{header}".', 'Fjern den ene, eller giv den en anden overskrift.'],
  },
  'workbook-header-unclear': {
    severity: 'error',
    en: [
      'It is unclear which table the header "{header}" belongs to.',
      'Move it to the right of its table, or write Source column or Destination column (in a join, Left column or Right column).',
    ],
    da: [
      'Det er uklart, hvilken tabel overskriften "{header}" hører til.',
      'Flyt den til højre for sin tabel, eller skriv Kildekolonne eller Destinationskolonne (i et join Venstre kolonne eller Højre kolonne).',
    ],
  },
  'workbook-header-misplaced': {
    severity: 'error',
    en: ['The column "{header}" has no effect in this section.', 'Move it to {section}, or give it another header.'],
    da: ['Kolonnen "{header}" har ingen virkning i dette afsnit.', 'Flyt den til {section}, eller omdøb den.'],
  },
  'workbook-header-absent': {
    severity: 'error',
    en: [
      'The title {section} is not followed by its header row, so these rows are not read.',
      'Put the headers of the section above them.',
    ],
    da: [
      'Titlen {section} følges ikke af sin overskriftsrække, så disse rækker læses ikke.',
      'Sæt afsnittets overskrifter over dem.',
    ],
  },
  'workbook-no-header': {
    severity: 'warning',
    en: [
      'The cell has no header above it, and is not read.',
      'Give its column a header. In a CSV file, put a cell that holds the separator in double quotes.',
    ],
    da: [
      'Cellen har ingen overskrift over sig og læses ikke.',
      'Giv kolonnen en overskrift. I en CSV-fil skal en celle, der indeholder skilletegnet, stå i anførselstegn.',
    ],
  },
  'workbook-note': {
    severity: 'note',
    en: [
      'The cell stands alone in its row, and is taken for a note.',
      'If it should count, fill in the rest of the row.',
    ],
    da: ['Cellen står alene i sin række og opfattes som en note.', 'Skal den tælle med, så udfyld resten af rækken.'],
  },
  'workbook-date': {
    severity: 'error',
    en: [
      'The cell holds the date or time {text}. Excel makes one of entries such as 1:1 and 1-2.',
      "Format the cell as Text and type it again. In a rule, write a date as CAST('2024-01-31' AS date).",
    ],
    da: [
      'Cellen indeholder datoen eller klokkeslættet {text}. Det gør Excel ved indtastninger som 1:1 og 1-2.',
      "Formatér cellen som Tekst, og skriv den igen. I en regel skrives en dato som CAST('2024-01-31' AS date).",
    ],
  },
  'workbook-no-owner': {
    severity: 'error',
    en: [
      'It is unclear which mapping the rows of {section} belong to.',
      'Fill in a Mapping column, or put the section under a Main flow with one mapping.',
    ],
    da: [
      'Det er uklart, hvilken mapping rækkerne i {section} hører til.',
      'Udfyld en Mapping-kolonne, eller sæt afsnittet under et Hovedflow med én mapping.',
    ],
  },
  'workbook-unknown-mapping': {
    severity: 'error',
    en: ['No Main flow in this file has the mapping {name}.', 'Mend the name, or add the mapping.'],
    da: ['Intet Hovedflow i denne fil har mappingen {name}.', 'Ret navnet, eller tilføj mappingen.'],
  },
  'workbook-second-primary': {
    severity: 'error',
    en: [
      '{name} already has a primary source and destination.',
      'Start a new mapping with its own Main flow, or move the table to Secondary sources.',
    ],
    da: [
      '{name} har allerede en primær kilde og destination.',
      'Begynd en ny mapping med sit eget Hovedflow, eller flyt tabellen til Sekundære kilder.',
    ],
  },
  'workbook-second-fixed-rows': {
    severity: 'error',
    en: ['{name} already has Fixed rows.', 'Put all the rows in one block.'],
    da: ['{name} har allerede Faste rækker.', 'Saml rækkerne i én blok.'],
  },
  'workbook-block-no-owner': {
    severity: 'error',
    en: [
      'It is unclear which mapping this belongs to: its table is not the destination of exactly one in this file.',
      "Put it under the mapping's own Main flow, or name the mapping in a column headed Mapping to the left.",
    ],
    da: [
      'Det er uklart, hvilken mapping dette hører til: tabellen er ikke destination for netop én i denne fil.',
      'Sæt det under mappingens eget Hovedflow, eller skriv mappingen i en kolonne til venstre med overskriften Mapping.',
    ],
  },
  'workbook-no-example': {
    severity: 'error',
    en: ['Given and Expected belong to an example.', 'Put a row with Example and a title above.'],
    da: ['Givet og Forventet hører til et eksempel.', 'Sæt en række med Eksempel og en titel ovenover.'],
  },
  'workbook-block-margin': {
    severity: 'error',
    en: [
      'The cell stands in the column of Example, Given, Expected and Fixed rows, so the rows from here are not read.',
      'Column names and values start one column to the right.',
    ],
    da: [
      'Cellen står i kolonnen til Eksempel, Givet, Forventet og Faste rækker, så rækkerne herfra læses ikke.',
      'Kolonnenavne og værdier begynder én kolonne længere til højre.',
    ],
  },
  'workbook-value-without-column': {
    severity: 'error',
    en: [
      'The value has no column name above it.',
      'Name the column, or remove the value. In a CSV file, put a value that holds the separator in double quotes.',
    ],
    da: [
      'Værdien har intet kolonnenavn over sig.',
      'Navngiv kolonnen, eller fjern værdien. I en CSV-fil skal en værdi, der indeholder skilletegnet, stå i anførselstegn.',
    ],
  },
} as const satisfies Entries;
