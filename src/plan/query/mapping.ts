import type { Mapping, Source } from '../../model/mapping.ts';
import { columnOf, type Model, present, sourcesOf, tableOf } from '../../model/model.ts';
import { anyText, convertTo } from '../../rules/convert.ts';
import { type SqlType, valueType } from '../../rules/sql-type.ts';
import type { Expr, Stage } from '../../rules/tree.ts';
import { printType } from '../../rules/types.ts';
import { implicitCast } from '../../rules/values.ts';
import { stageOf, termsOf } from '../../rules/walk.ts';
import { compute } from './compute.ts';
import { exprOf, Formulas } from './formulas.ts';
import { aggregate, fitsOneSelect } from './grouping.ts';
import { Validity } from './history.ts';
import { addJoin } from './joins.ts';
import { column, compare, isNull, logical, planCall } from './nodes.ts';
import type { Planner } from './planner.ts';
import type { Block, Output } from './query.ts';
import { Rows } from './rows.ts';

/** The rows that a mapping delivers: joins, filter, aggregation, windows, and then the rest of the filter. */
export function planMapping(planner: Planner, mapping: Mapping): Block {
  const formulas = new Formulas(planner.model, mapping);
  const outputs = outputsOf(planner.model, mapping);
  const values = outputs.map(({ value }) => value);
  const terms = mapping.filter === undefined ? [] : termsOf(exprOf(mapping.filter));
  const termsAt = (stage: Stage): Expr[] => terms.filter((term) => stageOf(term) === stage);
  const keys = mapping.groupBy?.map(exprOf);
  const [groupTerms, windowTerms] = [termsAt('aggregate'), termsAt('window')];

  const used = [...values, ...terms, ...(keys ?? [])];
  const rows = joinSources(planner, mapping, formulas, termsAt('row'), watermarkTerms(mapping, outputs), used);
  if (keys !== undefined) {
    const later = [...values, ...groupTerms, ...windowTerms];
    aggregate(rows, formulas, mapping, keys, later);
    if (fitsOneSelect(rows, later)) return rows.select(outputs, groupTerms);
    rows.nest('Groups', `The groups of ${mapping.name}`);
    filter(rows, formulas, groupTerms);
  }
  // Every window must see the rows that these terms remove.
  if (windowTerms.length > 0) compute(rows, formulas, [...windowTerms, ...formulas.windows(values)], 'lift');
  rows.keep(windowTerms);
  compute(rows, formulas, values, 'stay');
  return rows.select(outputs);
}

function outputsOf(model: Model, mapping: Mapping): Output[] {
  const destination = tableOf(model, mapping.destination);
  return mapping.columns.flatMap(({ name, rule }) => {
    if (rule === undefined) return [];
    const { type } = columnOf(destination, name);
    if (type === undefined) return [{ name, value: exprOf(rule) }];
    const value = convertTo(exprOf(rule), type);
    return [{ name, value: destination.kind === 'step' ? asDeclared(value, type) : value }];
  });
}

/** No table widens a step's values, and later formulas count on the type: an int would divide as one. */
function asDeclared(value: Expr, type: SqlType): Expr {
  const { kind, sql, assumed } = value.type;
  if (assumed && kind === 'text') return implicitCast({ ...value, type: { kind: 'unknown' } }, anyText);
  const isLeftAlone = kind === 'text' || kind === 'binary' || (sql !== undefined && printType(sql) === printType(type));
  return isLeftAlone ? value : implicitCast(value, type);
}

function watermarkTerms(mapping: Mapping, outputs: readonly Output[]): Expr[] {
  const value = outputs.find(({ name }) => name === mapping.load.watermark)?.value;
  if (value === undefined) return [];
  const readFrom = planCall('plan:readFrom', [], value.type);
  return [logical('OR', [isNull(readFrom), compare(value, '>=', readFrom), isNull(value)])];
}

function filter(rows: Rows, formulas: Formulas, terms: readonly Expr[]): void {
  compute(rows, formulas, terms, 'lift');
  rows.keep(terms);
}

/** A term applies as soon as its sources are there, so a row that it removes cannot fail a later Lookup. */
function joinSources(
  planner: Planner,
  mapping: Mapping,
  formulas: Formulas,
  filterTerms: readonly Expr[],
  watermark: readonly Expr[],
  used: readonly Expr[],
): Rows {
  const { model } = planner;
  const withHistory = sourcesOf(mapping).filter(({ versions }) => versions !== undefined);
  const validities = new Map(withHistory.map((source) => [source, new Validity(model, source)]));
  const widened = (terms: readonly Expr[], joining?: Source): Expr[] =>
    terms.map((term) =>
      [...validities].reduce(
        (expr, [source, validity]) => validity.widenCondition(expr, source === joining || source === mapping.primary),
        formulas.spelledOut(term, joining?.alias),
      ),
    );
  const joinTerms = mapping.joins.map((join) => widened(join.conditions.map(exprOf).flatMap(termsOf), join.source));
  let waiting = [...widened(filterTerms), ...watermark];
  const conditions = [...waiting, ...joinTerms.flat()];

  const read = (source: Source, title: string): Rows => {
    const { alias, table, versions } = source;
    const columns = tableOf(model, table).columns.map(({ name, type }) => column(alias, name, valueType(type)));
    const rows = new Rows(planner, title, { input: planner.inputOf(table), alias }, columns);
    const validity = validities.get(source);
    validity?.prepare(rows, conditions);
    if (validity !== undefined && versions === 'current') rows.keep([validity.isCurrent()]);
    return rows;
  };

  const rows = read(present(mapping.primary, `the source of ${mapping.name}`), mapping.name);
  const filterEarly = (): void => {
    const ready = waiting.filter((term) => formulas.columns([term]).every((node) => rows.has(node)));
    waiting = waiting.filter((term) => !ready.includes(term));
    filter(rows, formulas, ready);
  };

  filterEarly();
  for (const [index, join] of mapping.joins.entries()) {
    const { source } = join;
    const validity = validities.get(source);
    const later = mapping.joins.slice(index + 1).flatMap((other) => other.conditions.map(exprOf));
    const fetched = join.type === 'lookupFirst' ? formulas.columns([...used, ...later]) : [];
    addJoin(rows, formulas, {
      join,
      joined: read(source, source.alias),
      conditions: joinTerms[index] ?? [],
      sorting: join.sorting
        .filter(({ value }) => formulas.side(value, source.alias) === 'own')
        .map((key) => ({ ...key, value: validity?.widenEnd(key.value, true) ?? key.value })),
      fetched: fetched.filter((node) => node.source === source.alias),
    });
    filterEarly();
  }
  return rows;
}
