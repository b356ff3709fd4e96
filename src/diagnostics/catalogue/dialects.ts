import type { Entries } from '../entry.ts';

export const dialectEntries = {
  'sql-too-long': {
    severity: 'error',
    en: [
      'The formula would become more than {limit} characters of SQL.',
      'Move its inner parts to virtual columns, which are computed once.',
    ],
    da: [
      'Formlen ville blive til mere end {limit} tegn SQL.',
      'Flyt de inderste dele til virtuelle kolonner, som kun beregnes én gang.',
    ],
  },
  'sql-case-depth': {
    severity: 'error',
    en: [
      'SQL Server allows only {limit} levels of CASE and IIF inside each other.',
      'Write one CASE with several WHEN, or move the inner part to a virtual column.',
    ],
    da: [
      'SQL Server tillader kun {limit} niveauer af CASE og IIF inden i hinanden.',
      'Skriv én CASE med flere WHEN, eller flyt den inderste del til en virtuel kolonne.',
    ],
  },
  'sql-two-orders': {
    severity: 'error',
    en: [
      'SQL Server cannot sort two STRING_AGG in one mapping in different ways.',
      'Give them the same WITHIN GROUP (ORDER BY …), or compute one of them in a step of its own.',
    ],
    da: [
      'SQL Server kan ikke sortere to STRING_AGG i samme mapping forskelligt.',
      'Giv dem samme WITHIN GROUP (ORDER BY …), eller beregn den ene i sit eget mellemtrin.',
    ],
  },
  'sql-wide-order': {
    severity: 'error',
    en: [
      'Without ROWS, SQL Server sorts this window by at most {limit} bytes, and the types after ORDER BY hold more.',
      'CAST them to shorter text, or add ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW.',
    ],
    da: [
      'Uden ROWS sorterer SQL Server højst dette vindue efter {limit} byte, og typerne efter ORDER BY rummer mere.',
      'Gør dem til kortere tekst med CAST, eller tilføj ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW.',
    ],
  },
  'sql-offset': {
    severity: 'error',
    en: [
      'PostgreSQL does not keep the offset of a datetimeoffset, so it cannot tell its local date or time.',
      'Store the local time in a datetime2 column. Copying, comparing and DATEDIFF work as they are.',
    ],
    da: [
      'PostgreSQL gemmer ikke tidszonen i en datetimeoffset og kender derfor ikke dens lokale dato og tid.',
      'Gem den lokale tid i en datetime2-kolonne. Kopiering, sammenligning og DATEDIFF virker, som de er.',
    ],
  },
  'sql-letter-range': {
    severity: 'error',
    en: [
      "Which letters {range} covers depends on SQL Server's collation, so PostgreSQL cannot follow it.",
      'List the letters, as in [a-zæøå].',
    ],
    da: [
      'Hvilke bogstaver {range} dækker, afhænger af SQL Servers collation, så PostgreSQL kan ikke følge det.',
      'Nævn bogstaverne, som i [a-zæøå].',
    ],
  },
  'sql-guid-extreme': {
    severity: 'error',
    en: ['PostgreSQL has no {name} of a GUID.', 'Use {name}(CAST(… AS char(36))).'],
    da: ['PostgreSQL har ikke {name} af en GUID.', 'Brug {name}(CAST(… AS char(36))).'],
  },
  'sql-character': {
    severity: 'error',
    en: ['Text in PostgreSQL cannot hold the character with code {code}.', 'Leave out this part of the formula.'],
    da: ['Tekst i PostgreSQL kan ikke indeholde tegnet med kode {code}.', 'Udelad denne del af formlen.'],
  },
} as const satisfies Entries;
