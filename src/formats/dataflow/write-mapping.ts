import { type Diagnostic, explain, problem } from '../../diagnostics/diagnostic.ts';
import { directRule, joinTypes, loadTypes, statuses } from '../../language/keywords.ts';
import type { Language, Localized } from '../../language/language.ts';
import { columnCell } from '../formula-text.ts';
import { type MappingSpec, makeMapping, makeRow, type Row } from '../spec.ts';
import { Naming } from './naming.ts';
import type { Output } from './outputs.ts';
import type { Join } from './stream.ts';
import {
  atLeast,
  bareReference,
  type Computed,
  columnTerm,
  firstColumn,
  ranks,
  type SourceColumn,
  type Term,
  unknown,
} from './term.ts';
import { pageWords } from './words.ts';

/** The reasons stand in the description too, so that a workbook made by `import` keeps them. */
export function overviewOf(
  { name, isStep, place }: Pick<Output, 'name' | 'isStep' | 'place'>,
  remarks: readonly Localized[],
  reasons: readonly Diagnostic[],
  language: Language,
): Row<'overview'> {
  const why = reasons.map((reason) => `${reason.place.node}: ${explain(reason, language).message}`);
  return makeRow('overview', place, {
    name,
    description: [...remarks.map((remark) => remark[language]), ...why].join('\n\n'),
    loadType: loadTypes.spell(isStep ? 'step' : 'full', language),
    status: reasons.length > 0 ? statuses.spell('draft', language) : '',
  });
}

class MappingWriter {
  readonly naming: Naming;
  readonly #output: Output;
  readonly #language: Language;

  constructor(output: Output, language: Language) {
    this.naming = new Naming(output);
    this.#output = output;
    this.#language = language;
  }

  /** The table and column cells of a bare reference; of a formula, the table and its text. */
  #cells(term: Term): { layer: string; table: string; column: string; expression: string } {
    const { naming } = this;
    const source = firstColumn(term)?.source ?? this.#output.stream.primary;
    const bare = bareReference(term);
    const name = bare && ('source' in bare ? bare.column : naming.virtuals.get(bare));
    const place = { layer: source.table.layer, table: naming.tableCell(source) };
    return { ...place, column: name ? columnCell(name) : '', expression: name ? '' : naming.print(term) };
  }

  #formulaCells({ term, original, name }: Computed): { rule: string; expression?: string } {
    const language = this.#language;
    const written = original?.replace(/\s+/g, ' ').trim();
    if (term === undefined) return { rule: pageWords.notCarried(written ?? name)[language] };
    const { separator } = term.traits;
    const prose = [separator && pageWords.multiValue(separator), written && pageWords.original(written)];
    const rule = prose.flatMap((words) => (words ? words[language] : [])).join(' ');
    return rule === '' ? { rule: this.naming.print(term) } : { rule, expression: this.naming.print(term) };
  }

  join({ source, keys, place }: Join, order: number): Row<'joins'>[] {
    return keys.map(([leftKey, rightKey]) => {
      const [left, right] = [this.#cells(leftKey), this.#cells(rightKey)];
      return makeRow('joins', place, {
        leftLayer: left.layer,
        leftTable: left.table,
        leftExpression: left.expression,
        leftColumn: left.column,
        joinType: joinTypes.spell('lookupFirst', this.#language),
        operator: '=',
        rightLayer: source.table.layer,
        rightTable: source.table.text,
        rightExpression: right.expression,
        rightColumn: right.column,
        order: String(order),
        alias: this.naming.aliasCell(source),
      });
    });
  }

  aggregations(): Row<'aggregations'>[] {
    const { stream, place } = this.#output;
    const groups = (stream.groupBy ?? []).map((key) => this.#cells(key));
    const aggregates = [...this.naming.virtuals].flatMap(([{ aggregate, term }, name]) =>
      aggregate && term ? [{ column: columnCell(name), expression: this.naming.print(term) }] : [],
    );
    const { layer, text: table } = stream.primary.table;
    const cells = groups.map((group) => ({
      groupLayer: group.layer,
      groupTable: group.table,
      groupColumn: group.column,
    }));
    return (aggregates.length > 0 ? aggregates : [{}]).flatMap((aggregate) =>
      cells.map((group) => makeRow('aggregations', place, { layer, table, ...aggregate, ...group })),
    );
  }

  virtuals(): Row<'rules'>[] {
    const { stream, place } = this.#output;
    const { layer: sourceLayer, text: sourceTable } = stream.primary.table;
    return [...this.naming.virtuals].flatMap(([value, name]) => {
      const cells = { sourceLayer, sourceTable, sourceColumn: columnCell(name), ...this.#formulaCells(value) };
      return value.aggregate ? [] : [makeRow('rules', value.place ?? place, cells)];
    });
  }

  /** The value that is the column's own rule, as opposed to a column that it copies. */
  #ruleOf(name: string, term: Term): Computed | undefined {
    const bare = bareReference(term);
    if (bare !== undefined && !('source' in bare) && !this.naming.virtuals.has(bare)) return bare;
    // A copy of several values needs a rule too, to say so.
    return bare === undefined || term.traits.separator !== undefined ? { name, term } : undefined;
  }

  column(name: string, term: Term): Row<'rules'> {
    const { destination, place } = this.#output;
    const rule = this.#ruleOf(name, term);
    const shown = rule?.term && firstColumn(rule.term);
    const source = this.#cells(shown ? columnTerm(shown.source, shown.column, unknown) : term);
    return makeRow('rules', rule?.place ?? place, {
      sourceLayer: source.layer,
      sourceTable: source.table,
      sourceColumn: source.column,
      ...(rule ? this.#formulaCells(rule) : { rule: directRule.spell('direct', this.#language) }),
      destinationLayer: destination.layer,
      destinationTable: destination.text,
      destinationColumn: columnCell(name),
    });
  }
}

/** The mapping as a workbook would hold it, the source columns that it reads, and why it is a draft. */
export function writeMapping(
  output: Output,
  language: Language,
): { mapping: MappingSpec; used: readonly SourceColumn[]; reasons: Diagnostic[] } {
  const { stream, destination, place } = output;
  const writer = new MappingWriter(output, language);
  const { naming } = writer;
  const reasons = [...new Set([...stream.obstacles, ...[...naming.computed].flatMap(({ reason }) => reason ?? [])])];
  if (output.columns.size === 0) reasons.push(problem('dataflow-no-fields', place, {}));
  const nodes = stream.nodes.length === 0 ? [] : [pageWords.nodes([...new Set(stream.nodes)].join(', '))];
  const mapping = makeMapping(overviewOf(output, [...output.remarks, ...nodes], reasons, language), {
    primary: makeRow('primary', place, {
      sourceLayer: stream.primary.table.layer,
      sourceTable: stream.primary.table.text,
      filter: stream.filters
        .map((term) => naming.print(atLeast(stream.filters.length > 1 ? ranks.and : ranks.or, term)))
        .join(' AND '),
      destinationLayer: destination.layer,
      destinationTable: destination.text,
    }),
    joins: stream.joins.flatMap((join, index) => writer.join(join, index + 1)),
    aggregations: writer.aggregations(),
    rules: [...writer.virtuals(), ...[...output.columns].map(([name, term]) => writer.column(name, term))],
  });
  return { mapping, used: naming.used, reasons };
}
