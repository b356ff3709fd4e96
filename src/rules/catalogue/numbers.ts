import { decimalType, type ValueType, valueType } from '../sql-type.ts';
import type { Expr } from '../tree.ts';
import { between, type FunctionSpec, type FunctionSpecs, returns, typeOf } from './function-spec.ts';

const promotions = { tinyint: 'int', smallint: 'int', smallmoney: 'money', real: 'float' } as const;

/** SQL Server computes with the small types' larger kin. `decimal` gives the precision and scale of a decimal. */
export function promoted(
  args: readonly Expr[],
  decimal: (precision: number, scale: number) => [number, number] = (precision, scale) => [precision, scale],
): ValueType {
  const { sql } = typeOf(args[0]);
  if (sql === undefined) return { kind: 'number' };
  if (sql.precision !== undefined) return valueType(decimalType(...decimal(sql.precision, sql.scale ?? 0)));
  return valueType({ name: promotions[sql.name as keyof typeof promotions] ?? sql.name });
}

function ofNumber(result: FunctionSpec['result'], da: string, en: string): FunctionSpec {
  return { group: 'number', usage: 'number', parameters: ['measure'], result, summary: { da, en } };
}

function ofFloat(da: string, en: string): FunctionSpec {
  return { ...ofNumber(returns({ name: 'float' }), da, en), parameters: ['float'] };
}

const whole = (args: readonly Expr[]): ValueType => promoted(args, (precision) => [precision, 0]);

export const numberFunctions = {
  ROUND: {
    group: 'number',
    usage: 'number, decimals [, truncate]',
    parameters: ['measure', 'integer', 'integer'],
    required: 2,
    result: (args) => promoted(args),
    summary: {
      da: 'Afrunder; en halv rundes væk fra nul. Med 1 som tredje argument skæres der af i stedet.',
      en: 'Rounds, a half away from zero. With 1 as the third argument it cuts off instead.',
    },
  },
  ABS: ofNumber((args) => promoted(args), 'Tallet uden fortegn.', 'The number without its sign.'),
  FLOOR: ofNumber(whole, 'Runder ned til et helt tal.', 'Rounds down to a whole number.'),
  CEILING: ofNumber(whole, 'Runder op til et helt tal.', 'Rounds up to a whole number.'),
  SIGN: ofNumber(
    (args) => (args[0]?.type.sql?.name === 'int' ? between(-1, 1)() : promoted(args)),
    'Fortegnet: -1, 0 eller 1.',
    'The sign: -1, 0 or 1.',
  ),
  POWER: {
    group: 'number',
    usage: 'number, exponent',
    parameters: ['measure', 'float'],
    result: (args) => promoted(args, (_, scale) => [38, scale]),
    summary: {
      da: 'Tallet opløftet i en potens. Resultatet har lige så mange decimaler som tallet.',
      en: 'The number raised to a power. The result has as many decimals as the number.',
    },
  },
  SQRT: ofFloat('Kvadratroden.', 'The square root.'),
  EXP: ofFloat('e opløftet i tallet.', 'e raised to the number.'),
  LOG: ofFloat('Den naturlige logaritme.', 'The natural logarithm.'),
} as const satisfies FunctionSpecs;
