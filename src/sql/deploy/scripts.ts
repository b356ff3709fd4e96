import { refusal } from '../../plan/deploy/differences.ts';
import { dollarQuote } from '../postgres/quoting.ts';
import { render } from '../template.ts';
import { columnType } from './catalogue.ts';
import { type Lists, listsOf } from './lists.ts';
import { markStart, type Release } from './release.ts';
import { spellings } from './spelling.ts';
import { indexNameLength } from './table.ts';

export type Purpose = 'deploy' | 'drift';

/** Of a procedure that is created only to be altered. */
export const stubBody = " AS THROW 50000, N'This procedure has not been deployed.', 1;";

const indent = (sql: string, spaces: number): string => sql.replace(/^(?=.)/gm, ' '.repeat(spaces));
const heading = (title: string): string => `${'-'.repeat(100)}\n-- ${title}\n${'-'.repeat(100)}`;

/** Reads the catalogue and fills the table of differences. It is the same text in both scripts. */
function inspection({ dialect, settings }: Release): string {
  const { words, script } = spellings[dialect.name];
  const nameText = (name: string): string => dialect.text(dialect.fit(name));
  const values = {
    ...words,
    schema: nameText(settings.procedures.schema),
    validFrom: nameText(settings.history.validFrom),
    validTo: nameText(settings.history.validTo),
    markStart: dialect.text(markStart),
  };
  const comparison = `${render('deploy/compare-columns', values)}\n\n${render('deploy/compare-objects', values)}`;
  if (dialect.name === 'postgres') return render('postgres/deploy/inspect', { ...values, comparison });
  const catalogue = script(
    `\n${indent(render('sqlserver/deploy/catalogue', { indexNameLength, ...columnType() }), 2)}`,
  );
  return render('sqlserver/deploy/inspect', { ...values, comparison, catalogue });
}

function lastPart(release: Release, purpose: Purpose, { counts }: Lists): string {
  const { dialect } = release;
  const { tmp } = spellings[dialect.name].words;
  const report = (only: string): string => render('deploy/report', { tmp, only });
  const values = {
    refusal,
    incomplete: Object.entries(counts)
      .map(([table, rows]) => `(SELECT COUNT(*) FROM ${tmp}${table}) <> ${rows}`)
      .join('\n    OR '),
    steps: render(`${dialect.name}/deploy/steps`, { stubBody: dialect.text(stubBody) }),
  };
  if (dialect.name === 'sqlserver') {
    const deploys = purpose === 'deploy';
    return render(`sqlserver/deploy/${purpose}`, {
      ...values,
      inspection: indent(inspection(release), deploys ? 2 : 0),
      steps: indent(values.steps, 4),
      report: report(deploys ? "(@Stops = 0 OR k.effect = 'stop')" : ''),
    });
  }
  const block = render(`postgres/deploy/${purpose}`, {
    ...values,
    inspection: indent(inspection(release), 2),
    steps: indent(values.steps, 2),
    causes: indent(report("k.effect = 'stop'"), 4),
  });
  return `DO ${dollarQuote(`\n${block}\n`, purpose)};\n\n${report('')};`;
}

/** deploy.sql or drift.sql, in parts. They can share `lists`, which is nearly all of their text. */
export function scriptParts(release: Release, purpose: Purpose, lists: Lists): string[] {
  const { dialect, loads } = release;
  const { words, fileStart, batchEnd } = spellings[dialect.name];
  const summary = `${loads.size} ${loads.size === 1 ? 'mapping' : 'mappings'}`;
  const start = [
    fileStart + render('deploy/header', { deploys: purpose === 'deploy', summary }),
    render(`${dialect.name}/deploy/session`, {}),
    heading('Part 1: work tables'),
    render('deploy/work-tables', words) + batchEnd,
    heading('Part 2: what the database should hold'),
  ];
  const title = heading(purpose === 'deploy' ? 'Part 3: compare and change' : 'Part 3: compare');
  return [`${start.join('\n\n')}\n\n`, lists.text, `\n\n${title}\n\n${lastPart(release, purpose, lists)}\n`];
}

export function scriptOf(release: Release, purpose: Purpose): string {
  return scriptParts(release, purpose, listsOf(release)).join('');
}
