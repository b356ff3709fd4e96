import type { Entries } from '../entry.ts';

export const rulesEntries = {
  'rule-too-long': {
    severity: 'error',
    en: [
      'The formula has {length} characters, and the limit is {limit}.',
      'Split it into virtual columns, or move the list to a table and look it up.',
    ],
    da: [
      'Formlen har {length} tegn, og grænsen er {limit}.',
      'Del den op i virtuelle kolonner, eller flyt listen til en tabel, og slå den op.',
    ],
  },
  'rule-too-deep': {
    severity: 'error',
    en: ['The formula is more than {limit} levels deep.', 'Split it into virtual columns.'],
    da: ['Formlen er mere end {limit} niveauer dyb.', 'Del den op i virtuelle kolonner.'],
  },
  'rule-unexpected': {
    severity: 'error',
    en: [
      'The formula cannot be read from {found} onward.',
      "Look for a missing operator, comma or bracket. Text stands in 'apostrophes', and a name with spaces or signs in [brackets].",
    ],
    da: [
      'Formlen kan ikke læses fra {found} og frem.',
      "Se efter en manglende operator, et komma eller en parentes. Tekst står i 'apostroffer', og et navn med mellemrum eller tegn i [klammer].",
    ],
  },
  'rule-ends': {
    severity: 'error',
    en: ['The formula ends before it is complete.', 'Write the rest, or remove the last word or sign.'],
    da: ['Formlen slutter, før den er færdig.', 'Skriv resten, eller fjern det sidste ord eller tegn.'],
  },
  'rule-unclosed': {
    severity: 'error',
    en: ['This {opening} is never closed.', 'Close it. An apostrophe inside a text is written twice.'],
    da: ['Dette {opening} bliver aldrig lukket.', 'Luk det. En apostrof inde i en tekst skrives to gange.'],
  },
  'rule-case-without-end': {
    severity: 'error',
    en: ['This CASE has no END.', 'Write CASE WHEN … THEN … ELSE … END.'],
    da: ['Dette CASE mangler END.', 'Skriv CASE WHEN … THEN … ELSE … END.'],
  },
  'rule-semicolon': {
    severity: 'error',
    en: [
      'The arguments are separated by a semicolon, as in Danish Excel.',
      'Use commas between arguments, and a point in decimal numbers.',
    ],
    da: [
      'Argumenterne er adskilt med semikolon, som i dansk Excel.',
      'Brug komma mellem argumenter og punktum i decimaltal.',
    ],
  },
  'rule-decimal-comma': {
    severity: 'error',
    en: [
      '{number} is written with a decimal comma, which a formula reads as two numbers.',
      'Use a point. If two numbers are meant, put a space after the comma.',
    ],
    da: [
      '{number} er skrevet med decimalkomma, som en formel læser som to tal.',
      'Brug punktum. Er der ment to tal, så sæt et mellemrum efter kommaet.',
    ],
  },
  'rule-unquoted': {
    severity: 'error',
    en: [
      '{text} looks like a date, a code or a remark, but would be computed as a number.',
      'Put a text or a date in apostrophes. For arithmetic, start the cell with = and put spaces around the signs.',
    ],
    da: [
      '{text} ligner en dato, en kode eller en bemærkning, men ville blive regnet ud som et tal.',
      'Sæt en tekst eller dato i apostroffer. Er det et regnestykke, så start cellen med = og sæt mellemrum om tegnene.',
    ],
  },
  'rule-double-quotes': {
    severity: 'error',
    en: ['Double quotes mark a column name, not a text.', 'Put text in apostrophes.'],
    da: ['Dobbelte anførselstegn angiver et kolonnenavn, ikke en tekst.', 'Sæt tekst i apostroffer.'],
  },
  'rule-query': {
    severity: 'error',
    en: ['A formula cannot hold a query.', 'Add the table under Secondary sources, or put the query in a view.'],
    da: [
      'En formel kan ikke indeholde en forespørgsel.',
      'Tilføj tabellen under Sekundære kilder, eller læg forespørgslen i et view.',
    ],
  },
  'rule-star': {
    severity: 'error',
    en: ['A star stands only in COUNT(*), and COUNT needs a star or a value.', 'Write COUNT(*), or name a column.'],
    da: [
      'En stjerne står kun i COUNT(*), og COUNT skal have en stjerne eller en værdi.',
      'Skriv COUNT(*), eller nævn en kolonne.',
    ],
  },
  'rule-number-size': {
    severity: 'error',
    en: ['The number has more than 38 digits, or is too large.', 'Shorten it.'],
    da: ['Tallet har mere end 38 cifre eller er for stort.', 'Gør det kortere.'],
  },
  'rule-unknown-type': {
    severity: 'error',
    en: [
      '{type} is not a known data type.',
      'Write a SQL Server type, such as int, decimal(18,2), nvarchar(50) or date.',
    ],
    da: [
      '{type} er ikke en kendt datatype.',
      'Skriv en SQL Server-type, fx int, decimal(18,2), nvarchar(50) eller date.',
    ],
  },
  'rule-type-needs-length': {
    severity: 'error',
    en: [
      '{type} has no length. SQL Server would make it 1 or 30, and cut off the rest.',
      'Give the length, such as {type}(50).',
    ],
    da: [
      '{type} mangler en længde. SQL Server ville gøre den til 1 eller 30 og skære resten af.',
      'Angiv længden, fx {type}(50).',
    ],
  },
  'rule-type-size': {
    severity: 'error',
    en: ['{type} has a size that the type does not allow.', 'Allowed: {allowed}.'],
    da: ['{type} har en størrelse, som typen ikke tillader.', 'Tilladt: {allowed}.'],
  },
} as const satisfies Entries;
