import { cellAddress, type Place } from '../diagnostics/place.ts';
import { printFormula } from '../rules/print.ts';
import { printType } from '../rules/types.ts';
import type { ModelDocument } from './document-schema.ts';
import type { Mapping, Remarks, Rows, Rule } from './mapping.ts';
import { maskedRows } from './masking.ts';
import type { Model } from './model.ts';
import type { Table } from './table.ts';

const formulaOf = ({ expr, text }: Rule): string => (expr ? printFormula(expr) : text);
const cellOf = (place: Place): string | undefined =>
  place.node ?? (place.sheet === undefined ? cellAddress(place) : `${place.sheet}!${cellAddress(place)}`);
const remarksOf = (remarks: Remarks): Remarks | undefined => (Object.keys(remarks).length > 0 ? remarks : undefined);

function tableDocument(table: Table): ModelDocument['tables'][number] {
  return {
    id: table.id,
    ...table.name,
    layer: table.layer || undefined,
    description: table.description || undefined,
    kind: table.kind,
    history: table.history,
    key: [...table.key],
    columns: table.columns.map((column) => ({
      name: column.name,
      type: column.type && printType(column.type),
      typeFrom: column.typeFrom,
      required: column.required || undefined,
      sensitive: column.sensitive || undefined,
      description: column.description || undefined,
      previousName: column.previousName,
      generated: column.generated,
    })),
  };
}

function mappingDocument(mapping: Mapping, model: Model): ModelDocument['mappings'][number] {
  const rowsOf = (rows: Rows) => ({ table: rows.table, columns: [...rows.columns], rows: maskedRows(model, rows) });
  return {
    name: mapping.name,
    fingerprint: mapping.fingerprint,
    draft: mapping.draft,
    description: mapping.description || undefined,
    owner: mapping.owner || undefined,
    file: mapping.place.file,
    loadType: mapping.load.type,
    history: mapping.load.history,
    primary: mapping.primary,
    destination: mapping.destination,
    joins: mapping.joins.map(({ source, type, conditions, sorting }) => ({
      source,
      type,
      conditions: conditions.map(formulaOf),
      sorting: sorting.map(({ value, descending }) => ({ formula: printFormula(value), descending })),
    })),
    virtuals: mapping.virtuals.map(({ name, rule, prose }) => ({
      name,
      formula: formulaOf(rule) || undefined,
      prose: prose || undefined,
    })),
    filter: mapping.filter && formulaOf(mapping.filter),
    groupBy: mapping.groupBy?.map(formulaOf),
    columns: mapping.columns.map(({ name, rule, prose, roles, inputs, remarks, place }) => ({
      name,
      formula: rule?.expr && printFormula(rule.expr),
      prose: prose || undefined,
      roles: roles.length > 0 ? [...roles] : undefined,
      inputs: [...inputs],
      remarks: remarksOf(remarks),
      cell: cellOf(rule?.place ?? place),
    })),
    rowInputs: [...mapping.rowInputs],
    checks: mapping.checks.map(({ name, condition, level }) => ({ name, condition: formulaOf(condition), level })),
    fixedRows: mapping.fixedRows && rowsOf(mapping.fixedRows),
    examples: mapping.examples.map(({ title, rounds }) => ({
      title,
      rounds: rounds.map(({ given, expected }) => ({ given: given.map(rowsOf), expected: rowsOf(expected) })),
    })),
    remarks: remarksOf(mapping.remarks),
  };
}

/** The model as other programs may rely on it. Sensitive values are masked. */
export function toDocument(model: Model): ModelDocument {
  return {
    formatVersion: 1,
    language: model.language,
    tables: [...model.tables.values()].map(tableDocument),
    mappings: [...model.mappings.values()].map((mapping) => mappingDocument(mapping, model)),
  };
}

/** The text of model.json. */
export function documentText(model: Model): string {
  return `${JSON.stringify(toDocument(model), undefined, '\t')}\n`;
}
