import type { Mapping } from '../model/mapping.ts';
import { hasProcedure, mappingOf, stepsBehind, tableOf } from '../model/model.ts';
import type { TableId } from '../model/table.ts';
import { dialectOf } from '../sql/dialect.ts';
import { anchorOf } from './paths.ts';
import { mappingHref, type Site } from './site.ts';

function stepAnchor(step: TableId): string {
  return `s-${anchorOf(step)}`;
}

/** A step has no SQL of its own. These are the procedures that compute it, nearest first, and where they do. */
export function proceduresComputing(site: Site, { destination, load }: Mapping): { name: string; href: string }[] {
  const { model } = site;
  if (load.type !== 'step' || destination === undefined || !model.settings.site.showSql) return [];
  const readers = new Set(tableOf(model, destination).readers.map((name) => mappingOf(model, name)));
  for (const reader of readers) {
    if (reader.load.type !== 'step') continue;
    for (const name of site.table(reader.destination)?.readers ?? []) readers.add(mappingOf(model, name));
  }
  return [...readers]
    .filter(hasProcedure)
    .map(({ name }) => ({ name, href: `${mappingHref(site, name)}#${stepAnchor(destination)}` }));
}

/** For each step in a procedure, the line of the comment that opens it, or the top where it has none. */
export function stepLines(site: Site, mapping: Mapping, sql: string): [id: string, line: number][] {
  const steps = new Set(stepsBehind(site.model, mapping).map((step) => tableOf(site.model, step.destination)));
  const lines = steps.size === 0 ? [] : sql.split('\n');
  return [...steps].map((step) => {
    const opening = `step ${site.tableName(step)},`;
    return [stepAnchor(step.id), Math.max(1, lines.findIndex((line) => line.includes(opening)) + 1)];
  });
}

/** The line that gives each virtual column its name. One that is used once may be written out in place, and has none. */
export function virtualLines({ model }: Site, mapping: Mapping, sql: string): [name: string, line: number][] {
  if (mapping.virtuals.length === 0) return [];
  const dialect = dialectOf(model.settings.dialect, model.settings);
  const lines = sql.split('\n');
  return mapping.virtuals.flatMap(({ name }): [string, number][] => {
    const naming = ` AS ${dialect.identifier(name)}`;
    // The last, since the steps before it may use the same name.
    const index = lines.findLastIndex((line) => line.includes(naming));
    return index < 0 ? [] : [[name, index + 1]];
  });
}
