import { forkingChain, groupBy, join, step } from './describe.js';

const tables = { A: { Id: 'int', Name: 'nvarchar(9)' }, B: { Id: 'bigint', Price: 'decimal(5,2)' } };
// biome-ignore format: rows
const given = { A: [[1, 'én'], [2, 'to'], [2, 'to']], B: [[3, 1.5]] };
const out = (from, columns, rest) => ({ name: 'M', from, to: 'Out', columns, ...rest });
const everything = { rules: [{ sourceColumn: '*', destinationColumn: '*' }] };

// biome-ignore format: rows
export const steps = {
  'a union keeps doubles, matches columns by name, and fills the rest with NULL': {
    tables,
    given,
    mappings: [
      step('FromA', 'A', 'Both', { columns: { Name: '', Id: { dataType: 'bigint' } } }),
      step('FromB', 'B', 'Both', everything),
      out('Both', { Id: '', Name: '', Price: '' }),
    ],
    rows: [[1, 'én', null], [2, 'to', null], [2, 'to', null], [3, null, 1.5]],
  },
  'an untyped column that only the third branch of a union fills': {
    tables: { A: tables.A, C: { Id: 'int' } },
    given: { A: given.A.slice(0, 1), C: [{ Id: 7, Note: 'x' }] },
    mappings: [
      step('First', 'A', 'All', { columns: { Id: '' } }),
      step('Second', 'A', 'All', { columns: { Id: '' } }),
      step('Third', 'C', 'All', { columns: { Id: '', Note: '' } }),
      out('All', { Id: '', Note: '' }),
    ],
    rows: [[1, null], [1, null], [7, 'x']],
  },
  "a step's declared type holds in later formulas": {
    tables,
    given: { A: [[1, '']] },
    mappings: [
      step('Widen', 'A', 'Wide', { columns: { Id: { dataType: 'decimal(12,2)' }, Big: { rule: '2000000000', dataType: 'bigint' } } }),
      out('Wide', { Half: 'Id / 2', Sum: 'Big + Big' }),
    ],
    rows: [[0.5, 4_000_000_000]],
  },
  'a column that nothing reads is never computed': {
    tables,
    given,
    mappings: [
      step('Risky', 'A', 'Step', { columns: { Id: '', Broken: 'CAST(Name AS int)' } }),
      out('Step', { Id: '', Same: 'Other.Id' }, { joins: [join('Lookup (første)', 'Step.Id = Step.Id', { alias: 'Other' })] }),
    ],
    rows: [[1, 1], [2, 2], [2, 2]],
  },
  'a lookup in an aggregated step': {
    tables,
    given,
    mappings: [
      step('Count', 'A', 'Counts', { aggregations: groupBy('Id'), columns: { Id: '', Rows: 'COUNT(*)' } }),
      out('A', { Id: '', Rows: 'Counts.Rows' }, { joins: [join('Lookup', 'A.Id = Counts.Id')] }),
    ],
    rows: [[1, 1], [2, 2], [2, 2]],
  },
  'a step of one group stays one row when none of its aggregates is read': {
    tables,
    given,
    mappings: [step('Count', 'A', 'Total', { columns: { Label: "'all'", Rows: 'COUNT(*)' } }), out('Total', { Label: '' })],
    rows: [['all']],
  },
  'a lookup inside a step refuses for the mapping that reads it': {
    tables,
    given: { ...given, B: [[2, 1]] },
    mappings: [
      step('Named', 'B', 'Step', { joins: [join('Lookup', 'B.Id = A.Id')], columns: { Name: 'A.Name' } }),
      out('Step', { Name: '' }),
    ],
    refusal: /several matches/,
  },
  'a mapping sees its own destination as it was': {
    tables: { ...tables, Out: { Id: 'int', Seen: 'int' } },
    given: { A: given.A.slice(0, 2), Out: [{ Id: 1, Seen: 5 }] },
    mappings: [out('A', { Id: { role: 'Nøgle' }, Seen: 'ISNULL(Out.Seen, 0) + 1' }, { joins: [join('Lookup', 'A.Id = Out.Id')] })],
    rows: [[1, 6], [2, 1]],
  },
  'a chain of 30 forking steps': { ...forkingChain(30), given: { Src: [[1, 0], [2, 100]] }, rows: [[1, 30], [2, 130]] },
};
