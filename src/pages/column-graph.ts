import { nameKey } from '../language/text.ts';
import { lineageOf } from '../model/lineage.ts';
import type { ColumnRule, Mapping } from '../model/mapping.ts';
import { findColumn, mappingOf } from '../model/model.ts';
import type { Column, ColumnId, Table } from '../model/table.ts';
import { memo, once } from '../shared/memo.ts';
import { clipped, escaped, type Html, link } from './html.ts';
import { anchorOf } from './paths.ts';
import { wordsThroughVirtuals } from './rule-text.ts';
import { mappingHref, type Site, tableHref } from './site.ts';

/** A column with its next hops, each with the markup that every chain through it repeats. */
export interface Node {
  readonly table: Table;
  readonly html: Html;
  readonly rules: readonly { readonly html: Html; readonly inputs: readonly Node[] }[];
  readonly targets: readonly Node[];
  /** The joins, filters and groupings that read it. */
  readonly uses: readonly Html[];
}

export type ColumnGraph = (table: Table, column: Column) => Node;

const longestRule = 600;
const sectionOfUse = { join: 'joins', filter: 'primary', grouping: 'aggregations' } as const;

/** Hops are looked up when a page first needs them, so one page costs only its own neighbourhood. */
export function columnGraph(site: Site): ColumnGraph {
  const { model, labels } = site;
  const lineage = once(() => lineageOf(model));
  const rulesByName = memo((mapping: Mapping) => new Map(mapping.columns.map((rule) => [nameKey(rule.name), rule])));
  const tableStart = memo((table: Table) => ({
    href: `${tableHref(site, table.id)}#c-`,
    text: `${table.layer && `<small>${escaped(table.layer)}</small> `}${escaped(site.tableName(table))}.`,
  }));

  const nodesOf = (ids: readonly ColumnId[]): Node[] => {
    const nodes: Node[] = [];
    for (const id of ids) {
      const table = site.table(id.table);
      const column = table && findColumn(table, id.column);
      if (table && column) nodes.push(nodeOf(table)(column));
    }
    return nodes.length < 2 ? nodes : [...new Set(nodes)];
  };

  const ruleHtml = (mapping: Mapping, rule: ColumnRule): Html => {
    const href = mappingHref(site, mapping.name);
    const words = clipped(wordsThroughVirtuals(site, mapping, rule).join('\n'), longestRule);
    const filter = mapping.filter ? ` <a class='tag' href='${href}#primary'>${labels.filter_word}</a>` : '';
    const draft = mapping.draft ? ` <mark>${labels.draft}</mark>` : '';
    return link(`${href}#r-${anchorOf(rule.name)}`, words) + filter + draft;
  };

  class ColumnNode implements Node {
    readonly html: Html;
    #rules: Node['rules'] | undefined;
    #targets: Node['targets'] | undefined;
    #uses: Node['uses'] | undefined;

    constructor(
      readonly table: Table,
      readonly id: ColumnId,
    ) {
      const { href, text } = tableStart(table);
      this.html = link(href + anchorOf(id.column), `${text}<b>${escaped(id.column)}</b>`);
    }

    get rules(): Node['rules'] {
      this.#rules ??= this.table.writers.flatMap((name) => {
        const mapping = mappingOf(model, name);
        const rule = rulesByName(mapping).get(nameKey(this.id.column));
        return rule === undefined ? [] : { html: ruleHtml(mapping, rule), inputs: nodesOf(rule.inputs) };
      });
      return this.#rules;
    }

    get targets(): Node['targets'] {
      this.#targets ??= nodesOf(
        lineage()
          .downstream(this.id)
          .map((hop) => hop.to),
      );
      return this.#targets;
    }

    get uses(): Node['uses'] {
      this.#uses ??= lineage()
        .rowUses(this.id)
        .map(({ mapping, use }) => {
          const href = `${mappingHref(site, mapping)}#${sectionOfUse[use]}`;
          return link(href, `${labels[`use_${use}`]} ${escaped(mapping)}`);
        });
      return this.#uses;
    }
  }

  const nodeOf = memo((table: Table) =>
    memo((column: Column): Node => new ColumnNode(table, { table: table.id, column: column.name })),
  );
  return (table, column) => nodeOf(table)(column);
}
