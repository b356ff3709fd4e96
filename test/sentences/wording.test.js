import { describe, expect, test } from 'vitest';
import { describeCondition, describeJoin, plainText } from '../../src/pages/sentences/index.ts';
import { functionNames, functions } from '../../src/rules/functions.ts';
import { modelOf } from '../support/spec.js';
import { columns, describeAll, say } from './say.js';

test.each([
  [
    "ISNULL(UPPER(TRIM(Land)), 'DK')",
    "Land uden mellemrum i enderne, med store bogstaver. Mangler værdien, bruges 'DK'.",
    "Land without spaces at either end, in upper case. If the value is missing, 'DK' is used.",
  ],
  ["'DK'", "Altid 'DK'.", "Always 'DK'."],
  ['Pris * 1.250', 'Pris gange 1,250.', 'Pris times 1.250.'],
  [
    "LEFT(REPLACE(Kode, '-', ''), 6)",
    "Kode med hver forekomst af '-' fjernet, heraf de første 6 tegn.",
    "Kode with every '-' removed, and of that the first 6 characters.",
  ],
  [
    'Alder / 10 * 10',
    '(Alder divideret med 10, uden decimaler) gange 10.',
    '(Alder divided by 10, without decimals) times 10.',
  ],
  ['DATEADD(day, -1, Start)', 'Start minus 1 dag.', 'Start minus 1 day.'],
])('%s', (formula, da, en) => {
  expect([say(formula, 'da'), say(formula, 'en')]).toEqual([da, en]);
});

test('CASE is a decision table, whose last line says what happens without ELSE', () => {
  expect(
    say("CASE WHEN Alder < 18 THEN 'Barn' ELSE IIF(Alder BETWEEN 18 AND 66, 'Voksen', NULL) END").split('\n'),
  ).toEqual([
    'Den første linje, der passer, afgør resultatet.',
    "- Alder er mindre end 18: 'Barn'",
    "- Alder ligger mellem 18 og 66 (begge medregnet): 'Voksen'",
    '- Ellers: Ingen værdi',
  ]);
});

test('a long formula becomes numbered steps', () => {
  expect(say('ROUND(Antal * Pris * (1 - Alder / 100.0), 2)').split('\n')).toEqual([
    '1. 1 minus (Alder divideret med 100,0).',
    '2. Antal gange Pris gange resultatet af trin 1, afrundet til 2 decimaler. Halve rundes væk fra nul.',
  ]);
});

test('cases inside the subject of a case are said once each', () => {
  let formula = 'Antal';
  for (let depth = 0; depth < 9; depth++) formula = `CASE ${formula} ${'WHEN 1 THEN 2 '.repeat(12)}END`;
  expect(describeAll([formula], ['da'])[0][0].steps).toHaveLength(9);
});

describe('what a reader would not expect is said, and only where it applies', () => {
  test.each([
    ['Navn + Land', 'CONCAT(Navn, Land)', 'so is the whole joined text'],
    ['Antal + Alder', 'Id + ISNULL(Antal, 0)', 'missing, so is the result'],
    ['Pris / Antal', 'IIF(Antal = 0, NULL, Pris / Antal)', 'Division by 0 stops the load'],
    ['IIF(Alder > 0, Pris / Antal, 0)', 'Pris / NULLIF(Antal, 0)', 'Division by 0 stops the load'],
    ['Antal / 2', 'Pris / 2', 'without decimals'],
    ["STRING_AGG(Navn, '/')", "STRING_AGG(Navn, '/') WITHIN GROUP (ORDER BY Id)", 'ordered by Navn'],
    ['AVG(Antal)', 'AVG(Pris)', 'without decimals'],
    ['CAST(Pris AS int)', 'CAST(Antal AS bigint)', 'cut off without rounding'],
    ['CAST(Navn AS nvarchar(5))', 'CAST(Navn AS nvarchar(60))', 'cut short'],
    ['CAST(Kode AS date)', 'TRY_CAST(Kode AS date)', 'stops the load'],
    ['Antal + Kode', 'Antal + Alder', 'Kode read as a whole number'],
    ["REPLACE(Navn, 'a', '')", "REPLACE(Navn, '-', '')", 'ignores letter case'],
    ["IIF(Land = 'DK', 1, 0)", "IIF(EXACT(Land, 'DK'), 1, 0)", 'without regard to letter case'],
    ['IIF(Antal <> 1, 1, 0)', 'IIF(Id <> 1, 1, 0)', 'missing value is never met'],
    ['DATEDIFF(year, Start, Slut)', 'DATEDIFF(day, Start, Slut)', 'not whole periods'],
  ])('%s, but not %s', (surprising, plain, remark) => {
    expect(say(surprising, 'en')).toContain(remark);
    expect(say(plain, 'en')).not.toContain(remark);
  });
});

test.each([
  ["LIKE 'A%'", "begynder med 'A'"],
  ["NOT LIKE '%A'", "ender ikke på 'A'"],
  ["LIKE '%[%]%'", "indeholder '%'"],
  ["LIKE '1!_%' ESCAPE '!'", "begynder med '1_'"],
  ["LIKE '[0-9][0-9]-___'", "består af 2 cifre efterfulgt af '-' efterfulgt af 3 vilkårlige tegn"],
  ["NOT LIKE '%[^0-9]%'", 'indeholder ikke andre tegn end [0-9]'],
  [
    "LIKE '[a-c]%[^x]'",
    'består af et tegn blandt [a-c] efterfulgt af vilkårlig tekst efterfulgt af et tegn uden for [x]',
  ],
  ['LIKE Land', 'passer til mønstret Land'],
])('Kode %s', (pattern, words) => {
  expect(say(`IIF(Kode ${pattern}, 1, 0)`)).toContain(`- Kode ${words}: 1`);
});

test('every function is said in both languages, with each of its arguments', () => {
  const samples = {
    text: ["'t1'", "'t2'", "'t3'", "'t4'"],
    constantText: ["'t1'", "'t2'", "'t3'"],
    moment: ['Start', 'Start', 'Slut'],
    start: ['Start', 'Start', 'Slut'],
    datePart: ['month'],
    condition: ['Antal > 1'],
  };
  const calls = functionNames.map((name) => {
    const args = functions[name].parameters.map(
      (kind, index) => samples[kind]?.[index] ?? ['Antal', 'Alder', 'Id'][index],
    );
    const over = functions[name].group === 'window' && name !== 'ANCESTORS' ? ' OVER (ORDER BY Pris)' : '';
    if (name === 'LAG' || name === 'LEAD') args[1] = '5';
    return { formula: `${name}(${args.join(', ')})${over}`, args };
  });
  const [da, en] = describeAll(
    calls.map(({ formula }) => formula),
    ['da', 'en'],
  );
  for (const [index, { formula, args }] of calls.entries()) {
    expect(da[index], formula).toBeDefined();
    const texts = [plainText(da[index]), plainText(en[index])];
    expect(texts[0], formula).not.toBe(texts[1]);
    for (const text of texts) {
      expect(text, formula).not.toMatch(/[{}]|undefined/);
      for (const arg of args.filter((each) => /^['A-Z\d]\S*$/.test(each))) expect(text, formula).toContain(arg);
    }
  }
});

test('a declared function is explained by its description', () => {
  const declared = {
    'dbo.Rens': { parameters: ['nvarchar(50)'], returns: 'nvarchar(50)', description: 'Fjerner titler' },
  };
  expect(say('dbo.Rens(Navn)', 'da', { functions: declared })).toBe(
    'Resultatet af funktionen dbo.Rens for Navn. Om dbo.Rens: Fjerner titler.',
  );
});

test('a join says what happens with no match and with several, and a filter turns its NOT inwards', () => {
  const join = { leftTable: 'dbo.S', leftColumn: 'Id', operator: '=', rightTable: 'dbo.R', rightColumn: 'Id' };
  const model = modelOf({
    tables: { 'dbo.S': columns, 'dbo.R': { Id: 'int' } },
    mappings: [
      {
        name: 'M',
        from: 'dbo.S',
        to: 'dbo.D',
        filter: 'NOT (Slut IS NULL OR Slut < Start)',
        joins: [{ ...join, joinType: 'Lookup' }],
        columns: { Id: '' },
      },
    ],
  });
  const mapping = model.mappings.get('M');
  const context = { language: 'da', mapping, model };
  expect(plainText(describeJoin(mapping.joins[0], context))).toBe(
    'Slår op i dbo.R og henter den række, hvor Id er lig med R.Id. Findes ingen, mangler værdierne derfra. Findes flere, standser indlæsningen.',
  );
  expect(plainText(describeCondition(mapping.filter.expr, context))).toBe(
    'Slut har en værdi, og Slut er tidligst Start.',
  );
});
