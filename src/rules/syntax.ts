import type { Formula, SortKey } from './tree.ts';

/** Far above real use, and far below what would exhaust a stack. */
export const limits = { length: 200_000, depth: 200 } as const;

const reserved = new Set(
  `AND AS ASC BETWEEN CASE CURRENT_TIMESTAMP DESC DISTINCT ELSE END ESCAPE FROM IN IS LIKE NOT NULL OR OVER SELECT
   THEN WHEN WHERE`.split(/\s+/),
);

/** A column of such a name must stand in brackets. */
export function isReserved(word: string): boolean {
  return reserved.has(word.toUpperCase());
}

/** Each date part with SQL Server's abbreviations of it. */
export const dateParts = {
  year: ['yy', 'yyyy'],
  quarter: ['qq', 'q'],
  month: ['mm', 'm'],
  dayofyear: ['dy', 'y'],
  day: ['dd', 'd'],
  week: ['wk', 'ww'],
  iso_week: ['isowk', 'isoww'],
  weekday: ['dw', 'w'],
  hour: ['hh'],
  minute: ['mi', 'n'],
  second: ['ss', 's'],
  millisecond: ['ms'],
} as const;

export type DatePart = keyof typeof dateParts;

const partsBySpelling = new Map(
  Object.entries(dateParts).flatMap(([part, others]) => [part, ...others].map((word) => [word, part as DatePart])),
);

export function readDatePart(word: string): DatePart | undefined {
  return partsBySpelling.get(word.toLowerCase());
}

export function isTimePart(part: string): boolean {
  return part === 'hour' || part === 'minute' || part.endsWith('second');
}

export type Sorting = SortKey<Formula>[];
