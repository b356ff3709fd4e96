import type { Localized } from '../../../language/language.ts';
import type { FunctionName } from '../../../rules/functions.ts';
import { notes } from './grammar.ts';

/** `{0}`, `{1}` and so on are the arguments, `{all}` and `{rest}` list them, and variants.ts gives the others. */
export type FunctionWords = {
  readonly note?: Localized;
} /** Names the result. `after` is the same said after a first argument that is more than a name. */ & (
  | { readonly noun: Localized; readonly after?: Localized }
  /** Is said after the first argument. */
  | { readonly noun?: undefined; readonly after: Localized }
);

/** Wordings for calls whose arguments change what there is to say. */
export type Variant =
  | `${'LEFT' | 'RIGHT'} one`
  | `ROUND ${'whole' | 'one' | 'tens' | 'cut' | 'cut whole' | 'either'}`
  | `${'LAG' | 'LEAD'} ${'offset' | 'default'}`
  | `${'SUM' | 'COUNT' | 'AVG' | 'AVG whole'} distinct`
  | 'REPLACE nothing'
  | 'CHARINDEX from'
  | 'DATEADD back'
  | 'DATEDIFF days'
  | `EOMONTH ${'offset' | 'back'}`
  | 'COUNT rows'
  | 'AVG whole';

/** These are not said as one phrase: see missing.ts, cases.ts and conditions.ts. */
export type SpecialForm = 'ISNULL' | 'COALESCE' | 'NULLIF' | 'IIF' | 'EXACT';

const noun = (da: string, en: string, note?: Localized): FunctionWords => ({ noun: { da, en }, ...(note && { note }) });
const after = (da: string, en: string, note?: Localized): FunctionWords => ({
  after: { da, en },
  ...(note && { note }),
});
const part = (da: string, en: string): FunctionWords => ({
  noun: { da: `${da} af {0}`, en: `${en} of {0}` },
  after: { da: `heraf ${da}`, en: `and of that ${en}` },
});

const boundaries = noun(
  'antallet af {boundaries} fra {1} til {2}',
  'the number of {boundaries} from {1} to {2}',
  notes.boundaries,
);
const localClock = noun('serverens lokale tid ved indlæsningen', "the server's local time at the load");
const utcClock = noun('serverens tid i UTC ved indlæsningen', "the server's time in UTC at the load");

export const functionWords: Readonly<Record<Exclude<FunctionName, SpecialForm> | Variant, FunctionWords>> = {
  TRIM: after('uden mellemrum i enderne', 'without spaces at either end'),
  LTRIM: after('uden mellemrum i begyndelsen', 'without leading spaces'),
  RTRIM: after('uden mellemrum til sidst', 'without trailing spaces'),
  UPPER: after('med store bogstaver', 'in upper case'),
  LOWER: after('med små bogstaver', 'in lower case'),
  LEFT: part('de første {1} tegn', 'the first {1} characters'),
  'LEFT one': part('det første tegn', 'the first character'),
  RIGHT: part('de sidste {1} tegn', 'the last {1} characters'),
  'RIGHT one': part('det sidste tegn', 'the last character'),
  SUBSTRING: {
    noun: {
      da: 'udsnittet af {0} fra plads {1} med længden {2}',
      en: 'the part of {0} from position {1} with a length of {2}',
    },
    after: {
      da: 'heraf udsnittet fra plads {1} med længden {2}',
      en: 'and of that the part from position {1} with a length of {2}',
    },
  },
  LEN: noun(
    'antallet af tegn i {0} fraregnet mellemrum til sidst',
    'the number of characters in {0} not counting trailing spaces',
  ),
  REPLACE: after('med hver forekomst af {1} erstattet af {2}', 'with every {1} replaced by {2}', notes.looseSearch),
  'REPLACE nothing': after('med hver forekomst af {1} fjernet', 'with every {1} removed', notes.looseSearch),
  CHARINDEX: noun(
    'pladsen, hvor {0} første gang står i {1} (ellers 0)',
    'the position where {0} first stands in {1} (or else 0)',
    notes.looseSearch,
  ),
  'CHARINDEX from': noun(
    'pladsen, hvor {0} første gang står i {1} fra og med plads {2} (ellers 0)',
    'the position where {0} first stands in {1} from position {2} on (or else 0)',
    notes.looseSearch,
  ),
  CONCAT: noun('{all} sat sammen, idet manglende dele springes over', '{all} joined together, skipping missing parts'),
  CONCAT_WS: noun(
    '{rest} sat sammen med {0} imellem, idet manglende dele springes over',
    '{rest} joined with {0} between them, skipping missing parts',
  ),
  CHAR: noun('tegnet med kode {0}', 'the character with code {0}'),
  NCHAR: noun('tegnet med Unicode-nummer {0}', 'the character with Unicode number {0}'),
  EXACT_KEY: after('med nøjagtig stavemåde og mellemrum', 'with its exact spelling and spaces'),
  REPLICATE: after('gentaget {1} gange', 'repeated {1} times'),
  REVERSE: after('skrevet bagfra', 'written backwards'),
  STUFF: after(
    'med {2} tegn fra og med plads {1} erstattet af {3}',
    'with a length of {2} from position {1} replaced by {3}',
    {
      da: 'Ligger pladsen uden for teksten, mangler resultatet.',
      en: 'If the position is outside the text, the result is missing.',
    },
  ),

  ROUND: after('afrundet til {1} decimaler', 'rounded to {1} decimals', notes.halves),
  'ROUND whole': after('afrundet til et helt tal', 'rounded to a whole number', notes.halves),
  'ROUND one': after('afrundet til 1 decimal', 'rounded to 1 decimal', notes.halves),
  'ROUND tens': after('afrundet til nærmeste {amount}', 'rounded to the nearest {amount}', notes.halves),
  'ROUND cut': after('skåret af efter decimal nr. {1} uden afrunding', 'cut off after decimal {1} without rounding'),
  'ROUND cut whole': after('med decimalerne skåret af', 'with its decimals cut off'),
  'ROUND either': after(
    'afrundet til {1} decimaler, dog skåret af, hvis {2} ikke er 0',
    'rounded to {1} decimals, but cut off if {2} is not 0',
    notes.halves,
  ),
  ABS: after('uden fortegn', 'without its sign'),
  FLOOR: after('rundet ned til et helt tal', 'rounded down to a whole number'),
  CEILING: after('rundet op til et helt tal', 'rounded up to a whole number'),
  SIGN: noun('fortegnet for {0} som -1, 0 eller 1', 'the sign of {0} as -1, 0 or 1'),
  POWER: noun('{0} opløftet i {1}', '{0} to the power of {1}', {
    da: 'En potens har ikke flere decimaler end sit grundtal.',
    en: 'A power has no more decimals than its base.',
  }),
  SQRT: noun('kvadratroden af {0}', 'the square root of {0}'),
  EXP: noun('tallet e opløftet i {0}', 'the number e to the power of {0}'),
  LOG: noun('den naturlige logaritme af {0}', 'the natural logarithm of {0}'),

  YEAR: noun('årstallet i {0}', 'the year of {0}'),
  MONTH: noun('månedens nummer i {0}', 'the month number of {0}'),
  DAY: noun('dagen i måneden i {0}', 'the day of the month of {0}'),
  DATEPART: noun('{part} i {1}', '{part} of {1}'),
  DATEADD: noun('{2} plus {amount}', '{2} plus {amount}'),
  'DATEADD back': noun('{2} minus {amount}', '{2} minus {amount}'),
  DATEDIFF: boundaries,
  DATEDIFF_BIG: boundaries,
  'DATEDIFF days': noun('antallet af kalenderdage fra {1} til {2}', 'the number of calendar days from {1} to {2}'),
  DATEFROMPARTS: noun(
    'datoen, hvor året er {0}, måneden {1} og dagen {2}',
    'the date whose year is {0}, month {1} and day {2}',
    notes.invalidDate,
  ),
  EOMONTH: noun('den sidste dag i samme måned som {0}', 'the last day of the same month as {0}'),
  'EOMONTH offset': noun('den sidste dag i måneden {amount} efter {0}', 'the last day of the month {amount} after {0}'),
  'EOMONTH back': noun('den sidste dag i måneden {amount} før {0}', 'the last day of the month {amount} before {0}'),

  SUM: noun('summen af {0}', 'the sum of {0}', notes.missingSkipped),
  'SUM distinct': noun(
    'summen af de forskellige værdier af {0}',
    'the sum of the distinct values of {0}',
    notes.missingSkipped,
  ),
  COUNT: noun('antallet af rækker med en værdi i {0}', 'the number of rows with a value in {0}'),
  'COUNT rows': noun('antallet af rækker', 'the number of rows'),
  'COUNT distinct': noun(
    'antallet af forskellige værdier af {0}',
    'the number of distinct values of {0}',
    notes.missingSkipped,
  ),
  MIN: noun('den laveste værdi af {0}', 'the lowest value of {0}', notes.missingSkipped),
  MAX: noun('den højeste værdi af {0}', 'the highest value of {0}', notes.missingSkipped),
  AVG: noun('gennemsnittet af {0}', 'the average of {0}', notes.missingSkipped),
  'AVG whole': noun('gennemsnittet uden decimaler af {0}', 'the average without decimals of {0}', notes.missingSkipped),
  'AVG distinct': noun(
    'gennemsnittet af de forskellige værdier af {0}',
    'the average of the distinct values of {0}',
    notes.missingSkipped,
  ),
  'AVG whole distinct': noun(
    'gennemsnittet uden decimaler af de forskellige værdier af {0}',
    'the average without decimals of the distinct values of {0}',
    notes.missingSkipped,
  ),
  STRING_AGG: noun(
    'alle værdier af {0} sat sammen med {1} imellem',
    'all values of {0} joined with {1} between them',
    notes.missingSkipped,
  ),

  ROW_NUMBER: noun('rækkens løbenummer', "the row's running number"),
  RANK: noun('rækkens placering', "the row's rank", {
    da: 'Rækker, der står lige, deler placering, og de næste placeringer springes over: 1, 1, 3.',
    en: 'Rows that tie share a rank, and the next ranks are skipped: 1, 1, 3.',
  }),
  DENSE_RANK: noun('rækkens placering uden spring', "the row's rank without gaps", {
    da: 'Rækker, der står lige, deler placering: 1, 1, 2.',
    en: 'Rows that tie share a rank: 1, 1, 2.',
  }),
  LAG: noun('{0} fra den forrige række', '{0} from the previous row', notes.noSuchRow),
  'LAG offset': noun('{0} fra {amount} tidligere', '{0} from {amount} earlier', notes.noSuchRow),
  'LAG default': noun(
    '{0} fra {amount} tidligere ({2}, hvis den række ikke findes)',
    '{0} from {amount} earlier ({2} if there is no such row)',
  ),
  LEAD: noun('{0} fra den næste række', '{0} from the next row', notes.noSuchRow),
  'LEAD offset': noun('{0} fra {amount} senere', '{0} from {amount} later', notes.noSuchRow),
  'LEAD default': noun(
    '{0} fra {amount} senere ({2}, hvis den række ikke findes)',
    '{0} from {amount} later ({2} if there is no such row)',
  ),
  FIRST_VALUE: noun('{0} fra den første række', '{0} from the first row'),
  LAST_VALUE: noun('{0} fra den sidste række', '{0} from the last row'),
  ANCESTORS: noun(
    'stien op gennem hierarkiet som tekst med {2} imellem: først rækkens egen {0}, så {0} for den række, som {1} peger på, og så videre til toppen',
    "the path up the hierarchy as text with {2} in between: first the row's own {0}, then {0} of the row that {1} points to, and so on to the top",
    notes.cycle,
  ),

  LOAD_TIME: noun('indlæsningens tidspunkt i UTC', 'the time of the load in UTC'),
  LOAD_ID: noun('indlæsningens nummer i loggen', 'the number of the load in the log'),
  GETDATE: localClock,
  SYSDATETIME: localClock,
  GETUTCDATE: utcClock,
  SYSUTCDATETIME: utcClock,
};
