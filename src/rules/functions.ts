import { choiceFunctions } from './catalogue/choices.ts';
import { dateFunctions, loadFunctions } from './catalogue/dates.ts';
import type { FunctionSpec } from './catalogue/function-spec.ts';
import { aggregateFunctions, windowFunctions } from './catalogue/many-rows.ts';
import { numberFunctions } from './catalogue/numbers.ts';
import { textFunctions } from './catalogue/text.ts';

const catalogue = {
  ...choiceFunctions,
  ...textFunctions,
  ...numberFunctions,
  ...dateFunctions,
  ...aggregateFunctions,
  ...windowFunctions,
  ...loadFunctions,
};

export type FunctionName = keyof typeof catalogue;

export const functions: Readonly<Record<FunctionName, FunctionSpec>> = catalogue;

export const functionNames = Object.keys(catalogue) as readonly FunctionName[];

const byName: ReadonlyMap<string, FunctionSpec> = new Map(Object.entries(catalogue));

/** `name` is in upper case. */
export function functionSpec(name: string): FunctionSpec | undefined {
  return byName.get(name);
}
