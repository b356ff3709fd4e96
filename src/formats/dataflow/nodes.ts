import * as z from 'zod';

const name = z.string().trim().min(1);
const names = z.array(name).min(1);
const named = z.union([name, z.object({ name }).transform((field) => field.name)]);
const flag = z.union([z.boolean(), z.stringbool()]);
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const asText = scalar.transform(String).nullish();
const digits = z.coerce.number().int().min(0).max(18).nullish();

function oneOf<const Word extends string>(...words: [Word, ...Word[]]) {
  const respell = (given: unknown): unknown => words.find((word) => word.toLowerCase() === String(given).toLowerCase());
  return z.preprocess((given) => respell(given) ?? given, z.enum(words));
}

const fieldType = z.object({
  type: oneOf('Text', 'Numeric', 'Date').optional(),
  precision: digits,
  scale: digits,
  format: z.string().nullish(),
  defaultValue: asText,
});

const digestField = fieldType.extend({
  name,
  isMultiValue: flag.optional(),
  multiValueSeparator: z.string().nullish(),
  fiscalMonthOffset: z.unknown().optional(),
  firstDayOfWeek: z.unknown().optional(),
});

const comparison = z.object({
  field: name,
  operator: name,
  value: z.union([scalar, z.array(scalar)]).nullable(),
  isQuoted: flag.optional(),
});

export type DigestCondition =
  | z.output<typeof comparison>
  | { readonly operator: 'AND' | 'OR' | 'NOT'; readonly conditions: readonly DigestCondition[] };

const condition: z.ZodType<DigestCondition> = z.lazy(() =>
  z.union([comparison, z.object({ operator: oneOf('AND', 'OR', 'NOT'), conditions: z.array(condition).min(1) })]),
);

const relativeExpression = fieldType.extend({
  sourceField: name.optional(),
  offset: oneOf('current()', 'first()', 'previous()', 'next()').optional(),
  default: asText,
  saqlExpression: name.optional(),
});

const keys = z.object({ leftKey: names, rightKey: names });
const pairsKeys = ({ leftKey, rightKey }: z.output<typeof keys>): boolean => leftKey.length === rightKey.length;
const unpairedKeys = { path: ['rightKey'], message: 'expected as many fields as in the left key' };

/** Each action's parameters, under the camelCase names, and how many inputs it takes. */
export const actions = {
  digest: {
    inputs: 0,
    parameters: z.object({
      object: name,
      fields: z.array(digestField).min(1),
      filterConditions: z.array(condition).nullish(),
      complexFilterConditions: z.string().nullish(),
      passthroughFilter: z.string().nullish(),
    }),
  },
  edgemart: { inputs: 0, parameters: z.object({ alias: name }) },
  register: {
    inputs: 1,
    parameters: z.object({
      alias: name,
      label: z.string().nullish(),
      rowLevelSecurityFilter: z.string().nullish(),
      rowLevelSharingSource: z.string().nullish(),
    }),
  },
  augment: {
    inputs: 2,
    parameters: keys
      .extend({
        relationship: name,
        rightSelect: z.array(name),
        operation: oneOf('LookupSingleValue', 'LookupMultiValue').optional(),
      })
      .refine(pairsKeys, unpairedKeys),
  },
  update: {
    inputs: 2,
    parameters: keys.extend({ updateColumns: z.record(name, name) }).refine(pairsKeys, unpairedKeys),
  },
  append: { inputs: 'many', parameters: z.object({ enableDisjointedSchemaMerge: flag.optional() }) },
  filter: {
    inputs: 1,
    parameters: z
      .object({ filter: z.string().nullish(), saqlFilter: z.string().nullish() })
      .refine((given) => given.filter || given.saqlFilter, {
        path: ['filter'],
        message: 'expected filter or saqlFilter',
      }),
  },
  computeExpression: {
    inputs: 1,
    parameters: z.object({
      mergeWithSource: flag.optional(),
      computedFields: z.array(fieldType.extend({ name, saqlExpression: name })),
    }),
  },
  computeRelative: {
    inputs: 1,
    parameters: z.object({
      partitionBy: z.array(name).default([]),
      orderBy: z.array(z.object({ name, direction: oneOf('asc', 'desc').optional() })).min(1),
      computedFields: z.array(
        z.object({
          name,
          expression: relativeExpression.refine(
            (given) => given.saqlExpression || (given.sourceField && given.offset),
            'expected saqlExpression, or sourceField and offset',
          ),
        }),
      ),
    }),
  },
  flatten: {
    inputs: 1,
    parameters: z.object({
      selfField: name,
      parentField: name,
      multiField: named,
      pathField: named,
      includeSelfId: flag.optional(),
    }),
  },
  sliceDataset: { inputs: 1, parameters: z.object({ mode: oneOf('select', 'drop'), fields: z.array(named) }) },
  dim2mea: { inputs: 1, parameters: z.object({ dimension: name, measure: name, measureDefault: asText }) },
  delta: { inputs: 1, parameters: z.object({ dimension: name, epoch: name, inputMeasure: name, outputMeasure: name }) },
  /** Any action that is not above. */
  unknown: { inputs: 'any', parameters: z.object({ action: name }) },
} as const;

export type Action = keyof typeof actions;
export type ParametersOf<A extends Action> = z.output<(typeof actions)[A]['parameters']>;
export type FieldType = z.output<typeof fieldType>;

export type NodeOf<A extends Action> = {
  [Each in A]: {
    readonly name: string;
    readonly action: Each;
    /** Node names; the left one first. */
    readonly inputs: readonly string[];
    readonly parameters: ParametersOf<Each>;
    /** It has a `schema` that changes more than labels. */
    readonly overridesFields: boolean;
  };
}[A];

export type FlowNode = NodeOf<Action>;

/** A dataflow as read: one spelling, every input present, and no circle. */
export interface Dataflow {
  readonly file: string;
  /** Each after its inputs. */
  readonly nodes: readonly FlowNode[];
  /** Where the file is a recipe: the datasets that it writes. */
  readonly recipeOutputs: readonly { readonly node: string; readonly alias: string }[];
}
