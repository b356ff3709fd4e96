import type { Localized } from '../../../language/language.ts';
import type { DatePart } from '../../../rules/syntax.ts';

export interface Unit {
  readonly one: string;
  readonly many: string;
}

interface PartWords extends Unit {
  /** What DATEPART gives. */
  readonly part: string;
  /** What DATEDIFF counts. */
  readonly boundaries: string;
}

const part = (one: string, many: string, name: string, boundaries: string): PartWords => ({
  one,
  many,
  part: name,
  boundaries,
});

export const datePartWords: Readonly<Record<DatePart, Localized<PartWords>>> = {
  year: { da: part('år', 'år', 'årstallet', 'årsskifter'), en: part('year', 'years', 'the year', 'turns of the year') },
  quarter: {
    da: part('kvartal', 'kvartaler', 'kvartalets nummer', 'kvartalsskifter'),
    en: part('quarter', 'quarters', 'the quarter number', 'turns of the quarter'),
  },
  month: {
    da: part('måned', 'måneder', 'månedens nummer', 'månedsskifter'),
    en: part('month', 'months', 'the month number', 'turns of the month'),
  },
  dayofyear: {
    da: part('dag', 'dage', 'dagens nummer i året', 'datoskift'),
    en: part('day', 'days', 'the day of the year', 'midnights'),
  },
  day: {
    da: part('dag', 'dage', 'dagen i måneden', 'datoskift'),
    en: part('day', 'days', 'the day of the month', 'midnights'),
  },
  week: {
    da: part(
      'uge',
      'uger',
      'ugenummeret (uge 1 rummer 1. januar, og ugen begynder mandag)',
      'skift fra lørdag til søndag',
    ),
    en: part(
      'week',
      'weeks',
      'the week number (week 1 holds 1 January, and weeks begin on Monday)',
      'changes from Saturday to Sunday',
    ),
  },
  iso_week: {
    da: part('uge', 'uger', 'det danske ugenummer (ISO)', 'ugeskifter'),
    en: part('week', 'weeks', 'the ISO week number', 'turns of the week'),
  },
  weekday: {
    da: part('dag', 'dage', 'ugedagen (mandag er 1, søndag 7)', 'datoskift'),
    en: part('day', 'days', 'the day of the week (Monday is 1, Sunday 7)', 'midnights'),
  },
  hour: {
    da: part('time', 'timer', 'timetallet', 'timeskift'),
    en: part('hour', 'hours', 'the hour', 'turns of the hour'),
  },
  minute: {
    da: part('minut', 'minutter', 'minuttallet', 'minutskift'),
    en: part('minute', 'minutes', 'the minute', 'turns of the minute'),
  },
  second: {
    da: part('sekund', 'sekunder', 'sekundtallet', 'sekundskift'),
    en: part('second', 'seconds', 'the second', 'turns of the second'),
  },
  millisecond: {
    da: part('millisekund', 'millisekunder', 'millisekunderne', 'millisekundskift'),
    en: part('millisecond', 'milliseconds', 'the millisecond', 'turns of the millisecond'),
  },
};
