import { isUnicode, lengthOf, textType, type ValueType, valueType } from '../sql-type.ts';
import type { Expr } from '../tree.ts';
import { type FunctionSpec, type FunctionSpecs, returns } from './function-spec.ts';

const width = (expr: Expr | undefined): number => {
  if (expr?.kind === 'text') return expr.value.length;
  if (expr?.kind === 'null') return 0;
  return expr?.type.sql === undefined ? Number.POSITIVE_INFINITY : lengthOf(expr.type.sql);
};

const count = (expr: Expr | undefined): number => Math.max(0, expr?.type.range?.[1] ?? Number.POSITIVE_INFINITY);

/** Text made from these parts. Past 4,000 characters it is max, so that nothing is cut off. */
export function textFrom(parts: readonly Expr[], length: number): ValueType {
  const texts = parts.filter((part) => part.type.kind === 'text');
  const isKnown = texts.every((part) => part.type.sql !== undefined);
  if (!isKnown && !(length <= 4000)) return { kind: 'text' };
  const unicode = !isKnown || texts.some((part) => part.type.sql && isUnicode(part.type.sql));
  const stays = length <= 4000 || length <= width(parts[0]);
  return valueType(textType(stays ? length : Number.POSITIVE_INFINITY, unicode));
}

export function joinedText(parts: readonly Expr[]): ValueType {
  return textFrom(
    parts,
    parts.reduce((sum, part) => sum + width(part), 0),
  );
}

function reshapes(da: string, en: string): FunctionSpec {
  const result = (args: readonly Expr[]): ValueType => textFrom(args, width(args[0]));
  return { group: 'text', usage: 'text', parameters: ['text'], result, summary: { da, en } };
}

const piece = (args: readonly Expr[]): ValueType => textFrom(args, Math.min(width(args[0]), count(args.at(-1))));

export const textFunctions = {
  TRIM: reshapes('Teksten uden mellemrum i enderne.', 'The text without spaces at either end.'),
  LTRIM: reshapes('Teksten uden mellemrum forrest.', 'The text without leading spaces.'),
  RTRIM: reshapes('Teksten uden mellemrum bagerst.', 'The text without trailing spaces.'),
  UPPER: reshapes('Teksten med store bogstaver.', 'The text in upper case.'),
  LOWER: reshapes('Teksten med små bogstaver.', 'The text in lower case.'),
  REVERSE: reshapes('Teksten bagfra.', 'The text backwards.'),
  LEFT: {
    group: 'text',
    usage: 'text, count',
    parameters: ['text', 'integer'],
    result: piece,
    summary: {
      da: 'De første tegn. Et negativt antal er en fejl.',
      en: 'The first characters. A negative count is an error.',
    },
  },
  RIGHT: {
    group: 'text',
    usage: 'text, count',
    parameters: ['text', 'integer'],
    result: piece,
    summary: {
      da: 'De sidste tegn. Et negativt antal er en fejl.',
      en: 'The last characters. A negative count is an error.',
    },
  },
  SUBSTRING: {
    group: 'text',
    usage: 'text, start, count',
    parameters: ['text', 'integer', 'integer'],
    result: piece,
    summary: {
      da: 'Et antal tegn fra en position. Det første tegn er nr. 1.',
      en: 'A number of characters from a position. The first character is number 1.',
    },
  },
  LEN: {
    group: 'text',
    usage: 'text',
    parameters: ['text'],
    result: returns({ name: 'int' }),
    summary: {
      da: 'Antallet af tegn. Mellemrum bagerst tæller ikke med.',
      en: 'The number of characters. Trailing spaces do not count.',
    },
  },
  REPLACE: {
    group: 'text',
    usage: 'text, old, new',
    parameters: ['text', 'text', 'text'],
    result: (args) => {
      const shortest = args[1]?.kind === 'text' ? Math.max(1, width(args[1])) : 1;
      return textFrom(args, Math.ceil(width(args[0]) * Math.max(1, width(args[2]) / shortest)));
    },
    summary: {
      da: 'Erstatter hver forekomst, uden hensyn til store og små bogstaver.',
      en: 'Replaces every occurrence, whatever its letter case.',
    },
  },
  CHARINDEX: {
    group: 'text',
    usage: 'sought, text [, start]',
    parameters: ['text', 'text', 'integer'],
    required: 2,
    result: returns({ name: 'int' }),
    summary: {
      da: 'Positionen af den første forekomst, eller 0, uden hensyn til store og små bogstaver.',
      en: 'The position of the first occurrence, or 0, whatever its letter case.',
    },
  },
  CONCAT: {
    group: 'text',
    usage: 'value, value, …',
    parameters: ['text', 'text'],
    repeats: true,
    result: joinedText,
    summary: {
      da: 'Værdierne sat sammen til én tekst. NULL tæller som tom tekst.',
      en: 'The values joined into one text. NULL counts as empty text.',
    },
  },
  CONCAT_WS: {
    group: 'text',
    usage: 'separator, value, value, …',
    parameters: ['text', 'text', 'text'],
    repeats: true,
    result: (args) => joinedText([...args.slice(1), ...args.slice(2).flatMap(() => args.slice(0, 1))]),
    summary: {
      da: 'Værdierne sat sammen med et skilletegn imellem. NULL springes over.',
      en: 'The values joined with a separator between them. NULL is skipped.',
    },
  },
  REPLICATE: {
    group: 'text',
    usage: 'text, count',
    parameters: ['text', 'integer'],
    result: (args) => textFrom(args, width(args[0]) * count(args[1])),
    summary: {
      da: 'Teksten gentaget. Et negativt antal giver NULL.',
      en: 'The text repeated. A negative count gives NULL.',
    },
  },
  STUFF: {
    group: 'text',
    usage: 'text, start, count, new',
    parameters: ['text', 'integer', 'integer', 'text'],
    result: (args) => textFrom(args, width(args[0]) + width(args[3])),
    summary: {
      da: 'Sætter en tekst ind i stedet for et antal tegn. En position uden for teksten giver NULL.',
      en: 'Puts a text in place of a number of characters. A position outside the text gives NULL.',
    },
  },
  CHAR: {
    group: 'text',
    usage: 'code',
    parameters: ['integer'],
    result: returns({ name: 'char', length: 1 }),
    summary: {
      da: 'Tegnet med denne kode i Windows-1252; 9 er tabulator, 10 og 13 linjeskift.',
      en: 'The character with this code in Windows-1252; 9 is a tab, 10 and 13 are line breaks.',
    },
  },
  NCHAR: {
    group: 'text',
    usage: 'code',
    parameters: ['integer'],
    result: returns({ name: 'nchar', length: 1 }),
    summary: {
      da: 'Tegnet med denne Unicode-kode, op til 65535.',
      en: 'The character with this Unicode code, up to 65535.',
    },
  },
  EXACT: {
    group: 'text',
    usage: 'text, text',
    parameters: ['text', 'text'],
    result: () => ({ kind: 'condition' }),
    summary: {
      da: 'En betingelse: teksterne er ens, også i store og små bogstaver og i mellemrum bagerst.',
      en: 'A condition: the texts are equal, in letter case and trailing spaces too.',
    },
  },
  EXACT_KEY: {
    group: 'text',
    usage: 'text',
    parameters: ['text'],
    result: returns({ name: 'varbinary', length: 8000 }),
    summary: {
      da: 'En værdi til at joine eller gruppere på, som kun er ens for helt ens tekster (de første 4.000 tegn).',
      en: 'A value to join or group by that is equal only for identical texts (their first 4,000 characters).',
    },
  },
} as const satisfies FunctionSpecs;
