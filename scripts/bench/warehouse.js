// Invents warehouses of any size, as workbooks and as the same models in a dbt project.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeMapping, makeRow } from '../../dist/formats/spec.js';
import { writeWorkbook } from '../../dist/formats/workbook/write.js';

const layers = ['SOURCE', 'DSAHIST', 'DSA', 'EDW', 'DM'];
const loads = [{}, { history: 'Ja', key: true }, { loadType: 'Delta Load', key: true }, {}];
const stems = 'Navn Adresse Kommune Afdeling Ydelse Sag Konto Borger Periode Takst Status Enhed Bilag Ordning'.split(
  ' ',
);

// Each formula keeps its column's type, and is valid SQL for dbt's PostgreSQL too.
const kinds = [
  {
    type: 'nvarchar(100)',
    formulas: [(c) => `UPPER(TRIM(${c}))`, (c, n) => `COALESCE(NULLIF(TRIM(${c}), ''), 'Ukendt ${n}')`],
  },
  {
    type: 'int',
    formulas: [
      (c, n) => `COALESCE(${c}, ${n})`,
      (c, n) => `CASE WHEN ${c} < 0 THEN 0 WHEN ${c} > ${n} THEN ${n} ELSE ${c} END`,
    ],
  },
  { type: 'decimal(18,2)', formulas: [(c, n) => `CAST(ROUND(${c} * 1.${n}, 2) AS decimal(18,2))`, (c) => `ABS(${c})`] },
  { type: 'date', formulas: [(c, n) => `COALESCE(${c}, CAST('${1900 + (n % 120)}-01-01' AS date))`] },
];

function columnsOf(chain, count) {
  const others = Array.from({ length: count - 1 }, (_, index) => ({
    name: `${stems[(chain + index * 3) % stems.length]}_${(chain % 97) * 10 + index}`,
    ...kinds[Math.floor(index / 2) % kinds.length],
  }));
  return [{ name: 'Id', type: 'int' }, ...others];
}

/** Chains of four mappings from SOURCE to DM. Every second column has a formula. */
export function mappingsOf(count, width = 32) {
  return Array.from({ length: count }, (_, index) => {
    const [chain, hop] = [Math.floor(index / loads.length), index % loads.length];
    const [from, to] = [hop, hop + 1].map((layer) => `${layers[layer]}_Emne${chain}`);
    const columns = columnsOf(chain, width).map(({ name, type, formulas }, position) => ({
      name,
      type,
      formula:
        position % 2
          ? formulas[(index + (position >> 3)) % formulas.length](name, (index * 31 + position) % 1000)
          : undefined,
    }));
    const description = `Emne ${chain} flyttes fra ${layers[hop]} til ${layers[hop + 1]} og renses undervejs.`;
    return { name: `${layers[hop]}_${to}`, description, hop, from, to, columns, joins: [], ...loads[hop] };
  });
}

/** One chain of `depth` mappings, each with `joins` lookups. */
export function deepChain(depth, joins) {
  const [first] = mappingsOf(1);
  const lookups = Array.from({ length: joins }, (_, index) => `Opslag${index}`);
  const chain = Array.from({ length: depth }, (_, index) => ({
    ...first,
    name: `Led${index}`,
    hop: index === 0 ? 0 : 2,
    from: index === 0 ? first.from : `Led${index - 1}`,
    to: `Led${index}`,
    joins: lookups,
  }));
  return chain.map((mapping) => ({ ...mapping, unlayered: true }));
}

function specOf(mappings) {
  const row = (section, values) => makeRow(section, { file: '' }, values);
  const specs = mappings.map(
    ({ name, description, hop, from, to, columns, joins, loadType, history, key, unlayered }) => {
      const [sourceLayer, destinationLayer] = unlayered ? [] : layers.slice(hop);
      const tables = { sourceLayer, sourceTable: `dbo.${from}`, destinationLayer, destinationTable: `dbo.${to}` };
      const rule = (sourceColumn, values) =>
        row('rules', { ...tables, sourceColumn, destinationColumn: sourceColumn, ...values });
      const own = columns.map((column, index) =>
        rule(column.name, {
          rule: column.formula ?? 'Værdien overføres direkte',
          dataType: column.type,
          role: key && index === 0 ? 'Nøgle' : '',
        }),
      );
      return makeMapping(row('overview', { name, description, loadType: loadType ?? 'Full Load', history }), {
        primary: row('primary', tables),
        joins: joins.map((rightTable, index) =>
          row('joins', {
            leftTable: tables.sourceTable,
            leftColumn: 'Id',
            joinType: 'Lookup',
            operator: '=',
            rightTable,
            rightColumn: 'Id',
            order: `${index + 1}`,
          }),
        ),
        rules: [
          ...own,
          ...joins.map((sourceTable) => rule('Tekst', { sourceTable, destinationColumn: `${sourceTable}_Tekst` })),
        ],
      });
    },
  );
  const tables = mappings
    .filter(({ hop }) => hop === 0)
    .flatMap(({ from, columns }) =>
      columns.map(({ name, type }) =>
        row('tables', { layer: layers[0], table: `dbo.${from}`, column: name, dataType: type }),
      ),
    );
  return { mappings: specs, tables };
}

export function writeFiles(dir, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

export async function writeSpecs(dir, mappings, perWorkbook = 50) {
  for (let start = 0; start < mappings.length; start += perWorkbook) {
    const bytes = await writeWorkbook(specOf(mappings.slice(start, start + perWorkbook)), 'da', { guide: false });
    writeFiles(dir, [[`specs/warehouse-${start / perWorkbook}.xlsx`, bytes]]);
  }
}

export function generateWarehouse(dir, count) {
  return writeSpecs(dir, mappingsOf(count));
}

function dbtModel({ to, history, loadType }, select) {
  if (history) {
    const config = "unique_key='Id', strategy='check', check_cols='all', hard_deletes='invalidate'";
    return [`snapshots/${to}.sql`, `{% snapshot ${to} %}\n{{ config(${config}) }}\n${select}{% endsnapshot %}\n`];
  }
  const config = loadType ? "'incremental', incremental_strategy='merge', unique_key='Id'" : "'table'";
  return [`models/${to}.sql`, `{{ config(materialized=${config}) }}\n${select}`];
}

/**
 * History is a snapshot, Delta an incremental model, and a key has the tests that our loads make of it.
 * A column's description is its rule, which is what a page of ours says of it. JSON is YAML too.
 */
export function dbtFiles(mappings) {
  const files = [['dbt_project.yml', JSON.stringify({ name: 'warehouse', version: '1.0.0', profile: 'bench' })]];
  for (const mapping of mappings) {
    const { description, hop, from, to, columns, key, history } = mapping;
    const input = hop === 0 ? `source('dbo', '${from}')` : `ref('${from}')`;
    const list = columns.map(({ name, formula }) => (formula ? `${formula} AS ${name}` : name)).join(',\n  ');
    const documented = columns.map(({ name, type, formula }, index) => ({
      name,
      data_type: type,
      description: formula ?? 'Direct',
      data_tests: key && index === 0 ? ['unique', 'not_null'] : undefined,
    }));
    const declared = columns.map(({ name, type }) => ({ name, data_type: type }));
    const sources = hop === 0 ? [{ name: 'dbo', tables: [{ name: from, columns: declared }] }] : undefined;
    const [path, sql] = dbtModel(mapping, `SELECT\n  ${list}\nFROM {{ ${input} }}\n`);
    const properties = { [history ? 'snapshots' : 'models']: [{ name: to, description, columns: documented }] };
    files.push([path, sql], [path.replace(/sql$/, 'yml'), JSON.stringify({ version: 2, ...properties, sources })]);
  }
  return files;
}
