import type { Localized } from '../../../language/language.ts';
import type { Scale } from './conditions.ts';
import type { Unit } from './dates.ts';
import type { Templates } from './grammar.ts';

export const rowUnit: Localized<Unit> = { da: { one: 'række', many: 'rækker' }, en: { one: 'row', many: 'rows' } };

export const windowWords = {
  all: { da: '{0} blandt alle rækker', en: '{0} among all rows' },
  same: { da: '{0} blandt rækkerne med samme {1}', en: '{0} among the rows with the same {1}' },
  ordered: { da: '{0}, ordnet efter {1}', en: '{0}, ordered by {1}' },
  andThen: { da: 'og dernæst', en: 'and then' },
  running: {
    da: '{0}, regnet fra den første række til og med denne og dem, der står lige med den',
    en: '{0}, counting from the first row through this one and those that tie with it',
  },
  frame: { da: '{0}, regnet fra {1} til og med {2}', en: '{0}, counting from {1} through {2}' },
  first: { da: 'den første række', en: 'the first row' },
  last: { da: 'den sidste række', en: 'the last row' },
  current: { da: 'denne række', en: 'this row' },
  before: { da: '{0} før denne', en: '{0} before this one' },
  after: { da: '{0} efter denne', en: '{0} after this one' },
} as const satisfies Templates;

export const directions: Readonly<Record<Scale, Templates<'ascending' | 'descending'>>> = {
  amount: {
    ascending: { da: '{0} (laveste først)', en: '{0} (lowest first)' },
    descending: { da: '{0} (højeste først)', en: '{0} (highest first)' },
  },
  time: {
    ascending: { da: '{0} (tidligste først)', en: '{0} (earliest first)' },
    descending: { da: '{0} (seneste først)', en: '{0} (latest first)' },
  },
  text: {
    ascending: { da: '{0} (alfabetisk)', en: '{0} (alphabetically)' },
    descending: { da: '{0} (omvendt alfabetisk)', en: '{0} (in reverse alphabetical order)' },
  },
};
