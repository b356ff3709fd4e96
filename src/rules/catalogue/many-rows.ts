import { valueType } from '../sql-type.ts';
import { type FunctionSpec, type FunctionSpecs, likeAll, likeFirst, returns } from './function-spec.ts';
import { promoted } from './numbers.ts';
import { textFrom } from './text.ts';

function extreme(da: string, en: string): FunctionSpec {
  const result: FunctionSpec['result'] = (args) => ({ ...likeFirst(args), range: args[0]?.type.range });
  return { group: 'aggregate', usage: 'value', parameters: ['ordered'], result, summary: { da, en } };
}

export const aggregateFunctions = {
  SUM: {
    group: 'aggregate',
    usage: '[DISTINCT] number',
    parameters: ['number'],
    result: (args) => promoted(args, (_, scale) => [38, scale]),
    summary: { da: 'Summen. NULL springes over.', en: 'The sum. NULL is skipped.' },
  },
  COUNT: {
    group: 'aggregate',
    usage: '* | [DISTINCT] value',
    parameters: ['any'],
    required: 0,
    result: returns({ name: 'int' }),
    summary: {
      da: 'Antallet af rækker, eller af værdier, der ikke er NULL.',
      en: 'The number of rows, or of values that are not NULL.',
    },
  },
  MIN: extreme('Den mindste værdi.', 'The lowest value.'),
  MAX: extreme('Den største værdi.', 'The highest value.'),
  AVG: {
    group: 'aggregate',
    usage: '[DISTINCT] number',
    parameters: ['number'],
    result: (args) => promoted(args, (_, scale) => [38, Math.max(scale, 6)]),
    summary: {
      da: 'Gennemsnittet. Af hele tal er det et helt tal uden decimaler.',
      en: 'The average. Of whole numbers it is a whole number, with the decimals cut off.',
    },
  },
  STRING_AGG: {
    group: 'aggregate',
    usage: 'text, separator',
    parameters: ['text', 'constantText'],
    result: (args) => textFrom(args, Number.POSITIVE_INFINITY),
    summary: {
      da: 'Værdierne sat sammen til én tekst, i rækkefølgen fra WITHIN GROUP (ORDER BY …). NULL springes over.',
      en: 'The values joined into one text, in the order of WITHIN GROUP (ORDER BY …). NULL is skipped.',
    },
  },
} as const satisfies FunctionSpecs;

function ranking(da: string, en: string): FunctionSpec {
  return { group: 'window', usage: '', parameters: [], result: returns({ name: 'bigint' }), summary: { da, en } };
}

function neighbour(da: string, en: string): FunctionSpec {
  const parameters = ['alike', 'integer', 'alike'] as const;
  const usage = 'value [, distance [, fallback]]';
  return { group: 'window', usage, parameters, required: 1, result: likeAll, summary: { da, en } };
}

function edge(da: string, en: string): FunctionSpec {
  return { group: 'window', usage: 'value', parameters: ['any'], result: likeFirst, summary: { da, en } };
}

export const windowFunctions = {
  ROW_NUMBER: ranking('Rækkens nummer, fra 1.', 'The number of the row, from 1.'),
  RANK: ranking('Rækkens placering. Efter en delt plads springes over.', 'The place of the row, with gaps after ties.'),
  DENSE_RANK: ranking('Rækkens placering, uden spring.', 'The place of the row, without gaps.'),
  LAG: neighbour('Værdien fra en tidligere række.', 'The value of an earlier row.'),
  LEAD: neighbour('Værdien fra en senere række.', 'The value of a later row.'),
  FIRST_VALUE: edge('Værdien fra den første række.', 'The value of the first row.'),
  LAST_VALUE: edge(
    'Værdien fra den sidste række i vinduet, som uden ROWS slutter ved den aktuelle.',
    'The value of the last row of the window, which without ROWS ends at the current one.',
  ),
  ANCESTORS: {
    group: 'window',
    usage: 'key, parent, separator',
    parameters: ['alike', 'alike', 'constantText'],
    result: () => valueType({ name: 'nvarchar', length: 'max' }),
    summary: {
      da: 'Vejen til roden af et hierarki som tekst. En ring i hierarkiet stopper indlæsningen.',
      en: 'The path to the root of a hierarchy, as text. A cycle fails the load.',
    },
  },
} as const satisfies FunctionSpecs;
