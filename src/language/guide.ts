import type { Localized } from './language.ts';

const say = (da: string, en: string): Localized => ({ da, en });

/** The sheets that explain a workbook. */
export const guideWords = {
  steps: [
    say(
      'En mapping beskriver, hvordan én tabel fyldes. Hovedflow laver både dens side og dens SQL-procedure af den.',
      'A mapping describes how one table is filled. Hovedflow makes both its page and its SQL procedure from it.',
    ),
    say(
      'Hold musen over en overskrift for at se, hvad der skal stå under den. Kolonner med lys overskrift kan undværes.',
      'Point at a header to see what goes under it. Columns with a light header can be left out.',
    ),
    say(
      'Ny mapping: kopiér et ark, og ret navnet. Flere rækker: indsæt dem i afsnittet. Nyt afsnit: kopiér dets overskrifter herfra.',
      'A new mapping: copy a sheet and change the name. More rows: insert them in the section. A new section: copy its headers from here.',
    ),
    say(
      'Gem, og kør "hovedflow check" for at finde fejl, "hovedflow test" for at køre eksemplerne eller "hovedflow serve" for at se siderne.',
      'Save, then run "hovedflow check" to find faults, "hovedflow test" to run the examples, or "hovedflow serve" to see the pages.',
    ),
    say('Dette ark og arket om regelsproget læses ikke.', 'This sheet and the one on the rule language are not read.'),
  ],
  sections: {
    overview: say(
      'Begynder en mapping: dens navn, og hvordan den indlæses.',
      'Starts a mapping: its name, and how it loads.',
    ),
    primary: say(
      'Tabellen, der læses, og tabellen, der fyldes.',
      'The table that is read, and the table that is filled.',
    ),
    joins: say(
      'Andre tabeller at slå op i, med en række for hver betingelse.',
      'Other tables to look in, with a row for each condition.',
    ),
    aggregations: say(
      'Summer og antal, med en række for hver beregning og hver kolonne, der grupperes efter.',
      'Sums and counts, with a row for each aggregate and each column to group by.',
    ),
    rules: say('En række for hver kolonne i destinationen.', 'A row for each column of the destination.'),
    checks: say('Betingelser, som hver leveret række skal opfylde.', 'Conditions that every delivered row must meet.'),
    tables: say(
      'Kolonners typer og beskrivelser, fælles for alle mappings.',
      "Columns' types and descriptions, shared by all mappings.",
    ),
  },
  literalRows: say('Eksempler og faste rækker', 'Examples and fixed rows'),
  formulas: say(
    'Regler, filtre og kontroller skrives som udtryk i T-SQL, uden = foran. Decimaltal skrives med punktum.',
    'Rules, filters and checks are T-SQL expressions, with no = in front. Decimals are written with a point.',
  ),
  meaning: say('Betydning', 'Meaning'),
  basicsTitle: say('Grundformer', 'Basics'),
  basics: [
    [
      'Name, [Order date], Customer.Name',
      say('En kolonne. Et navn med mellemrum står i klammer.', 'A column. A name with spaces goes in brackets.'),
    ],
    ["12.5, 'DK', NULL", say('Et tal, en tekst og ingen værdi.', 'A number, a text, and no value.')],
    [
      'a + b, a - b, a * b, a / b, a % b',
      say(
        'Regning. Division af heltal giver et heltal. + sætter også tekster sammen.',
        'Arithmetic. Dividing whole numbers gives a whole number. + also joins texts.',
      ),
    ],
    [
      'a = b, a <> b, a < b, a >= b',
      say(
        'Sammenligning. I tekst tæller store og små bogstaver og mellemrum til sidst ikke.',
        'Comparison. In text, letter case and trailing spaces do not count.',
      ),
    ],
    ['a AND b, a OR b, NOT a', say('Begge, mindst én, og det modsatte.', 'Both, at least one, and the opposite.')],
    [
      "a IN ('DK', 'SE'), a BETWEEN 1 AND 9",
      say(
        'En af værdierne; i intervallet, inklusive grænserne.',
        'One of the values; in the range, both ends included.',
      ),
    ],
    [
      "a LIKE 'DK%'",
      say(
        'Passer til mønstret: % er vilkårlig tekst, _ er ét tegn, [0-9] er et ciffer.',
        'Fits the pattern: % is any text, _ is one character, [0-9] is a digit.',
      ),
    ],
    ['a IS NULL, a IS NOT NULL', say('Værdien mangler; værdien findes.', 'The value is missing; the value is there.')],
    [
      "CASE WHEN a < 18 THEN 'x' ELSE 'y' END",
      say('Resultatet ved den første betingelse, der er opfyldt.', 'The result of the first condition that holds.'),
    ],
    [
      'CAST(a AS int), TRY_CAST(a AS date)',
      say(
        'Værdien som en anden type. Kan det ikke lade sig gøre, fejler CAST, mens TRY_CAST giver NULL.',
        'The value as another type. Where that cannot be done, CAST fails and TRY_CAST gives NULL.',
      ),
    ],
    [
      'CONVERT(date, a, 105), TRY_CONVERT(date, a, 112)',
      say(
        'Det samme med et datoformat: 105 er 31-01-2024, og 112 er 20240131.',
        'The same with a date style: 105 is 31-01-2024, and 112 is 20240131.',
      ),
    ],
  ],
  groups: {
    null: say('Manglende værdier og valg', 'Missing values and choices'),
    text: say('Tekst', 'Text'),
    number: say('Tal', 'Numbers'),
    date: say('Datoer', 'Dates'),
    aggregate: say('Aggregeringer', 'Aggregates'),
    window: say('Vinduer, med OVER (PARTITION BY … ORDER BY …)', 'Windows, with OVER (PARTITION BY … ORDER BY …)'),
    load: say('Indlæsningen', 'The load'),
  },
} as const;

/** The first sheet of an annotated copy. */
export const problemWords = {
  copyOf: (file: string): Localized =>
    say(
      `Dette er en kopi af ${file} uden formler, kommentarer og billeder. Ret i originalen: næste kontrol erstatter kopien.`,
      `This is a copy of ${file} without its formulas, comments and pictures. Mend the original: the next check replaces the copy.`,
    ),
  headers: [
    say('Niveau', 'Level'),
    say('Celle', 'Cell'),
    say('Problem', 'Problem'),
    say('Løsning', 'Fix'),
    say('Kode', 'Code'),
  ],
  severities: { error: say('Fejl', 'Error'), warning: say('Advarsel', 'Warning'), note: say('Bemærk', 'Note') },
} as const;
