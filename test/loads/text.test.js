import { describe, expect, test } from 'vitest';
import { describeLoad } from '../../src/pages/load-words.ts';
import { dialectOf } from '../../src/sql/dialect.ts';
import { controlSql, loadSql } from '../../src/sql/load/index.ts';
import { hasScriptDom, syntaxErrors } from '../support/scriptdom.js';
import { modelOf } from '../support/spec.js';
import { combinations, mappingFor } from './combinations.js';
import { combine, describeMapping } from './load-under-test.js';

const dimension = describeMapping({
  name: 'Dimension',
  history: 'Ja',
  columns: {
    Sk: { role: 'Surrogatnøgle' },
    Cpr: 'char(10) Nøgle',
    Name: 'nvarchar(20)',
    Loud: { rule: 'UPPER(Name)' },
  },
  sensitive: ['Cpr'],
  checks: [
    { name: 'Named', condition: "Name <> ''", level: 'Fejl' },
    { name: 'Short', condition: 'LEN(Name) < 9', level: 'Advarsel' },
  ],
  fixedRows: [
    ['Sk', 'Cpr', 'Name'],
    ['-1', '0101701234', 'Ukendt'],
    ['', '0202801234', 'Anonym'],
  ],
});
const marked = ['datetimeoffset(7)', 'binary(8)'].map((type) =>
  describeMapping({ loadType: 'Delta', columns: { Id: 'int Nøgle', Mark: `${type} Vandmærke` } }),
);
const awkward = describeMapping({ name: "O'Brien] /* Ø", columns: { "a]'b": 'int Nøgle' } });
const model = modelOf(combine(dimension, awkward, ...marked, ...combinations.map(mappingFor)));
const mappings = [...model.mappings.values()];

test.skipIf(!hasScriptDom)("Microsoft's parser accepts every procedure and control object", async () => {
  const dialect = dialectOf('sqlserver', model.settings);
  const { tables, routines } = controlSql(model, dialect);
  const objects = [...tables, ...routines, ...mappings.flatMap((mapping) => loadSql(model, mapping, dialect).routines)];
  for (const { definition } of objects) expect(await syntaxErrors(definition)).toEqual([]);
});

describe.for(['sqlserver', 'postgres'])('the %s text', (name) => {
  const mapping = model.mappings.get('Dimension');
  const { text, routines, ruleLines } = loadSql(model, mapping, dialectOf(name, model.settings));

  test('carries the fingerprint in each routine', () => {
    for (const { definition } of routines) expect(definition).toContain(`-- Fingerprint: ${mapping.fingerprint}\n`);
  });

  test('shows no sensitive value of a fixed row, though the routine holds it', () => {
    expect(routines[0].definition).toMatch(/0101701234.*0202801234/s);
    expect(text).not.toMatch(/0101701234|0202801234/);
    expect(text).toContain('Ukendt');
  });

  test('knows the line that computes each column', () => {
    const line = (column) => text.split('\n')[ruleLines.get(column) - 1];
    expect(line('Cpr')).toMatch(/\.["[]Cpr/);
    expect(line('Loud')).toMatch(/upper.*Loud/i);
  });
});

describe("a load's description", () => {
  const wordsOf = (mapping, language = 'en') => {
    const own = modelOf(describeMapping({ name: 'M', ...mapping }));
    return describeLoad(own, own.mappings.get('M'), language);
  };

  test('says what a Full Load does to existing rows, and when it refuses', () => {
    expect(wordsOf({ columns: { A: 'int' } })).toEqual({
      does: [
        'All existing rows in the destination are removed.',
        'All delivered rows are added.',
        'If the load fails or refuses, the destination is left as it was.',
      ],
      refuses: [
        'The delivery is empty, and the destination has rows. Force overrides this.',
        'The destination has 100 rows or more, and would lose at least 50% of them. Force overrides this.',
      ],
    });
  });

  test('names the columns of a scope, in Danish', () => {
    const columns = { Nr: 'int Nøgle', Dato: 'date Periode', Kommune: 'int Udsnit', År: 'int Udsnit' };
    const { does, refuses } = wordsOf({ loadType: 'Semi Full', history: 'Ja', columns }, 'da');
    expect(does).toContain(
      'Rækker fra den tidligste Dato og frem i hvert leveret udsnit af Kommune og År lukkes, hvis deres nøgle ikke leveres. En nøgle, der vender tilbage, får en ny version.',
    );
    expect(refuses).toContain(
      'En måned i Dato, som ville blive erstattet, har rækker og får ingen. Det kan tilsidesættes med Force.',
    );
  });

  test('tells a check that refuses from one that warns', () => {
    const { does, refuses } = describeLoad(model, model.mappings.get('Dimension'), 'en');
    const quoted = (sentences) => sentences.join().match(/"\w+"/g);
    expect([quoted(does), quoted(refuses)]).toEqual([['"Short"'], ['"Named"']]);
  });

  test.for(['da', 'en'])('differs between any two kinds of load, and has no gaps, in %s', (language) => {
    const texts = mappings.map((mapping) => JSON.stringify(describeLoad(model, mapping, language)));
    expect(new Set(texts).size).toBe(mappings.length);
    for (const text of texts) expect(text).not.toMatch(/\{\w+\}| {2}|\(\)| [.,]/);
  });
});
