import { describePlace } from '../diagnostics/place.ts';
import type { Mapping, Rows } from '../model/mapping.ts';
import { maskedRows } from '../model/masking.ts';
import { hasProcedure } from '../model/model.ts';
import type { LoadSql } from '../sql/routine.ts';
import { highlight } from './highlight.ts';
import { escaped, type Html, link } from './html.ts';
import { describeLoad } from './load-words.ts';
import { rulesTable } from './mapping-rules.ts';
import {
  aggregationsGrid,
  checksGrid,
  joinsGrid,
  loadTypeText,
  overviewGrid,
  primaryGrid,
} from './mapping-sections.ts';
import { mappingPicture } from './neighbourhood.ts';
import { problemList } from './problems.ts';
import { columnLink, type Page, type Site, tableLink } from './site.ts';
import { proceduresComputing, stepLines, virtualLines } from './sql-anchors.ts';

function valueHtml(site: Site, value: string | null | { masked: true }): Html {
  if (value === null) return '<i>NULL</i>';
  if (typeof value === 'object') return `<i class='masked'>${site.labels.masked}</i>`;
  return value === '' ? '<i>&#39;&#39;</i>' : escaped(value);
}

function rowsBlock(site: Site, rows: Rows): object {
  return {
    table: tableLink(site, rows.table),
    columns: rows.columns.map((name) => columnLink(site, rows.table, name)),
    rows: maskedRows(site.model, rows).map((values) => values.map((value) => valueHtml(site, value))),
  };
}

export function mappingPage(site: Site, mapping: Mapping, load: LoadSql | undefined): Page {
  const { model } = site;
  const procedures = proceduresComputing(site, mapping);
  const virtuals = new Map(load && virtualLines(site, mapping, load.text));
  const anchors = new Map(load && stepLines(site, mapping, load.text));
  const sqlHref = (name: string, isVirtual: boolean): string | undefined => {
    if (load === undefined) return procedures[0]?.href;
    const line = (isVirtual ? virtuals : load.ruleLines).get(name);
    return line === undefined ? '#sql' : `#L${line}`;
  };
  for (const line of [...virtuals.values(), ...(load?.ruleLines.values() ?? [])]) anchors.set(`L${line}`, line);
  const data = {
    load_type: loadTypeText(site, mapping),
    history: mapping.load.history,
    is_draft: mapping.draft,
    fingerprint: mapping.fingerprint,
    place: describePlace(mapping.place),
    problems: problemList(site, site.problemsOf(mapping)),
    picture: mappingPicture(site, mapping),
    overview: overviewGrid(site, mapping),
    primary: primaryGrid(site, mapping),
    joins: joinsGrid(site, mapping),
    aggregations: aggregationsGrid(site, mapping),
    rules: rulesTable(site, mapping, sqlHref),
    fixed_rows: mapping.fixedRows && rowsBlock(site, mapping.fixedRows),
    checks: checksGrid(site, mapping),
    examples: mapping.examples.map(({ title, rounds }) => ({
      title,
      rounds: rounds.map(({ given, expected }) => ({
        given: given.map((rows) => rowsBlock(site, rows)),
        expected: rowsBlock(site, expected),
      })),
    })),
    load: hasProcedure(mapping) ? describeLoad(model, mapping, model.language) : undefined,
    computed_in: procedures.map(({ name, href }) => link(href, escaped(name))),
    procedure: load && `${model.settings.procedures.schema}.${load.routines.at(-1)?.name}`,
    is_sql_masked: load?.routines.some(({ definition }) => !load.text.includes(definition)),
    sql: load && highlight(load.text, anchors),
  };
  return { layout: 'mapping', title: mapping.name, data };
}
