import type { Entries } from '../entry.ts';

export const importEntries = {
  'import-no-table': {
    severity: 'error',
    da: [
      'Filen har ingen tabel, hvor hver række parrer en kildekolonne med en destinationskolonne. Tegninger og pile kan ikke læses.',
      'Giv tabellen overskrifter som Kildekolonne og Destinationskolonne, eller udpeg kolonnerne med --profile.',
    ],
    en: [
      'The file has no table in which each row pairs a source column with a target column. Drawings and arrows cannot be read.',
      'Give the table headers such as Source column and Target column, or point out the columns with --profile.',
    ],
  },
  'import-sides-unclear': {
    severity: 'error',
    da: [
      'Overskrifterne siger ikke, hvilken side der er kilde, og hvilken der er destination.',
      'Den gemte profil sætter kilden til venstre. Ret den, hvis det er forkert, sæt "confirmed" til true, og kør igen.',
    ],
    en: [
      'The headers do not say which side is the source and which is the target.',
      'The saved profile has the source on the left. Correct it if that is wrong, set "confirmed" to true, and run again.',
    ],
  },
  'import-unpaired': {
    severity: 'error',
    da: [
      'Kilde og destination er to lister ved siden af hinanden: de samme navne står i begge, men ikke på samme række.',
      'Sæt hver kildekolonne på samme række som sin destination. Hører rækkerne alligevel sammen, så sæt "confirmed" til true i profilen.',
    ],
    en: [
      'Source and target are two lists side by side: the same names stand in both, but not on the same rows.',
      'Put each source column on the row of its target. If the rows do correspond, set "confirmed" to true in the profile.',
    ],
  },
  'import-empty': {
    severity: 'error',
    da: ['Der er ingen mappings eller tabeller at importere.', 'Kontrollér, at der står rækker under overskrifterne.'],
    en: ['There are no mappings or tables to import.', 'Check that there are rows under the headers.'],
  },
  'import-profile': {
    severity: 'error',
    da: ['Profilen kan ikke læses: {fault}.', 'Ret den, eller slet den for at få et nyt forslag.'],
    en: ['The profile cannot be read: {fault}.', 'Correct it, or delete it to get a new proposal.'],
  },
  'import-unconfirmed': {
    severity: 'error',
    da: ['Profilen er et usikkert forslag, som ikke er bekræftet.', 'Gennemgå den, og sæt "confirmed" til true.'],
    en: [
      'The profile is an uncertain proposal that has not been confirmed.',
      'Go through it, and set "confirmed" to true.',
    ],
  },
  'import-row-open': {
    severity: 'warning',
    da: [
      '{name} er en kladde: rækken siger mere end sin regel, fx et filter, en standardværdi eller flere kolonner.',
      'Skriv det som en formel, et filter eller et join. Teksten står under Bemærkning.',
    ],
    en: [
      '{name} is a draft: the row says more than its rule does, such as a filter, a default value or several columns.',
      'Write it as a formula, a filter or a join. The text is under Remark.',
    ],
  },
  'import-header-moved': {
    severity: 'error',
    da: ['Profilen venter overskriften "{header}" her.', 'Ret profilen, eller slet den for at få et nyt forslag.'],
    en: ['The profile expects the header "{header}" here.', 'Correct the profile, or delete it to get a new proposal.'],
  },
  'import-sheet-missing': {
    severity: 'error',
    da: ['Profilen nævner arket "{sheet}", som ikke findes.', 'Ret profilen, eller slet den for at få et nyt forslag.'],
    en: [
      'The profile names the sheet "{sheet}", which is not there.',
      'Correct the profile, or delete it to get a new proposal.',
    ],
  },
  'import-extra-cells': {
    severity: 'error',
    da: ['Rækken har flere celler end tabellens overskrift.', 'Skriv \\| for en lodret streg inde i en celle.'],
    en: ["The row has more cells than the table's header.", 'Write \\| for a bar inside a cell.'],
  },
  'import-file-unused': {
    severity: 'warning',
    da: ['Ikke brugt: filen har intet Hovedflow.', 'Har den mappings i et andet layout, så importér den for sig.'],
    en: ['Not used: the file has no Main flow.', 'If it has mappings in another layout, import it on its own.'],
  },
  'import-sheet-unused': {
    severity: 'note',
    da: ['Ikke brugt: her er ingen tabel med mappings.', 'Flyt selv det over, der skal med.'],
    en: ['Not used: there is no table of mappings here.', 'Copy over what you need of it.'],
  },
  'import-columns-unused': {
    severity: 'note',
    da: ['Ikke brugt: kolonne {columns}.', 'Giv dem en rolle i profilen, eller nævn dem under "notes".'],
    en: ['Not used: column {columns}.', 'Give them a part in the profile, or list them under "notes".'],
  },
  'import-titles-unused': {
    severity: 'note',
    da: ['Ikke brugt: rækkerne uden for tabellerne ({rows}).', 'Læs dem, og flyt selv det over, der skal med.'],
    en: ['Not used: the rows outside the tables ({rows}).', 'Read them, and copy over what you need.'],
  },
  'import-rows-unused': {
    severity: 'warning',
    da: [
      'Ikke brugt: række {rows}, som er overstreget eller ikke nævner en kolonne.',
      'Står der et filter eller en regel, så skriv det ind. Tabellens mappings er kladder indtil da.',
    ],
    en: [
      'Not used: row {rows}, struck through or naming no column.',
      "If there is a filter or a rule in them, write it in. The table's mappings are drafts until then.",
    ],
  },
  'import-types-unused': {
    severity: 'note',
    da: [
      'Ikke brugt: typerne {types}, som mangler en størrelse eller ikke findes i SQL Server.',
      'Skriv typerne i Tabeller.',
    ],
    en: ['Not used: the types {types}, which lack a size or are not SQL Server types.', 'Write the types in Tables.'],
  },
  'import-type-conflict': {
    severity: 'warning',
    da: ['{column} er {type} her, men {kept} et andet sted. {kept} er brugt.', 'Kontrollér typen i Tabeller.'],
    en: ['{column} is {type} here, but {kept} elsewhere. {kept} was used.', 'Check the type in Tables.'],
  },
  'import-source-unknown': {
    severity: 'warning',
    da: [
      'Der står ingen kildetabel for {names}. De er kladder med en pladsholder som {table}.',
      'Skriv hver tabel som "sourceTable" i profilen.',
    ],
    en: [
      'No source table is named for {names}. They are drafts, with a stand-in such as {table}.',
      'Write each table as "sourceTable" in the profile.',
    ],
  },
} as const satisfies Entries;
