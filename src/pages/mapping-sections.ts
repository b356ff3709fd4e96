import { answers, checkLevels, joinTypes, loadTypes } from '../language/keywords.ts';
import type { Join, Mapping, Rule, VirtualColumn } from '../model/mapping.ts';
import { sourcesOf } from '../model/model.ts';
import type { TableId } from '../model/table.ts';
import { printFormula } from '../rules/print.ts';
import { references } from '../rules/walk.ts';
import { type Grid, gridOf, remarkCell, remarkHeaders } from './grid.ts';
import { escaped, type Html, link, markdown, wrappable } from './html.ts';
import { anchorOf } from './paths.ts';
import { contextOf, descriptionHtml, formulaHtml, proseHtml } from './rule-text.ts';
import { describeJoin, describeVersions } from './sentences/index.ts';
import { columnLink, layerText, type Site, tableLink } from './site.ts';

export function loadTypeText({ model }: Site, { load }: Mapping): string {
  return load.type === undefined ? '' : loadTypes.spell(load.type, model.language);
}

export function overviewGrid(site: Site, mapping: Mapping): Grid | undefined {
  const { labels, model } = site;
  const history = mapping.load.history ? answers.spell('yes', model.language) : '';
  const status = mapping.draft ? labels.draft : '';
  return gridOf(
    [mapping],
    [
      { header: labels.mapping, style: 'name', cell: () => wrappable(mapping.name) },
      { header: labels.description, style: 'words', cell: () => markdown(mapping.description) },
      {
        header: labels.load_type,
        style: 'keyword',
        cell: () => (mapping.load.type ? link('#load', loadTypeText(site, mapping)) : ''),
      },
      { header: labels.history, optional: true, cell: () => history },
      { header: labels.status, optional: true, cell: () => status },
      { header: labels.owner, style: 'keyword', optional: true, cell: () => escaped(mapping.owner) },
      ...remarkHeaders([mapping]).map((header) => ({ header, cell: () => remarkCell(mapping.remarks, header) })),
    ],
  );
}

export function primaryGrid(site: Site, mapping: Mapping): Grid | undefined {
  const { labels } = site;
  const { primary, destination, filter } = mapping;
  const versions = primary && describeVersions(primary, contextOf(site, mapping));
  return gridOf(
    [mapping],
    [
      { header: labels.source_layer, cell: () => layerText(site, primary?.table) },
      { header: labels.primary_source, style: 'name', cell: () => tableLink(site, primary?.table) },
      {
        header: labels.filter,
        style: 'words',
        cell: () => (filter ? formulaHtml(site, mapping, filter, 'condition') : ''),
      },
      { header: labels.destination_layer, cell: () => layerText(site, destination) },
      { header: labels.primary_destination, style: 'name', cell: () => tableLink(site, destination) },
    ],
    () => (versions === undefined ? {} : { note: descriptionHtml(site, versions) }),
  );
}

function sortingText(join: Join): string {
  return join.sorting.map((key) => printFormula(key.value) + (key.descending ? ' DESC' : '')).join(', ');
}

export function joinsGrid(site: Site, mapping: Mapping): Grid | undefined {
  const { labels, model } = site;
  const rows = mapping.joins.flatMap((join) =>
    join.conditions.map((condition) => ({ join, ...condition, isLast: condition === join.conditions.at(-1) })),
  );
  const alias = ({ source }: Join): Html =>
    source.alias === site.table(source.table)?.name.name ? '' : wrappable(source.alias);
  return gridOf(
    rows,
    [
      { header: labels.source_layer, style: 'layer', cell: (row) => layerText(site, row.leftTable) },
      { header: labels.source_table, style: 'table', cell: (row) => tableLink(site, row.leftTable) },
      { header: labels.expression, style: 'name', optional: true, cell: (row) => wrappable(row.left.expression) },
      {
        header: labels.column,
        style: 'name',
        optional: true,
        cell: (row) => columnLink(site, row.leftTable, row.left.column),
      },
      { header: labels.join_type, style: 'keyword', cell: (row) => joinTypes.spell(row.join.type, model.language) },
      { header: labels.operator, cell: (row) => escaped(row.operator) },
      { header: labels.source_layer, style: 'layer', cell: (row) => layerText(site, row.join.source.table) },
      { header: labels.source_table, style: 'table', cell: (row) => tableLink(site, row.join.source.table) },
      { header: labels.expression, style: 'name', optional: true, cell: (row) => wrappable(row.right.expression) },
      {
        header: labels.column,
        optional: true,
        style: 'name',
        cell: (row) => columnLink(site, row.join.source.table, row.right.column),
      },
      { header: labels.order, cell: (row) => escaped(row.join.order) },
      { header: labels.alias, optional: true, cell: (row) => alias(row.join) },
      { header: labels.sorting, style: 'name', optional: true, cell: (row) => wrappable(sortingText(row.join)) },
    ],
    ({ join, isLast }) => {
      if (!isLast) return {};
      if (join.conditions.some(({ expr }) => expr === undefined))
        return { note: `<p class='missing'>${labels.no_formula}</p>` };
      return { note: descriptionHtml(site, describeJoin(join, contextOf(site, mapping))) };
    },
  );
}

/** The table of the first source column that a rule reads. */
function tableRead(mapping: Mapping, rule: Rule): TableId | undefined {
  const alias = rule.expr && references(rule.expr).find((reference) => reference.kind === 'column')?.source;
  return sourcesOf(mapping).find((source) => source.alias === alias)?.table;
}

function groupingLink(site: Site, mapping: Mapping, rule: Rule): Html {
  if (rule.expr?.kind === 'virtual') return link(`#v-${anchorOf(rule.expr.name)}`, escaped(rule.expr.name));
  return rule.expr?.kind === 'column' ? columnLink(site, tableRead(mapping, rule), rule.expr.name) : escaped(rule.text);
}

/** Aggregates and grouping columns stand side by side, one of each to a row, and the note gives the whole grouping. */
export function aggregationsGrid(site: Site, mapping: Mapping): Grid | undefined {
  const { labels } = site;
  const aggregates = mapping.virtuals.filter((virtual) => virtual.section === 'aggregations');
  const groups = mapping.groupBy ?? [];
  const count = Math.max(aggregates.length, groups.length);
  const rows = Array.from({ length: count }, (_, index) => ({
    index,
    aggregate: aggregates[index],
    group: groups[index],
  }));
  type Row = (typeof rows)[number];
  const ofAggregate = (cell: (virtual: VirtualColumn) => Html) => (row: Row) =>
    row.aggregate ? cell(row.aggregate) : '';
  const ofGroup = (cell: (rule: Rule) => Html) => (row: Row) => (row.group ? cell(row.group) : '');
  const source = (virtual: VirtualColumn): TableId | undefined =>
    tableRead(mapping, virtual.rule) ?? mapping.primary?.table;
  const grouping = groups.map((rule) => groupingLink(site, mapping, rule)).join(', ');
  const note = `<p>${groups.length === 0 ? labels.one_group : `${labels.row_for_each} ${grouping}.`}</p>`;
  return gridOf(
    rows,
    [
      { header: labels.aggregation_layer, style: 'layer', cell: ofAggregate((it) => layerText(site, source(it))) },
      { header: labels.aggregation_table, style: 'table', cell: ofAggregate((it) => tableLink(site, source(it))) },
      { header: labels.aggregation_column, style: 'name', cell: ofAggregate((it) => escaped(it.name)) },
      { header: labels.group_layer, style: 'layer', cell: ofGroup((it) => layerText(site, tableRead(mapping, it))) },
      { header: labels.group_table, style: 'table', cell: ofGroup((it) => tableLink(site, tableRead(mapping, it))) },
      { header: labels.group_column, style: 'name', cell: ofGroup((it) => groupingLink(site, mapping, it)) },
      {
        header: labels.aggregation,
        style: 'words',
        cell: ofAggregate((it) => formulaHtml(site, mapping, it.rule) + proseHtml(site, it.prose)),
      },
    ],
    ({ index, aggregate }) => ({
      ...(aggregate && { id: `v-${anchorOf(aggregate.name)}` }),
      ...(index === count - 1 && mapping.groupBy !== undefined && { note }),
    }),
  );
}

export function checksGrid(site: Site, mapping: Mapping): Grid | undefined {
  const { labels, model } = site;
  return gridOf(mapping.checks, [
    { header: labels.check, cell: (check) => escaped(check.name) },
    {
      header: labels.condition,
      style: 'words',
      cell: (check) => formulaHtml(site, mapping, check.condition, 'condition'),
    },
    { header: labels.level, cell: (check) => checkLevels.spell(check.level, model.language) },
  ]);
}
