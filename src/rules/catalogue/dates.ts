import type { SqlType } from '../sql-type.ts';
import type { DatePart } from '../syntax.ts';
import { between, type FunctionSpec, type FunctionSpecs, returns, typeOf } from './function-spec.ts';

const partRanges: Readonly<Record<DatePart, readonly [number, number]>> = {
  year: [1, 9999],
  quarter: [1, 4],
  month: [1, 12],
  dayofyear: [1, 366],
  day: [1, 31],
  week: [1, 54],
  iso_week: [1, 53],
  weekday: [1, 7],
  hour: [0, 23],
  minute: [0, 59],
  second: [0, 59],
  millisecond: [0, 999],
};

function part(name: DatePart, da: string, en: string): FunctionSpec {
  const result = between(...partRanges[name]);
  return { group: 'date', usage: 'date', parameters: ['moment'], result, summary: { da, en } };
}

function difference(name: 'int' | 'bigint', da: string, en: string): FunctionSpec {
  const parameters = ['datePart', 'moment', 'moment'] as const;
  return { group: 'date', usage: 'part, from, to', parameters, result: returns({ name }), summary: { da, en } };
}

export const dateFunctions = {
  YEAR: part('year', 'Årstallet.', 'The year.'),
  MONTH: part('month', 'Måneden, 1 til 12.', 'The month, 1 to 12.'),
  DAY: part('day', 'Dagen i måneden.', 'The day of the month.'),
  DATEPART: {
    group: 'date',
    usage: 'part, date',
    parameters: ['datePart', 'moment'],
    result: ([first]) => between(...partRanges[first?.kind === 'datePart' ? (first.part as DatePart) : 'year'])(),
    summary: {
      da: 'En del af en dato som tal. Mandag er ugedag 1. iso_week er det danske ugenummer; week tæller fra 1. januar.',
      en: 'A part of a date as a number. Monday is weekday 1. iso_week is the ISO week; week counts from 1 January.',
    },
  },
  DATEADD: {
    group: 'date',
    usage: 'part, count, date',
    parameters: ['datePart', 'integer', 'start'],
    result: (args) => typeOf(args[2]),
    summary: {
      da: 'Datoen flyttet frem eller tilbage. Findes dagen ikke i den nye måned, bruges månedens sidste.',
      en: "The date moved forward or back. A day that the new month lacks becomes the month's last.",
    },
  },
  DATEDIFF: difference(
    'int',
    'Antallet af skift (årsskift, midnat, …) mellem to tidspunkter, ikke hele perioder. Uger skifter søndag.',
    'The number of boundaries (new years, midnights, …) passed, not of whole periods. Weeks turn on Sunday.',
  ),
  DATEDIFF_BIG: difference(
    'bigint',
    'Som DATEDIFF, til resultater over 2 milliarder.',
    'As DATEDIFF, for results above 2 billion.',
  ),
  DATEFROMPARTS: {
    group: 'date',
    usage: 'year, month, day',
    parameters: ['integer', 'integer', 'integer'],
    result: returns({ name: 'date' }),
    summary: {
      da: 'Datoen af år, måned og dag. En dato, der ikke findes, er en fejl.',
      en: 'The date of a year, month and day. A date that does not exist is an error.',
    },
  },
  EOMONTH: {
    group: 'date',
    usage: 'date [, months]',
    parameters: ['moment', 'integer'],
    required: 1,
    result: returns({ name: 'date' }),
    summary: {
      da: 'Månedens sidste dag, eventuelt et antal måneder senere.',
      en: 'The last day of the month, or of a month that many later.',
    },
  },
} as const satisfies FunctionSpecs;

function ofLoad(type: SqlType, da: string, en: string): FunctionSpec {
  return { group: 'load', usage: '', parameters: [], result: returns(type), summary: { da, en } };
}

export const loadFunctions = {
  LOAD_TIME: ofLoad(
    { name: 'datetime2', scale: 6 },
    'Kørslens tidspunkt i UTC, det samme for alle rækker.',
    'The time of the run in UTC, the same for every row.',
  ),
  LOAD_ID: ofLoad({ name: 'bigint' }, 'Kørslens nummer i loggen.', 'The number of the run in the log.'),
  GETDATE: ofLoad({ name: 'datetime' }, 'Databaseserverens lokale tid.', "The database server's local time."),
  SYSDATETIME: ofLoad({ name: 'datetime2', scale: 7 }, 'Som GETDATE, som datetime2.', 'As GETDATE, as datetime2.'),
  GETUTCDATE: ofLoad({ name: 'datetime' }, 'Databaseserverens tid i UTC.', "The database server's time in UTC."),
  SYSUTCDATETIME: ofLoad(
    { name: 'datetime2', scale: 7 },
    'Som GETUTCDATE, som datetime2.',
    'As GETUTCDATE, as datetime2.',
  ),
} as const satisfies FunctionSpecs;
