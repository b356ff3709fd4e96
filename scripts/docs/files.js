import { z } from 'zod';
import { documentSchema } from '../../dist/model/document-schema.js';
import { settingsSchema } from '../../dist/settings/settings.js';
import { diagnosticsPage } from './diagnostics.js';
import { functionsPage } from './functions.js';

const jsonSchema = (schema, title) =>
  `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input' }) }, undefined, 2)}\n`;

export function generatedFiles() {
  return new Map([
    ['docs/diagnostics.md', diagnosticsPage()],
    ['docs/functions.md', functionsPage()],
    ['schemas/config.schema.json', jsonSchema(settingsSchema, 'hovedflow.config.json')],
    ['schemas/model.schema.json', jsonSchema(documentSchema, 'model.json')],
  ]);
}
