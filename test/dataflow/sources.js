const text = 'nvarchar(40)';

/** The source tables of the cases that run: their types, and then their rows. */
// biome-ignore format: tables of data
export const sources = {
  Deal: [
    { Id: text, Name: text, OwnerId: text, Amount: 'decimal(12,2)', Units: 'int', IsWon: 'bit', Closed: 'datetime2(3)' },
    ['a', 'Bro ', 'u1', 100.5, 7, 1, '2024-02-29 13:05:09'],
    ['A', 'bro', 'U1', 20, 2, 0, '2023-12-31 23:59:59'],
    ['b', "Ærø's", 'u2', null, 0, 1, '2040-01-01 00:00:00'],
    ['c', null, null, -3.25, null, null, null],
  ],
  Person: [
    { Id: text, Name: text, BossId: text, Team: text },
    ['u1', 'Ida', 'u2', 'x'],
    ['u2', 'Bo', 'u3', 'x'],
    ['u3', 'Eva', null, 'y'],
    [null, 'Ingen', null, 'y'],
  ],
  Sale: [
    { DealId: text, ItemName: text, Price: 'decimal(12,2)', Code: text },
    ['a', 'sand', 30, '12'],
    ['a', 'grus', 10, '2.5'],
    ['b', 'sten', 5, 'x'],
    [null, 'ler', 1, null],
  ],
  Meter: [
    { Id: text, Serial: 'float', Fee: 'money', Taken: 'datetime' },
    ['a', 12345671, 1.0001, '2024-01-02T03:04:05'],
    ['b', 12345672, 1.0002, '2024-01-02T03:04:06'],
    ['c', 1200.5, 10, '2024-01-02T03:04:07'],
  ],
  Label: [{ Code: text, Name: text }, ['12345671', 'one'], ['1200.5', 'half'], ['1.0002', 'fee'], ['10', 'ten']],
  Stage: [
    { Id: 'int', DealId: text, Changed: 'datetime2(3)', Amount: 'int', CreatedDate: 'datetime' },
    [1, 'a', '2024-01-01', 100, '2023-11-02T10:00:00'],
    [2, 'a', '2024-01-03', null],
    [3, 'a', '2024-01-10', 250],
    [4, 'A', '2024-01-02', 7],
  ],
};

export const sourceTypes = (schema) =>
  Object.fromEntries(Object.entries(sources).map(([name, [types]]) => [`${schema}.${name}`, types]));

export function sourceRows(name) {
  const [types, ...rows] = sources[name];
  return rows.map((row) => Object.fromEntries(Object.keys(types).map((column, index) => [column, row[index]])));
}
