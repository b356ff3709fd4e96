const layered = (sourceLayer, destinationLayer) => ({ sourceLayer, destinationLayer });

const join = (leftTable, leftColumn, rightTable, rightColumn, more = {}) => ({
  leftTable,
  leftColumn,
  rightTable,
  rightColumn,
  joinType: 'Lookup',
  operator: '=',
  order: '1',
  ...more,
});

/** A small warehouse, from SOURCE to DM, that has every section of a page. */
export const warehouse = {
  tables: {
    'dbo.SOURCE_Borger': {
      BorgerNr: { dataType: 'int', required: 'Ja', description: 'Borgerens nummer i **fagsystemet**.' },
      Cpr: { dataType: 'nvarchar(11)', sensitive: 'Ja' },
      Navn: 'nvarchar(80)',
      Land: 'nvarchar(2)',
      Bopaelskommune: { dataType: 'int', description: 'Kommunekode.' },
      Fødselsdato: 'date',
      Indkomst: 'decimal(12,2)',
    },
  },
  mappings: [
    {
      name: 'SOURCE_DSA_Borger',
      description: 'Renser borgerne fra fagsystemet.',
      owner: 'Team Data',
      from: 'dbo.SOURCE_Borger',
      to: 'dbo.DSA_Borger',
      ...layered('SOURCE', 'DSA'),
      filter: 'BorgerNr > 0',
      virtuals: { Alder: "DATEDIFF(year, Fødselsdato, '2024-01-01')" },
      columns: {
        BorgerNr: '',
        Cpr: '',
        Fødselsdag: 'LEFT(Cpr, 6)',
        Navn: '',
        Land: { rule: 'Ukendt land regnes som Danmark.', expression: "ISNULL(UPPER(TRIM(Land)), 'DK')" },
        Bopaelskommune: '',
        Aldersgruppe: "CASE WHEN Alder < 18 THEN 'Barn' WHEN Alder < 67 THEN 'Voksen' ELSE 'Pensionist' END",
        Indkomst: '',
      },
      checks: [{ name: 'Indkomsten er ikke negativ', condition: 'Indkomst >= 0', level: 'Advarsel' }],
      examples: {
        'Landekode får standardværdi': [
          [
            'given',
            'dbo.SOURCE_Borger',
            [
              ['BorgerNr', 'Cpr', 'Land', 'Navn'],
              ['1', '310299-7777', 'se', "''"],
              ['2', '', '', 'Åse'],
            ],
          ],
          [
            'expected',
            'dbo.DSA_Borger',
            [
              ['BorgerNr', 'Fødselsdag', 'Land'],
              ['1', '310299', 'SE'],
              ['2', '', 'DK'],
            ],
          ],
        ],
      },
    },
    {
      name: 'EDW_Kommune',
      description: 'Kodeliste over kommuner.',
      to: 'dbo.EDW_Kommune',
      destinationLayer: 'EDW',
      columns: { Kode: { dataType: 'int', role: 'Nøgle' }, Kommunenavn: { dataType: 'nvarchar(40)' } },
      fixedRows: [
        ['Kode', 'Kommunenavn'],
        ['101', 'København'],
        ['751', 'Aarhus'],
      ],
    },
    {
      name: 'DSA_EDW_Borger',
      description: 'Borgere med historik.',
      owner: 'Team Data',
      history: 'Ja',
      loadType: 'Delta Load',
      from: 'dbo.DSA_Borger',
      to: 'dbo.EDW_Borger',
      ...layered('DSA', 'EDW'),
      joins: [join('dbo.DSA_Borger', 'Bopaelskommune', 'dbo.EDW_Kommune', 'Kode')],
      columns: {
        BorgerId: { role: 'Surrogatnøgle' },
        BorgerNr: { role: 'Nøgle' },
        Cpr: '',
        Bopaelskommune: '',
        Kommune: "CONCAT(Kommunenavn, ', ', Land)",
        Indkomst: '',
      },
      fixedRows: [
        ['BorgerId', 'BorgerNr', 'Cpr'],
        ['-1', '-1', '320199-8888'],
      ],
    },
    {
      name: 'EDW_DM_Indkomst',
      description: 'Indkomst for hver kommune.',
      owner: 'Økonomi',
      from: 'dbo.EDW_Borger',
      to: 'dbo.DM_Indkomst',
      ...layered('EDW', 'DM'),
      aggregations: [
        {
          table: 'dbo.EDW_Borger',
          column: 'Samlet',
          groupTable: 'dbo.EDW_Borger',
          groupColumn: 'Bopaelskommune',
          expression: 'SUM(#dbo.EDW_Borger.Indkomst#)',
        },
      ],
      columns: {
        Bopaelskommune: '',
        Kroner: { sourceTable: '', sourceColumn: 'Samlet' },
        TusindKroner: 'ROUND(Samlet / 1000, 0)',
      },
    },
    {
      name: 'EDW_DM_Prognose',
      status: 'Kladde',
      from: 'dbo.EDW_Borger',
      to: 'dbo.DM_Prognose',
      ...layered('EDW', 'DM'),
      columns: { BorgerNr: '', Prognose: 'Fremskrives efter aftale med økonomi' },
    },
  ],
};
