import * as z from 'zod';
import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { nameKey, nearest } from '../../language/text.ts';
import { isObject, parseJson } from '../json.ts';
import type { Field } from '../spec.ts';

/** An object with these keys, in any letter case, and no others. */
function object<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = new Map(Object.keys(shape).map((key) => [nameKey(key), key]));
  const respell = ([key, value]: [string, unknown]): [string, unknown] => [keys.get(nameKey(key)) ?? key, value];
  return z.preprocess(
    (given) => (isObject(given) ? Object.fromEntries(Object.entries(given).map(respell)) : given),
    z.strictObject(shape),
  );
}

const name = z.string().trim().min(1);
// JSON.parse has already rounded a longer number.
const number = z
  .number()
  .refine((given) => Math.abs(given) <= Number.MAX_SAFE_INTEGER, 'write so long a number in quotes');
const constant = z.union([z.string(), number, z.boolean()]);
const count = z.int32().min(0);
const Type = z.string();

const operations = {
  Trim: [object({ Type }), ''],
  Upper: [object({ Type }), ''],
  Lower: [object({ Type }), ''],
  DefaultValue: [object({ Type, Value: constant }), ', "Value": "DK"'],
  Replace: [object({ Type, From: z.string().min(1), To: z.string() }), ', "From": "-", "To": ""'],
  Substring: [object({ Type, Start: count.min(1), Length: count }), ', "Start": 1, "Length": 4'],
  Concat: [
    object({ Type, Fields: z.array(name).min(1), Separator: z.string().default('') }),
    ', "Fields": ["FirstName", "LastName"], "Separator": " "',
  ],
  Map: [
    object({
      Type,
      Values: z
        .record(z.string(), constant.nullable())
        .refine((values) => Object.keys(values).length > 0, 'it is empty'),
      Default: constant.nullable().optional(),
    }),
    ', "Values": {"A": "Active"}, "Default": "Other"',
  ],
  Convert: [object({ Type, To: name, Style: count.optional() }), ', "To": "date", "Style": 105'],
  Lookup: [
    object({ Type, Table: name, Match: name, Return: name }),
    ', "Table": "dbo.Country", "Match": "Code", "Return": "Name"',
  ],
  Expression: [object({ Type, Value: name }), ', "Value": "_ * 1.25"'],
} as const;

type OperationType = keyof typeof operations;
export type Constant = z.output<typeof constant>;
export type Operation = {
  [T in OperationType]: Omit<z.output<(typeof operations)[T][0]>, 'Type'> & { readonly Type: T; readonly cell: Field };
}[OperationType];

const types = Object.keys(operations) as OperationType[];
const mostOperations = 50;
const operationList = object({ Operations: z.array(z.record(z.string(), z.unknown())).max(mostOperations) });
const targetKey = object({ Fields: z.array(name).min(1) });

function shaped<T>(
  schema: z.ZodType<T>,
  value: unknown,
  at: readonly PropertyKey[],
  example: string,
  cell: Field,
  report: Report,
): T | undefined {
  const parsed = schema.safeParse(value);
  for (const { path, message } of parsed.error?.issues ?? []) {
    const args = { path: z.core.toDotPath([...at, ...path]) || '{ }', cause: message, example };
    report(problem('field-mapping-shape', cell.place, args));
  }
  return parsed.data;
}

/** Storage tools write an absent value as an empty cell or as null. */
export function isBlank({ text }: Field): boolean {
  return text === '' || text === 'null';
}

function readJson<T>(cell: Field, schema: z.ZodType<T>, example: string, report: Report): T | undefined {
  // JSON that is pasted from a web page has non-breaking spaces between its values.
  const parsed = parseJson(cell.text.replace(/("(?:\\.|[^"\\])*")|\u00a0/g, (_, text?: string) => text ?? ' '));
  if ('value' in parsed) return shaped(schema, parsed.value, [], example, cell, report);
  const { fault, offset = 0 } = parsed;
  const excerpt =
    parsed.offset === undefined ? undefined : { text: cell.text, span: { start: offset, end: offset + 1 } };
  report(problem('field-mapping-json', cell.place, { cause: fault }, { excerpt }));
  return undefined;
}

export function readKey(cell: Field, report: Report): string[] | undefined {
  return readJson(cell, targetKey, '{"Fields": ["CustomerNo"]}', report)?.Fields;
}

/** Undefined where the cell has a fault. */
export function readOperations(cell: Field, report: Report): Operation[] | undefined {
  if (isBlank(cell)) return [];
  const list = readJson(cell, operationList, '{"Operations": [{"Type": "Trim"}]}', report)?.Operations;
  const read = list?.map((given, index) => {
    const written = Object.entries(given).find(([key]) => nameKey(key) === 'type')?.[1];
    const text = typeof written === 'string' ? written : '""';
    const type = types.find((known) => nameKey(known) === nameKey(text));
    if (type === undefined) {
      const args = { type: text, types: types.join(', ') };
      report(problem('field-mapping-operation-unknown', cell.place, args, { suggestion: nearest(text, types) }));
      return undefined;
    }
    const [schema, example] = operations[type];
    const parameters = shaped<object>(
      schema,
      given,
      ['Operations', index],
      `{"Type": "${type}"${example}}`,
      cell,
      report,
    );
    return parameters && ({ ...parameters, Type: type, cell } as Operation);
  });
  return read?.every((operation) => operation !== undefined) ? read : undefined;
}
