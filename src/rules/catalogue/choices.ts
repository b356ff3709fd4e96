import { type FunctionSpecs, likeAll, likeFirst } from './function-spec.ts';

export const choiceFunctions = {
  IIF: {
    group: 'null',
    usage: 'condition, then, else',
    parameters: ['condition', 'alike', 'alike'],
    result: likeAll,
    summary: {
      da: 'Den første værdi, hvis betingelsen er sand, ellers den anden.',
      en: 'The first value if the condition is true, otherwise the second.',
    },
  },
  COALESCE: {
    group: 'null',
    usage: 'value, value, …',
    parameters: ['alike', 'alike'],
    repeats: true,
    result: likeAll,
    summary: { da: 'Den første værdi, der ikke er NULL.', en: 'The first value that is not NULL.' },
  },
  ISNULL: {
    group: 'null',
    usage: 'value, fallback',
    parameters: ['alike', 'alike'],
    result: likeAll,
    summary: {
      da: 'Værdien, eller reserven, hvis den er NULL. Reserven afkortes aldrig.',
      en: 'The value, or the fallback if it is NULL. The fallback is never cut short.',
    },
  },
  NULLIF: {
    group: 'null',
    usage: 'value, unwanted',
    parameters: ['alike', 'alike'],
    result: likeFirst,
    summary: { da: 'Værdien, men NULL, hvis de to er ens.', en: 'The value, but NULL if the two are equal.' },
  },
} as const satisfies FunctionSpecs;
