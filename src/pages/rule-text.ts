import type { ColumnRule, Mapping, Rule, VirtualColumn } from '../model/mapping.ts';
import type { Expr } from '../rules/tree.ts';
import { references } from '../rules/walk.ts';
import { code, escaped, type Html, link } from './html.ts';
import { anchorOf } from './paths.ts';
import { type Context, type Description, plainText, type Segment, type Text } from './sentences/description.ts';
import { describeCondition, describeRule } from './sentences/index.ts';
import { columnLink, type Site, tableHref } from './site.ts';

export function contextOf({ model }: Site, mapping: Mapping): Context {
  return { language: model.language, mapping, model };
}

function segmentHtml(site: Site, segment: Segment): Html {
  const text = escaped(segment.text);
  switch (segment.kind) {
    case 'words':
      return text;
    case 'literal':
      return `<samp>${text}</samp>`;
    case 'virtual':
      return link(`#v-${anchorOf(segment.text)}`, text);
    case 'column':
      return columnLink(site, segment.column?.table, segment.column?.column ?? '', segment.text);
    case 'table':
      return site.table(segment.table) === undefined ? text : link(tableHref(site, segment.table), text);
  }
}

/** For the page of the mapping that is described, since virtual columns link within it. */
export function descriptionHtml(site: Site, description: Description): Html {
  const html = (text: Text): Html => text.map((segment) => segmentHtml(site, segment)).join('');
  switch (description.kind) {
    case 'sentence':
      return `<p>${html(description.text)}</p>`;
    case 'table': {
      const { when, result } = description.headers;
      const head = `<thead><tr><th>${escaped(when)}<th>${escaped(result)}</thead>`;
      const rows = description.rows.map((row) => `<tr><td>${html(row.when)}<td>${html(row.result)}`);
      return `<p>${html(description.caption)}</p><table class='decision'>${head}${rows.join('')}</table>`;
    }
    case 'steps':
      return `<ol>${description.steps.map((step) => `<li>${descriptionHtml(site, step)}`).join('')}</ol>`;
  }
}

type Want = 'value' | 'condition';

const describers = { value: describeRule, condition: describeCondition };

function describe(site: Site, mapping: Mapping, rule: Rule, expr: Expr, want: Want): Description {
  const description = describers[want](expr, contextOf(site, mapping));
  site.words.set(rule, plainText(description));
  return description;
}

/** The generated words, and under them the formula as its author wrote it. */
export function formulaHtml(site: Site, mapping: Mapping, rule: Rule, want: Want = 'value'): Html {
  if (rule.expr === undefined) return `<p class='missing'>${site.labels.no_formula}</p>${code(rule.text)}`;
  return descriptionHtml(site, describe(site, mapping, rule, rule.expr, want)) + code(rule.text);
}

export function proseHtml(site: Site, prose: string): Html {
  return prose === '' ? '' : `<p class='prose'><small>${escaped(site.labels.explanation)}</small>${escaped(prose)}</p>`;
}

export function formulaWords(site: Site, mapping: Mapping, rule: Rule | undefined, want: Want = 'value'): string {
  if (rule?.expr === undefined) return site.labels.no_formula;
  return site.words.get(rule) ?? plainText(describe(site, mapping, rule, rule.expr, want));
}

/** Where a column that needs no rule gets its values. */
export function filledWithoutRule({ labels }: Site, mapping: Mapping, column: ColumnRule): string | undefined {
  if (column.roles.includes('surrogateKey')) return labels.surrogate_key;
  return mapping.primary === undefined && mapping.fixedRows !== undefined ? labels.from_fixed_rows : undefined;
}

/** What a column's rule does, as plain text. */
export function ruleWords(site: Site, mapping: Mapping, column: ColumnRule): string {
  if (column.direct) return site.labels.direct;
  return filledWithoutRule(site, mapping, column) ?? formulaWords(site, mapping, column.rule);
}

/** A column's rule and then the virtual columns behind it, a line each, for where those are not at hand. */
export function wordsThroughVirtuals(site: Site, mapping: Mapping, column: ColumnRule): string[] {
  const behind = new Set<VirtualColumn>();
  const addUsedBy = (rule: Rule | undefined): void => {
    const names = (rule?.expr ? references(rule.expr) : []).flatMap((used) =>
      used.kind === 'virtual' ? used.name : [],
    );
    for (const virtual of mapping.virtuals) if (names.includes(virtual.name)) behind.add(virtual);
  };
  if (mapping.virtuals.length > 0) addUsedBy(column.rule);
  for (const virtual of behind) addUsedBy(virtual.rule);
  const lines = [...behind].map(({ name, rule }) => {
    const words = formulaWords(site, mapping, rule);
    return `${name}:${words.includes('\n') ? '\n' : ' '}${words}`;
  });
  return column.direct && lines.length > 0 ? lines : [ruleWords(site, mapping, column), ...lines];
}
