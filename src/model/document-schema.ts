import * as z from 'zod';
import { checkLevels, joinTypes, loadTypes, roles } from '../language/keywords.ts';
import { languages } from '../language/language.ts';

const oneOf = <Id extends string>({ ids }: { readonly ids: readonly Id[] }) => z.enum(ids as [Id, ...Id[]]);
const tableId = z.string().describe("A table's id.");
const formula = z.string().describe('In canonical form, with each column qualified by its alias.');
const columnId = z.strictObject({ table: tableId, column: z.string() });
const source = z.strictObject({ alias: z.string(), table: tableId, versions: z.enum(['current', 'all']).optional() });
const remarks = z.record(z.string(), z.string()).optional();

const rows = z.strictObject({
  table: tableId,
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.string(), z.null(), z.strictObject({ masked: z.literal(true) })]))),
});

const column = z.strictObject({
  name: z.string(),
  type: z.string().optional().describe('A SQL Server type.'),
  typeFrom: columnId.optional().describe('The source column whose type the deployment takes.'),
  required: z.literal(true).optional(),
  sensitive: z.literal(true).optional(),
  description: z.string().optional(),
  previousName: z.string().optional(),
  generated: z.enum(['surrogateKey', 'validFrom', 'validTo']).optional(),
});

const table = z.strictObject({
  id: z.string(),
  database: z.string().optional(),
  schema: z.string(),
  name: z.string(),
  layer: z.string().optional(),
  description: z.string().optional(),
  kind: z.enum(['source', 'destination', 'step']),
  history: z.boolean(),
  key: z.array(z.string()),
  columns: z.array(column),
});

const rule = z.strictObject({
  name: z.string(),
  formula: formula.optional(),
  prose: z.string().optional(),
  roles: z.array(oneOf(roles)).optional(),
  inputs: z.array(columnId).describe('The columns that the value is made from.'),
  remarks,
  cell: z.string().optional(),
});

const join = z.strictObject({
  source,
  type: oneOf(joinTypes),
  conditions: z.array(formula),
  sorting: z.array(z.strictObject({ formula, descending: z.boolean() })),
});

const mapping = z.strictObject({
  name: z.string(),
  fingerprint: z.string().regex(/^[0-9a-f]{16}$/),
  draft: z.boolean(),
  description: z.string().optional(),
  owner: z.string().optional(),
  file: z.string(),
  loadType: oneOf(loadTypes).optional(),
  history: z.boolean(),
  primary: source.optional(),
  destination: tableId.optional(),
  joins: z.array(join),
  virtuals: z.array(z.strictObject({ name: z.string(), formula: formula.optional(), prose: z.string().optional() })),
  filter: formula.optional(),
  groupBy: z.array(formula).optional(),
  columns: z.array(rule),
  rowInputs: z.array(columnId.extend({ use: z.enum(['join', 'filter', 'grouping']) })),
  checks: z.array(z.strictObject({ name: z.string(), condition: formula, level: oneOf(checkLevels) })),
  fixedRows: rows.optional(),
  examples: z.array(
    z.strictObject({ title: z.string(), rounds: z.array(z.strictObject({ given: z.array(rows), expected: rows })) }),
  ),
  remarks,
});

export const documentSchema = z.strictObject({
  formatVersion: z.literal(1),
  language: z.enum(languages),
  tables: z.array(table),
  mappings: z.array(mapping).describe('Each after the mappings that fill what it reads.'),
});

export type ModelDocument = z.infer<typeof documentSchema>;
