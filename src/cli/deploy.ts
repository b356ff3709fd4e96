import { deploy, findDrift } from '../database/deploy.ts';
import { type DatabaseOptions, type Session, withDatabase } from './database.ts';
import { causesText, changesText, countOf, reportDifferences } from './differences.ts';
import { progress } from './report.ts';

interface DeployOptions extends DatabaseOptions {
  readonly dryRun?: boolean | undefined;
}

async function rehearse({ connection, model }: Session, format: string | undefined): Promise<number> {
  progress('Comparing…');
  const differences = await findDrift(connection, model);
  const stops = countOf(differences, 'stop');
  const outcome =
    stops > 0 ? `be refused, for ${causesText(stops)}` : `make ${changesText(countOf(differences, 'change'))}`;
  const summary = `A deployment would ${outcome}. Nothing was changed.`;
  return reportDifferences(differences, { ok: stops === 0, summary, format });
}

async function perform({ connection, model }: Session, format: string | undefined): Promise<number> {
  progress('Deploying…');
  const { deployed, differences } = await deploy(connection, model);
  const changes = countOf(differences, 'change');
  const done = changes === 0 ? 'The database was up to date.' : `Deployed, with ${changesText(changes)}.`;
  const summary = deployed ? done : `Refused, for ${causesText(differences.length)}. Nothing was changed.`;
  return reportDifferences(differences, { ok: deployed, summary, format, isDone: true });
}

export function run(paths: string[], options: DeployOptions): Promise<number> {
  return withDatabase(paths, options, (session) => (options.dryRun ? rehearse : perform)(session, options.format));
}
