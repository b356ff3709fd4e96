// Times `hovedflow test` on 100 examples, each of its own mapping, alone and among 1,000 mappings.
import { join } from 'node:path';
import { hovedflow, shown, table } from './measure.js';
import { generateWarehouse, writeFiles } from './warehouse.js';

const columns = Array.from({ length: 31 }, (_, index) => `Tekst${index}`);

/** Every second mapping keeps history, and every second column has a formula. */
function mappingLines(n) {
  const [from, to] = [`dbo.Kilde${n}`, `dbo.Renset${n}`];
  const block = (word, name, cell) => [
    [word, name],
    ['', 'Id', ...columns],
    ...[1, 2, 3].map((id) => ['', id, ...columns.map((_, index) => cell(index))]),
  ];
  return [
    ['Mapping', 'Loadtype', 'Historik'],
    [`Rens${n}`, 'Full Load', n % 2 ? 'Ja' : 'Nej'],
    ['Primær kilde tabel', 'FilterExpression på primær kildetabel', 'Primær destinations tabel'],
    [from, '', to],
    ['Kildetabel', 'Kolonne', 'Forretningsregel', 'Destinationstabel', 'Kolonne', 'Datatype', 'Rolle'],
    [from, 'Id', '', to, 'Id', 'int', 'Nøgle'],
    ...columns.map((name, index) => [from, name, index % 2 ? `UPPER(${name})` : '', to, name, 'nvarchar(50)']),
    ['Eksempel', 'Hver anden tekst får store bogstaver'],
    ...block('Givet', from, () => 'æble'),
    ...block('Forventet', to, (index) => (index % 2 ? 'ÆBLE' : 'æble')),
  ];
}

export async function benchExamples(folder) {
  const lines = Array.from({ length: 100 }, (_, n) => mappingLines(n)).flat();
  const text = lines.map((cells) => cells.join('\t')).join('\n');
  const rows = [];
  for (const mappings of [100, 1000]) {
    const cwd = join(folder, `examples-${mappings}`);
    await generateWarehouse(cwd, mappings - 100);
    writeFiles(cwd, [['specs/examples.tsv', text]]);
    rows.push([mappings, shown(await hovedflow(['test', '--db', 'pglite:'], { cwd }))]);
  }
  return table(['Mappings', '`test`, 100 examples'], rows);
}
