import { cellAddress, describePlace, type Place } from '../diagnostics/place.ts';
import { roles } from '../language/keywords.ts';
import type { ColumnRule, Mapping, Remarks } from '../model/mapping.ts';
import { findColumn } from '../model/model.ts';
import type { TableId } from '../model/table.ts';
import { printType } from '../rules/types.ts';
import { remarkCell, remarkHeaders } from './grid.ts';
import { escaped, type Html, link, wrappable } from './html.ts';
import { anchorOf } from './paths.ts';
import { filledWithoutRule, formulaHtml, proseHtml } from './rule-text.ts';
import { columnLink, layerText, type Site, tableLink } from './site.ts';

/** A row of Forretningsregler: a column's rule, a virtual column, or a source column that is only listed. */
interface Entry {
  readonly id: string;
  readonly place: Place;
  readonly table: TableId | undefined;
  readonly from: Html;
  /** Missing for a direct rule, which the layout words. */
  readonly rule: Html | undefined;
  readonly column?: ColumnRule;
  readonly virtual?: string;
  readonly remarks: Remarks;
}

function ruleHtml(site: Site, mapping: Mapping, column: ColumnRule): Html | undefined {
  const { labels } = site;
  const prose = proseHtml(site, column.prose);
  if (column.direct) return prose === '' ? undefined : `<p>${labels.direct}</p>${prose}`;
  const filling = filledWithoutRule(site, mapping, column);
  if (filling !== undefined) return `<p>${filling}</p>${prose}`;
  return formulaHtml(site, mapping, column.rule ?? { text: '', expr: undefined, place: column.place }) + prose;
}

function entriesOf(site: Site, mapping: Mapping): Entry[] {
  const columns = mapping.columns.map((column) => ({
    id: `r-${anchorOf(column.name)}`,
    place: column.rule?.place ?? column.place,
    table: column.source.table,
    from: columnLink(site, column.source.table, column.source.column),
    rule: ruleHtml(site, mapping, column),
    column,
    remarks: column.remarks,
  }));
  const virtuals = mapping.virtuals
    .filter((virtual) => virtual.section === 'rules')
    .map(({ name, rule, prose }) => ({
      id: `v-${anchorOf(name)}`,
      place: rule.place,
      table: undefined,
      virtual: name,
      from: `${wrappable(name)}<small>${site.labels.virtual}</small>`,
      rule: formulaHtml(site, mapping, rule) + proseHtml(site, prose),
      remarks: {},
    }));
  const listed = mapping.listed.map(({ table, column, place }, index) => ({
    id: `l-${index + 1}`,
    place,
    table,
    from: columnLink(site, table, column),
    rule: `<p class='quiet'>${site.labels.only_listed}</p>`,
    remarks: {},
  }));
  return [...listed, ...virtuals, ...columns].sort((a, b) => (a.place.row ?? 0) - (b.place.row ?? 0));
}

/** As short as it can be under a caption that names `home`. */
function shortPlace(place: Place, home: Place): string {
  if (place.file !== home.file || place.sheet !== home.sheet) return describePlace(place);
  return cellAddress(place) ?? place.node ?? '#';
}

/** Rows with the same source table and destination share a run, so that those cells are sent and escaped once. */
export function rulesTable(
  site: Site,
  mapping: Mapping,
  sqlHref: (name: string, isVirtual: boolean) => string | undefined,
): object | undefined {
  const entries = entriesOf(site, mapping);
  const home = entries[0]?.place;
  if (home === undefined) return undefined;
  const destination = site.table(mapping.destination);
  const remarks = remarkHeaders(entries);

  const rowOf = ({ id, place, from, rule, column, virtual, remarks: cells }: Entry) => {
    const type = column && destination && findColumn(destination, column.name)?.type;
    const sql = column ? sqlHref(column.name, false) : virtual && sqlHref(virtual, true);
    return {
      id,
      from,
      rule,
      to: column && columnLink(site, mapping.destination, column.name),
      type: type && printType(type),
      role: column?.roles.map((role) => roles.spell(role, site.model.language)).join(', ') || undefined,
      remarks: remarks.length === 0 ? undefined : remarks.map((header) => remarkCell(cells, header)),
      refs: link(`#${id}`, escaped(shortPlace(place, home))) + (sql === undefined ? '' : ` ${link(sql, 'SQL')}`),
    };
  };

  const runs: { table: TableId | undefined; stored: boolean; rows: ReturnType<typeof rowOf>[] }[] = [];
  for (const entry of entries) {
    const stored = entry.column !== undefined;
    const run = runs.at(-1);
    if (run !== undefined && run.table === entry.table && run.stored === stored) run.rows.push(rowOf(entry));
    else runs.push({ table: entry.table, stored, rows: [rowOf(entry)] });
  }
  return {
    place: describePlace(home.sheet === undefined ? { file: home.file } : { file: home.file, sheet: home.sheet }),
    remarks,
    destination: { layer: layerText(site, mapping.destination), table: tableLink(site, mapping.destination) },
    runs: runs.map(({ table, ...run }) => ({ layer: layerText(site, table), table: tableLink(site, table), ...run })),
  };
}
