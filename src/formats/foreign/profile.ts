import * as z from 'zod';
import { problem, type Report } from '../../diagnostics/diagnostic.ts';
import { columnLetters } from '../../diagnostics/place.ts';
import { loadTypes } from '../../language/keywords.ts';
import { parseJson } from '../json.ts';

const column = z.string().regex(/^[A-Z]{1,3}(:.*)?$/s, 'must be a column letter, such as "C" or "C: Source Table"');
const loadType = z.string().refine((text) => text === '' || loadTypes.read(text), 'must be a load type, or empty');

const columns = z.strictObject({
  sourceLayer: column.optional(),
  sourceSchema: column.optional(),
  sourceTable: column.optional(),
  sourceColumn: column,
  sourceType: column.optional(),
  sourceLength: column.optional(),
  sourceScale: column.optional(),
  sourceDescription: column.optional(),
  rule: column.optional(),
  destinationLayer: column.optional(),
  destinationSchema: column.optional(),
  destinationTable: column.optional(),
  destinationColumn: column,
  destinationType: column.optional(),
  destinationLength: column.optional(),
  destinationScale: column.optional(),
  destinationDescription: column.optional(),
  key: column.optional(),
  nullable: column.optional(),
  required: column.optional(),
  sensitive: column.optional(),
});

/** One header row and the rows under it. */
const area = z.strictObject({
  sheet: z.string().optional(),
  headerRow: z.int().min(1),
  lastRow: z.int().min(1).optional(),
  /** For rows that name no table themselves. */
  sourceTable: z.string().optional(),
  destinationTable: z.string().optional(),
  description: z.string().optional(),
  loadType: loadType.optional(),
  /** A filter or a join from the title block, in words. */
  condition: z.string().optional(),
});

const layout = z.strictObject({
  columns,
  /** Columns that are kept as remarks. */
  notes: z.array(column).default([]),
  /** Columns with filters, joins or default values. They are kept as remarks, and make the mapping a draft. */
  conditions: z.array(column).default([]),
  areas: z.array(area).min(1),
});

const profileSchema = z.strictObject({
  /** False in a proposal that may well be wrong, until the user has looked at it. */
  confirmed: z.boolean().optional(),
  loadType: loadType.default(''),
  /** Rule texts that mean that the value is copied. */
  direct: z.array(z.string()).default([]),
  layouts: z.array(layout).min(1),
});

/** Says which column of another team's workbook holds what. */
export type Profile = z.output<typeof profileSchema>;
export type Layout = z.output<typeof layout>;
export type Area = z.output<typeof area>;
export type Part = keyof Layout['columns'];

export const parts = Object.keys(columns.shape) as readonly Part[];

export function readProfile(file: string, text: string, report: Report): Profile | undefined {
  const json = parseJson(text);
  const parsed = 'value' in json ? profileSchema.safeParse(json.value) : undefined;
  const faults = parsed?.error?.issues.map(({ path, message }) => `${path.join('.') || '{}'}: ${message}`) ?? [];
  for (const fault of 'fault' in json ? [json.fault] : faults) report(problem('import-profile', { file }, { fault }));
  if (parsed?.data?.confirmed === false) report(problem('import-unconfirmed', { file }, {}));
  return parsed?.data?.confirmed === false ? undefined : parsed?.data;
}

export function tidied(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** The header goes with the letter, so that a profile is not applied to columns that have since moved. */
export function printColumn(index: number, header: string): string {
  return header === '' ? columnLetters(index + 1) : `${columnLetters(index + 1)}: ${tidied(header)}`;
}

export function readColumn(text: string): { index: number; header: string } {
  const [letters = '', ...header] = text.split(':');
  const number = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { index: number - 1, header: tidied(header.join(':')) };
}
