import { findDrift } from '../database/deploy.ts';
import { type DatabaseOptions, withDatabase } from './database.ts';
import { countOf, reportDifferences } from './differences.ts';
import { counted, progress } from './report.ts';

export function run(paths: string[], options: DatabaseOptions): Promise<number> {
  return withDatabase(paths, options, async ({ connection, model }) => {
    progress('Comparing…');
    const differences = await findDrift(connection, model);
    const count = differences.length - countOf(differences, 'note');
    const summary = count === 0 ? 'No drift.' : `${counted(count, ['difference', 'differences'])}.`;
    return reportDifferences(differences, { ok: count === 0, summary, format: options.format });
  });
}
