import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { specText } from '../../src/formats/spec-text.ts';
import { markdownMarkup, textMarkup } from '../../src/pages/review/markup.ts';
import { printReview, reviewJson } from '../../src/pages/review/print.ts';
import { reviewOf } from '../../src/pages/review/review.ts';
import { checkSpec, specOf } from '../support/spec.js';

const cpr = '0101701234';

function warehouse(edit = () => {}) {
  const tables = {
    'dbo.Src': { Id: 'int', Land: 'nvarchar(2)', Pris: 'int', Cpr: { dataType: 'char(10)', sensitive: 'Ja' } },
    'dbo.Lande': { Kode: 'nvarchar(2)', Navn: 'nvarchar(20)' },
  };
  const kunde = {
    name: 'Kunde',
    from: 'dbo.Src',
    to: 'dbo.Kunde',
    joins: [
      {
        leftTable: 'dbo.Src',
        leftColumn: 'Land',
        joinType: 'Lookup',
        operator: '=',
        rightTable: 'dbo.Lande',
        rightColumn: 'Kode',
      },
    ],
    virtuals: { Netto: 'Pris * 2' },
    columns: {
      Id: { role: 'Nøgle' },
      Land: { rule: 'Tomme lande er danske', expression: "ISNULL(Land, 'DK')" },
      Beløb: 'Netto + 1',
      Cpr: '',
    },
    checks: [{ name: 'Positiv', condition: 'Id > 0', level: 'Fejl' }],
    fixedRows: [
      ['Id', 'Cpr'],
      ['-1', cpr],
    ],
    examples: {
      Et: [
        [
          'given',
          'dbo.Src',
          [
            ['Id', 'Cpr'],
            ['1', cpr],
          ],
        ],
        [
          'expected',
          'dbo.Kunde',
          [
            ['Id', 'Cpr'],
            ['1', cpr],
          ],
        ],
      ],
    },
  };
  const dim = { name: 'Dim', from: 'dbo.Kunde', to: 'dbo.Dim', columns: { Id: '', Land: '', Sum: 'Beløb' } };
  const mart = { name: 'Mart', from: 'dbo.Dim', to: 'dbo.Mart', filter: "Land = 'DK'", columns: { Id: '' } };
  const description = { tables, mappings: [kunde, dim, mart] };
  edit({ ...description, kunde, dim, mart });
  return description;
}

function review(edit, language = 'en', editOld = undefined) {
  const [old, current] = [editOld, edit].map((each) => checkSpec(warehouse(each)).model);
  return { ...reviewOf(old, current, language), errors: { before: 0, after: 0 } };
}

const text = (...args) => printReview(review(...args), textMarkup).replace(/ \(test\.xlsx[^)]*\)/g, '');
const set = (path, value) => (parts) => {
  const keys = path.split('/');
  const owner = keys.slice(0, -1).reduce((object, key) => object[key], parts);
  if (value === undefined) delete owner[keys.at(-1)];
  else owner[keys.at(-1)] = value;
};

test('a changed formula is told before and after, with its stale prose and what it affects', () => {
  expect(text(set('kunde/columns/Land/expression', "ISNULL(Land, 'SE')"), 'da')).toBe(`Mappings: 1 ændret.

Mapping Kunde: ændret
  Kolonne Land: ændret
    Regel før: ISNULL(Land, 'DK')
      Land. Mangler værdien, bruges 'DK'.
    Regel efter: ISNULL(Land, 'SE')
      Land. Mangler værdien, bruges 'SE'.
    ! Formlen er ændret, men forklaringen er den samme: Tomme lande er danske
  Påvirker:
    Dim (dbo.Dim): Land
    Mart (dbo.Mart): kan få andre rækker
`);
});

test('prose that changed with its formula is not pointed out', () => {
  expect(text(set('kunde/columns/Land', { rule: 'Nu svenske', expression: "ISNULL(Land, 'SE')" }))).not.toContain('!');
});

test.each([
  ['kunde/loadType', 'Delta Load', 'Load type: Full Load → Delta Load'],
  ['kunde/history', 'Ja', 'History: No → Yes'],
  ['kunde/status', 'Kladde', 'Status: Ready → Draft'],
  ['kunde/owner', 'Bo', 'Owner: (empty) → Bo'],
  ['kunde/name', 'Kunder', 'Name: Kunde → Kunder'],
  ['kunde/filter', 'Id > 5', 'Filter after: Id > 5\n    Id is greater than 5.'],
  ['kunde/joins/0/joinType', 'Inner join', 'Join type: Lookup → Inner join'],
  ['kunde/joins/0/rightColumn', 'Navn', 'Condition after: Land = Lande.Navn'],
  ['kunde/joins', [], 'Secondary source Lande: removed'],
  ['kunde/virtuals/Netto', 'Pris * 3', 'Affects:\n    Dim (dbo.Dim): Sum\n'],
  ['kunde/columns/Ny', 'Pris', 'Column Ny: added'],
  ['kunde/columns/Beløb', undefined, 'Dim (dbo.Dim): Sum'],
  ['kunde/columns/Id', '', 'Role: Key → (empty)'],
  ['kunde/columns/Id/dataType', 'bigint', 'Data type: int → bigint'],
  ['kunde/checks/0/level', 'Advarsel', 'Level: Error → Warning'],
  ['kunde/fixedRows/1/0', '-2', "Fixed row Id = '-2', Cpr = •••: added"],
  ['kunde/examples', {}, 'Mapping Kunde: changed\n  Example Et: removed\n'],
  ['dim/columns/Id', { sourceColumn: 'Beløb' }, 'Rule: Id → Beløb'],
  ['tables/dbo.Src/Cpr', 'char(10)', 'Sensitive: Yes → (empty)'],
  [
    'tables/dbo.Lande/Kode',
    'nvarchar(3)',
    'Table dbo.Lande: changed\n  Column Kode: changed\n    Data type: nvarchar(2) → nvarchar(3)',
  ],
  ['tables/dbo.Lande/Kode', 'nvarchar(3)', 'Mapping Kunde: changed\n  The procedure changes with no changed rule here'],
  ['mappings/length', 2, 'Mapping Mart: removed'],
])('%s = %j', (path, value, words) => {
  expect(text(set(path, value))).toContain(words);
});

test('a column with a previous name is renamed, not removed and added', () => {
  const rename = ({ dim }) => {
    dim.columns = { Id: '', Land: '', Total: { rule: 'Beløb', previousName: 'Sum' } };
  };
  expect(text(rename)).toBe('Mappings: 1 changed.\n\nMapping Dim: changed\n  Column Total: renamed from Sum\n');
});

test('order, spelling and place are no difference', () => {
  const restyle = ({ kunde, mappings }) => {
    kunde.columns = Object.fromEntries(Object.entries(kunde.columns).reverse());
    kunde.columns.Land.expression = "isnull( [land],\n'DK' )";
    kunde.loadType = 'full';
    mappings.reverse();
  };
  expect(text(restyle)).toBe('No difference.\n');
});

describe('sensitive values never appear', () => {
  const other = '3112999876';
  const replace = ({ kunde }) => {
    for (const rows of [kunde.fixedRows, kunde.examples.Et[0][2], kunde.examples.Et[1][2]]) rows[1][1] = other;
  };
  const unmark = set('tables/dbo.Src/Cpr', 'char(10)');
  const both =
    (...edits) =>
    (parts) =>
      edits.map((edit) => edit(parts));
  const rename = ({ kunde, tables }) => {
    tables['dbo.Src'].Nr = tables['dbo.Src'].Cpr;
    delete tables['dbo.Src'].Cpr;
    kunde.columns.Nr = '';
    delete kunde.columns.Cpr;
    for (const rows of [kunde.fixedRows, kunde.examples.Et[0][2], kunde.examples.Et[1][2]]) rows[0][1] = 'Nr';
  };

  test.each([
    ['when they change', replace, undefined],
    ['when the mark is removed', both(replace, unmark), undefined],
    ['when the mark is added', replace, unmark],
    ['when the mark is added as the column is renamed', rename, unmark],
    ...['Fjern bindestregen fra nummeret', "REPLAC(Cpr, '-', '')"].map((rule) => {
      const draft = both(set('kunde/status', 'Kladde'), set('kunde/columns/Cpr', rule));
      return [`when a draft makes them by "${rule}"`, both(draft, replace), draft];
    }),
    ['when their mapping is new', undefined, ({ mappings }) => mappings.shift()],
  ])('%s', (_, edit, editOld) => {
    const found = review(edit, 'en', editOld);
    for (const output of [
      printReview(found, textMarkup),
      printReview(found, markdownMarkup),
      JSON.stringify(reviewJson(found)),
    ]) {
      expect(output).toContain('•••');
      expect(output).not.toMatch(new RegExp(`${cpr}|${other}`));
    }
  });

  test('in the text for git, which still shows that they changed', () => {
    const [old, current] = [undefined, replace].map((edit) => specText(specOf(warehouse(edit)), 'en'));
    expect(old).not.toContain(cpr);
    expect(current).not.toBe(old);
  });
});

test("users' text stays text in Markdown and on a terminal", () => {
  const hostile = '``<img src=x> [a](b) @all\n# h \u001b[31m`';
  const found = review(({ kunde }) => {
    kunde.description = hostile;
    kunde.columns['<b>*x*'] = `CASE WHEN Land = '${hostile}' THEN 1 END`;
  });
  const html = new MarkdownIt({ html: true, linkify: true }).render(printReview(found, markdownMarkup));
  expect(html).toContain('<code>``&lt;img src=x&gt; [a](b) @all # h');
  expect(new Set(html.match(/(?<=<)\w+/g))).toEqual(new Set(['p', 'h3', 'code', 'ul', 'li']));
  expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/img|@all/);
  expect(printReview(found, textMarkup)).not.toContain('\u001b');
});

test('the text for git changes by one line for one cell, and not with the order of the sheets', () => {
  const lines = (edit) => specText(specOf(warehouse(edit)), 'da').split('\n');
  const old = lines();
  expect(lines(({ mappings }) => mappings.reverse())).toEqual(old);
  expect(lines(set('kunde/columns/Beløb', 'Netto + 2')).filter((line, index) => line !== old[index])).toEqual([
    '      Forretningsregel: Netto + 2',
  ]);
});
