import * as z from 'zod';
import { languages } from '../language/language.ts';

export const configFileName = 'hovedflow.config.json';

export const dialectNames = ['sqlserver', 'postgres'] as const;
export type DialectName = (typeof dialectNames)[number];

// sqlcmd would expand $( inside a name, and no quoting prevents it.
const sqlName = z.string().regex(/^(?!.*\$\()[^\p{Cc}]{1,63}$/u, 'must be 1 to 63 characters on one line, without $(');

const layer = z.strictObject({
  database: sqlName.optional().describe("The database of this layer's tables, where a name gives none."),
  historical: z.boolean().default(false).describe('Loads into this layer keep history.'),
});

const declaredFunction = z.strictObject({
  parameters: z.array(z.string()).describe('The SQL Server type of each parameter.'),
  returns: z.string().describe('The SQL Server type of the result.'),
  description: z.string().optional().describe('What the function does, for the site.'),
});

export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  specs: z.array(z.string()).default(['specs']).describe('Spec files and folders, when the command line names none.'),
  out: z.string().default('build').describe('The output folder.'),
  dialect: z.enum(dialectNames).default('sqlserver'),
  lang: z.enum(languages).optional().describe("The language of pages and messages; by default the workbooks' own."),
  defaultSchema: sqlName.default('dbo').describe('The schema of a table whose name gives none.'),
  procedures: z
    .strictObject({
      schema: sqlName.default('etl').describe('The schema of the procedures and the log.'),
      prefix: sqlName.or(z.literal('')).default('Load_'),
    })
    .prefault({}),
  history: z
    .strictObject({
      validFrom: sqlName.default('SYS_ValidFrom'),
      validTo: sqlName.default('SYS_ValidTo'),
      openEnd: z.iso.date().nullable().default(null).describe('The end of a current version, such as 9999-12-31.'),
    })
    .prefault({}),
  loads: z
    .strictObject({
      refusedLossShare: z.number().gt(0).max(1).default(0.5).describe('The share of lost rows that refuses a load.'),
      watermarkWindowMinutes: z.int().min(0).default(60).describe('How far behind a date watermark to read again.'),
      watermarkWindowValues: z.int().min(0).default(1000).describe('The same for a number or a rowversion.'),
    })
    .prefault({}),
  layers: z.record(z.string(), layer).default({}),
  publishColumns: z.array(z.string()).default([]).describe('Headers of extra workbook columns to show on the site.'),
  functions: z.record(z.string(), declaredFunction).default({}).describe('Scalar functions, by schema.name.'),
  site: z
    .strictObject({
      title: z.string().optional(),
      logo: z.string().optional().describe('An image file.'),
      color: z
        .string()
        .regex(/^#[0-9a-fA-F]{6}$/, 'must look like #1f5f8b')
        .optional(),
      showSql: z.boolean().default(true),
    })
    .prefault({}),
  dataflows: z
    .strictObject({
      variables: z.record(z.string(), z.string()).default({}).describe('Values of the variables in dataflows.'),
      waiveRowSecurity: z.boolean().default(false).describe('Load datasets without their row-level security filter.'),
    })
    .prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;

export function resolveSettings(input: SettingsInput = {}): Settings {
  return settingsSchema.parse(input);
}
