import { createHash } from 'node:crypto';
import { splitName } from '../rules/names.ts';
import { printFormula } from '../rules/print.ts';
import { printType } from '../rules/types.ts';
import type { Settings } from '../settings/settings.ts';
import type { Rule, Source } from './mapping.ts';
import { findColumn, type Model, sourcesOf } from './model.ts';
import type { Unprinted } from './resolve/mappings.ts';
import type { ColumnId } from './table.ts';
import { printTableName } from './table-name.ts';

const formulaOf = (rule: Rule | undefined): string | undefined => (rule?.expr ? printFormula(rule.expr) : rule?.text);

/** The order of rows in a section means nothing. */
const unordered = (items: readonly unknown[]): string[] => items.map((item) => JSON.stringify(item)).sort();

/**
 * A digest of what a mapping does to data. Places, descriptions, prose, owners, layers and examples are left out.
 * Users store these, so a change to what goes in here changes every deployed procedure.
 */
export function fingerprintOf(mapping: Unprinted, { settings, tables, mappings }: Omit<Model, 'language'>): string {
  const { load, fixedRows } = mapping;
  const destination = tables.get(mapping.destination ?? '');
  const typeOf = ({ table: id, column: name }: ColumnId): string => {
    const table = tables.get(id);
    const type = table && findColumn(table, name)?.type;
    return type ? printType(type) : '';
  };
  const source = ({ alias, table: id, versions }: Source): unknown => {
    const table = tables.get(id);
    const steps = table?.kind === 'step' ? table.writers.map((name) => mappings.get(name)?.fingerprint) : [];
    return [
      alias,
      table && printTableName(table.name),
      versions,
      versions === 'all' && unordered(table?.key ?? []),
      steps,
    ];
  };
  const columns = mapping.columns.map(({ name, rule, roles, inputs }) => {
    const column = destination && findColumn(destination, name);
    const stored = [column?.type && printType(column.type), column?.required, column?.previousName];
    return [name, formulaOf(rule), roles, stored, inputs.map(typeOf)];
  });
  const meaning = {
    name: mapping.name,
    load: [load.type, load.history],
    destination: destination && [
      printTableName(destination.name),
      load.slice.length > 0 && destination.writers.length > 1,
    ],
    primary: mapping.primary && source(mapping.primary),
    joins: mapping.joins.map((join) => [
      source(join.source),
      join.type,
      unordered(join.conditions.map(formulaOf)),
      join.sorting.map(({ value, descending }) => [printFormula(value), descending]),
    ]),
    virtuals: unordered(mapping.virtuals.map(({ name, rule }) => [name, formulaOf(rule)])),
    filter: formulaOf(mapping.filter),
    groupBy: mapping.groupBy && unordered(mapping.groupBy.map(formulaOf)),
    columns: unordered(columns),
    rowInputs: unordered(mapping.rowInputs.map((input) => [input.table, input.column, typeOf(input)])),
    checks: unordered(mapping.checks.map(({ name, condition, level }) => [name, formulaOf(condition), level])),
    fixedRows: unordered(
      fixedRows?.rows.map((row) => unordered(row.map(({ text }, i) => [fixedRows.columns[i], text]))) ?? [],
    ),
  };
  const text = JSON.stringify(meaning);
  return createHash('sha256')
    .update(text)
    .update(JSON.stringify(bearingSettings(mapping, settings, text)))
    .digest('hex')
    .slice(0, 16);
}

function bearingSettings(mapping: Unprinted, settings: Settings, meaning: string): unknown {
  const { type, history, watermark, deleted } = mapping.load;
  const { refusedLossShare, watermarkWindowMinutes, watermarkWindowValues } = settings.loads;
  const canLoseRows = deleted !== undefined || type === 'full' || type === 'semiFull' || type === 'dynamicFull';
  const called = Object.entries(settings.functions).filter(([name]) =>
    meaning.toLowerCase().includes((splitName(name)?.at(-1) ?? name).toLowerCase()),
  );
  return [
    type !== 'step' && [settings.procedures.schema, settings.procedures.prefix],
    (history || sourcesOf(mapping).some(({ versions }) => versions !== undefined)) && Object.values(settings.history),
    canLoseRows && refusedLossShare,
    watermark !== undefined && [watermarkWindowMinutes, watermarkWindowValues],
    unordered(called.map(([name, { parameters, returns }]) => [name, parameters, returns])),
  ];
}
