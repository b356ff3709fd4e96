import { explain, isError } from '../../src/diagnostics/diagnostic.ts';
import { makeMapping, makeRow } from '../../src/formats/spec.ts';
import { buildModel } from '../../src/model/build.ts';
import { resolveSettings } from '../../src/settings/settings.ts';
import { dialectOf } from '../../src/sql/dialect.ts';
import { emitSql } from '../../src/sql/emit.ts';

/**
 * A Spec from a short description. Rows use the field names of src/formats/spec.ts.
 *
 *   specOf({
 *     tables: { 'dbo.Src': { Id: 'int', Name: { dataType: 'nvarchar(40)', sensitive: 'Ja' } } },
 *     mappings: [{
 *       name: 'M', loadType: 'Delta Load', history: 'Ja', from: 'dbo.Src', to: 'dbo.Dst', filter: 'Id > 0',
 *       columns: { Id: { role: 'Nøgle' }, Name: '', Loud: 'UPPER(Name)', Sk: { role: 'Surrogatnøgle' } },
 *       virtuals: { Twice: 'Id * 2' }, rules: [], joins: [], aggregations: [], checks: [],
 *       fixedRows: [['Id', 'Name'], ['-1', 'Ukendt']],
 *       examples: { Title: [['given', 'dbo.Src', [['Id'], ['1']]], ['expected', 'dbo.Dst', [['Id'], ['1']]]] },
 *     }],
 *   })
 *
 * A column without a rule is copied from the primary source's column of the same name.
 */
export function specOf({ tables = {}, mappings = [] }) {
  let row = 0;
  const place = () => ({ file: 'test.xlsx', sheet: 'Ark1', row: ++row, column: 1 });
  const field = (text) => ({ text: String(text ?? ''), place: place() });
  const rows = (section, list = []) => list.map((values) => makeRow(section, place(), values));
  const block = (table, [columns, ...data]) => ({
    table: field(table),
    columns: columns.map(field),
    rows: data.map((cells) => cells.map(field)),
  });

  const columnRow = (mapping, [name, given]) => {
    const values = typeof given === 'string' ? { rule: given } : given;
    const copied = mapping.from && !values.rule && !values.expression && !/surrogat/i.test(values.role ?? '');
    const source = copied ? { sourceTable: mapping.from, sourceColumn: name } : {};
    return { ...source, destinationTable: mapping.to, destinationColumn: name, ...values };
  };

  const mappingSpec = (mapping) =>
    makeMapping(makeRow('overview', place(), { loadType: 'Full Load', ...mapping }), {
      primary: makeRow('primary', place(), { sourceTable: mapping.from, destinationTable: mapping.to, ...mapping }),
      joins: rows('joins', mapping.joins),
      aggregations: rows('aggregations', mapping.aggregations),
      checks: rows('checks', mapping.checks),
      rules: rows('rules', [
        ...Object.entries(mapping.virtuals ?? {}).map(([sourceColumn, rule]) => ({ sourceColumn, rule })),
        ...Object.entries(mapping.columns ?? {}).map((entry) => columnRow(mapping, entry)),
        ...(mapping.rules ?? []),
      ]),
      fixedRows: mapping.fixedRows && block(mapping.to, mapping.fixedRows),
      examples: Object.entries(mapping.examples ?? {}).map(([title, blocks]) => ({
        title: field(title),
        blocks: blocks.map(([kind, table, data]) => ({ kind, ...block(table, data) })),
      })),
    });

  const declarations = Object.entries(tables).flatMap(([table, columns]) =>
    Object.entries(columns).map(([column, given]) => ({
      table,
      column,
      ...(typeof given === 'string' ? { dataType: given } : given),
    })),
  );
  return { mappings: mappings.map(mappingSpec), tables: rows('tables', declarations) };
}

/** The model and its diagnostics. */
export function checkSpec(description, settings = {}, options = {}) {
  return buildModel(specOf(description), resolveSettings(settings), options);
}

/** The model of a description that must have no errors. */
export function modelOf(description, settings = {}) {
  const { model, diagnostics } = checkSpec(description, settings);
  const errors = diagnostics.filter(isError).map((error) => `${error.code}: ${explain(error, 'en').message}`);
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return model;
}

/** The texts under sql/, by path. */
export function sqlFiles(model, dialect) {
  const files = [...emitSql(model, dialectOf(dialect, model.settings)).files()];
  return new Map(files.map(([path, parts]) => [path, parts.join('')]));
}
