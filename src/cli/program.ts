import { createRequire } from 'node:module';
import { Command, Option } from 'commander';

interface Runnable<Options> {
  run(args: string[], options: Options): Promise<number>;
}

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

export const program = new Command('hovedflow')
  .description('Compiles source-to-target mapping workbooks into a documentation site and SQL load procedures.')
  .version(version)
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit codes: 0 fine; 1 problems in the specs, a difference or a failed load; 2 wrong use or environment.',
  );

const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

/** A command's module is loaded only when it runs, so that --help answers at once. */
function command<Options>(usage: string, description: string, load: () => Promise<Runnable<Options>>): Command {
  const declared = program.command(usage).description(description);
  return declared
    .addOption(
      choice('--lang <language>', "the language of pages and messages (default: the workbooks')", ['da', 'en']),
    )
    .action(async () => {
      process.exitCode = await (await load()).run(declared.args, declared.opts() as Options);
    });
}

const config = (): Option => new Option('--config <file>', 'the configuration (default: hovedflow.config.json)');
const format = (...more: string[]): Option => choice('--format <format>', 'how to report', ['text', 'json', ...more]);
const dialect = (): Option =>
  choice('--dialect <dialect>', 'the SQL to write (default: sqlserver)', ['sqlserver', 'postgres']);
const drafts = (): Option => new Option('--drafts', 'treat a mapping with errors as a draft');
const out = (): Option => new Option('--out <dir>', 'the output folder (default: build)');
const db = (description: string): Option => new Option('--db <url>', description);
const target = (): Option => db('mssql://…, a connection string, postgres://… or pglite:DIR (default: HOVEDFLOW_DB)');

command('init [dir]', 'start a project with a ready workbook', () => import('./init.ts')).addOption(format());

command('build [specs...]', 'write the model, the SQL and the site', () => import('./build.ts'))
  .addOption(config())
  .addOption(out())
  .addOption(dialect())
  .option('--no-site', 'write only the model and the SQL')
  .addOption(drafts())
  .addOption(format('github'));

command('check [specs...]', 'report all problems in the specs', () => import('./check.ts'))
  .addOption(config())
  .addOption(dialect())
  .option('--annotate <dir>', 'write copies of the workbooks with each faulty cell marked')
  .addOption(format('github'));

command('verify [specs...]', 'fail when the output on disk is not what the specs give', () => import('./verify.ts'))
  .addOption(config())
  .addOption(out())
  .addOption(dialect())
  .addOption(drafts())
  .addOption(format());

command('serve [specs...]', 'show the site on 127.0.0.1, rebuilt at each save', () => import('./serve.ts'))
  .addOption(config())
  .option('--port <number>', 'the port; 0 takes any free one', '1313')
  .addOption(dialect())
  .addOption(drafts());

command('diff <old> [new]', 'what changed in meaning, between paths or git revisions', () => import('./diff.ts'))
  .addOption(config())
  .option('--text', 'print one workbook as stable text, for git diff')
  .addOption(format('markdown'));

command('import [sources...]', 'turn other formats, or a database, into a workbook', () => import('./import.ts'))
  .requiredOption('--out <file>', 'the .xlsx file to write')
  .option('--force', 'replace that file if it exists')
  .option('--profile <file>', "what the columns of another team's workbook hold (default: <out>.profile.json)")
  .addOption(target())
  .option('--tables <patterns...>', 'the tables to make mappings for, such as dbo.Kunde or src.*')
  .option('--destination <pattern>', 'the name of their destinations (default: stg.{schema}_{table})')
  .addOption(config())
  .addOption(format());

command('test [specs...]', "run the workbooks' examples through the generated procedures", () => import('./test.ts'))
  .addOption(config())
  .addOption(db('a server on which to make a scratch database (default: HOVEDFLOW_DB, else the embedded engine)'))
  .option('--select <names...>', 'mappings or layers; +name adds what it reads, name+ what reads it')
  .option('--junit <file>', 'also write the results as JUnit XML')
  .addOption(drafts())
  .addOption(format());

command('deploy [specs...]', 'bring a database up to date, all or nothing', () => import('./deploy.ts'))
  .addOption(config())
  .addOption(target())
  .option('--dry-run', 'list what would change, and change nothing')
  .addOption(format());

command('drift [specs...]', 'fail when a database is not what the specs give', () => import('./drift.ts'))
  .addOption(config())
  .addOption(target())
  .addOption(format());

command('run [specs...]', 'run the deployed loads in dependency order', () => import('./run.ts'))
  .addOption(config())
  .addOption(target())
  .option('--select <names...>', 'mappings or layers; +name adds what it reads, name+ what reads it')
  .option('--force', 'accept a delivery that looks like a broken extract')
  .option('--reload', 'read all source rows, whatever the watermark')
  .option('--preview', 'show the counts and the offending rows, and change nothing')
  .addOption(format());
