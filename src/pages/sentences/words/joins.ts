import type { JoinType } from '../../../language/keywords.ts';
import type { Templates } from './grammar.ts';

export const joinWords: Templates<JoinType> = {
  lookup: {
    da: 'Slår op i {0} og henter den række, hvor {1}. Findes ingen, mangler værdierne derfra. Findes flere, standser indlæsningen.',
    en: 'Looks in {0} for the row where {1}. With none, the values from there are missing. With several, the load stops.',
  },
  lookupFirst: {
    da: 'Slår op i {0} og henter den første række, hvor {1}. Findes ingen, mangler værdierne derfra.',
    en: 'Looks in {0} for the first row where {1}. With none, the values from there are missing.',
  },
  left: {
    da: 'Kobler hver række til de rækker i {0}, hvor {1}. Findes ingen, beholdes rækken, og værdierne derfra mangler. Findes flere, gentages rækken for hver af dem.',
    en: 'Pairs each row with the rows of {0} where {1}. With none, the row is kept and the values from there are missing. With several, the row is repeated for each.',
  },
  inner: {
    da: 'Kobler hver række til de rækker i {0}, hvor {1}. Findes ingen, udgår rækken. Findes flere, gentages rækken for hver af dem.',
    en: 'Pairs each row with the rows of {0} where {1}. With none, the row is left out. With several, the row is repeated for each.',
  },
};

export const joinDetails = {
  alias: { da: '{0} (her kaldet {1})', en: '{0} (called {1} here)' },
  unfinished: { da: 'betingelsen {0} er opfyldt', en: 'the condition {0} is met' },
  unconditional: { da: 'betingelsen endnu ikke er angivet', en: 'the condition is yet to be given' },
  sorted: {
    da: 'Findes flere, ordnes de efter {0}. Står nogle stadig lige, vælges den, hvis hentede værdier er lavest.',
    en: 'Several are ordered by {0}. If some still tie, the one whose fetched values are lowest is chosen.',
  },
  unsorted: {
    da: 'Findes flere, vælges den, hvis hentede værdier er lavest.',
    en: 'Of several, the one whose fetched values are lowest is chosen.',
  },
} as const satisfies Templates;

export const versionWords: Templates<'current' | 'all'> = {
  current: {
    da: '{0} har historik, og kun de gældende versioner læses.',
    en: '{0} has history, and only the current versions are read.',
  },
  all: {
    da: '{0} har historik, og alle versioner læses. I betingelser slutter en åben version aldrig, og en nøgles første version dækker også al tid før.',
    en: "{0} has history, and all versions are read. In conditions an open version never ends, and a key's first version also covers all earlier times.",
  },
};
