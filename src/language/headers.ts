import { keywords } from './keywords.ts';

export const sectionTitles = keywords({
  overview: { da: 'Hovedflow', en: 'Main flow' },
  primary: { da: 'Primær kilde og destination', en: 'Primary source and destination' },
  joins: { da: 'Sekundære kilder', en: 'Secondary sources' },
  aggregations: { da: 'Aggregeringer', en: 'Aggregations' },
  rules: { da: 'Forretningsregler', en: 'Business rules' },
  checks: { da: 'Kontroller', en: 'Checks' },
  tables: { da: 'Tabeller', en: 'Tables' },
});

/** The words that stand to the left of literal rows. */
export const blockWords = keywords({
  example: { da: 'Eksempel', en: 'Example' },
  given: { da: 'Givet', en: 'Given' },
  expected: { da: 'Forventet', en: 'Expected', also: ['Expect'] },
  fixedRows: { da: 'Faste rækker', en: 'Fixed rows' },
  emptyRow: { da: 'Tom række', en: 'Empty row' },
});
export type BlockWord = (typeof blockWords.ids)[number];

export interface Header {
  readonly da: string;
  readonly en: string;
  readonly also?: readonly string[];
  /** Read like `also`, but a remark's header that is merely close to one is no slip. */
  readonly guesses?: readonly string[];
  /** The section may do without the column. */
  readonly optional?: boolean;
  /** Where two columns share a header, the table header that this one follows. */
  readonly after?: string;
}

const optional = true;
export const mappingHeader = { da: 'Mapping', en: 'Mapping', also: ['Mappingnavn', 'Mapping name'] };
const description = { da: 'Beskrivelse', en: 'Description', optional };
const sourceLayer = { da: 'Kildelag', en: 'Source layer', optional };
const sourceTable = { da: 'Kildetabel', en: 'Source table' };
const destinationLayer = { da: 'Destinationslag', en: 'Destination layer', also: ['Target layer'], optional };
const column = { da: 'Kolonne', en: 'Column' };
const expression = { da: 'Expression', en: 'Expression' };
const dataType = { da: 'Datatype', en: 'Data type' };

/** By section and field of a Spec. */
export const headers = {
  overview: {
    name: mappingHeader,
    description,
    loadType: { da: 'Loadtype', en: 'Load type' },
    history: { da: 'Historik', en: 'History', optional },
    status: { da: 'Status', en: 'Status', optional },
    owner: { da: 'Ejer', en: 'Owner', optional },
  },
  primary: {
    sourceLayer,
    sourceTable: { da: 'Primær kilde tabel', en: 'Primary source table', also: ['Kildetabel', 'Source table'] },
    filter: {
      da: 'FilterExpression på primær kildetabel',
      en: 'Filter on primary source table',
      also: ['Filter', 'FilterExpression', 'FilterExpression on primary source table'],
      guesses: ['Filter expression on the primary source table', 'Filter on the primary source table'],
    },
    destinationLayer,
    destinationTable: {
      da: 'Primær destinations tabel',
      en: 'Primary destination table',
      also: ['Destinationstabel', 'Destination table', 'Primary target table', 'Target table'],
    },
  },
  joins: {
    leftLayer: { ...sourceLayer, also: ['Venstre lag', 'Left layer'] },
    leftTable: { ...sourceTable, also: ['Venstre tabel', 'Left table'] },
    leftExpression: { ...expression, also: ['Udtryk', 'Venstre udtryk', 'Left expression'], after: 'leftTable' },
    leftColumn: { ...column, also: ['Venstre kolonne', 'Left column'], after: 'leftTable' },
    joinType: { da: 'Join type', en: 'Join type' },
    operator: { da: 'Operator', en: 'Operator' },
    rightLayer: { ...sourceLayer, also: ['Højre lag', 'Right layer'] },
    rightTable: { ...sourceTable, also: ['Højre tabel', 'Right table'] },
    rightExpression: { ...expression, also: ['Udtryk', 'Højre udtryk', 'Right expression'], after: 'rightTable' },
    rightColumn: { ...column, also: ['Højre kolonne', 'Right column'], after: 'rightTable' },
    order: { da: 'Order', en: 'Order', also: ['Rækkefølge'] },
    alias: { da: 'Alias', en: 'Alias', optional },
    sorting: { da: 'Sortering', en: 'Sorting', also: ['Sort', 'Sort by', 'Sort order', 'Order by'], optional },
  },
  aggregations: {
    layer: { da: 'Aggregeringslag', en: 'Aggregation layer', guesses: ['Aggregate layer'], optional },
    table: { da: 'Aggregeringstabel', en: 'Aggregation table', guesses: ['Aggregate table'] },
    column: { da: 'Aggregeringskolonne', en: 'Aggregation column', guesses: ['Aggregate column'] },
    groupLayer: { da: 'Grupperingslag', en: 'Grouping layer', guesses: ['Group layer', 'Group by layer'], optional },
    groupTable: { da: 'Grupperingstabel', en: 'Grouping table', guesses: ['Group table', 'Group by table'] },
    groupColumn: { da: 'Grupperingskolonne', en: 'Grouping column', guesses: ['Group column', 'Group by column'] },
    expression: {
      da: 'Aggregation expression',
      en: 'Aggregation expression',
      also: ['Aggregeringsudtryk'],
      guesses: ['Aggregate expression'],
    },
  },
  rules: {
    sourceLayer,
    sourceTable,
    sourceColumn: { ...column, also: ['Kildekolonne', 'Source column'], after: 'sourceTable' },
    rule: { da: 'Forretningsregel', en: 'Business rule', also: ['Regel', 'Rule'] },
    destinationLayer,
    destinationTable: { da: 'Destinationstabel', en: 'Destination table', also: ['Target table'] },
    destinationColumn: {
      ...column,
      also: ['Destinationskolonne', 'Destination column', 'Target column'],
      after: 'destinationTable',
    },
    dataType: { ...dataType, optional },
    role: { da: 'Rolle', en: 'Role', optional },
    expression: { da: 'Udtryk', en: 'Expression', guesses: ['Formel', 'Formula'], optional },
    previousName: {
      da: 'Tidligere navn',
      en: 'Previous name',
      also: ['Former name'],
      guesses: ['Old name', 'Gammelt navn'],
      optional,
    },
  },
  checks: {
    name: { da: 'Kontrol', en: 'Check', guesses: ['Control', 'Check name'] },
    condition: { da: 'Betingelse', en: 'Condition' },
    level: { da: 'Niveau', en: 'Level', guesses: ['Severity'] },
  },
  tables: {
    layer: { da: 'Lag', en: 'Layer', optional },
    table: { da: 'Tabel', en: 'Table' },
    column,
    dataType,
    required: { da: 'Påkrævet', en: 'Required', guesses: ['Mandatory', 'Obligatorisk'], optional },
    sensitive: {
      da: 'Følsom',
      en: 'Sensitive',
      guesses: ['Sensitive data', 'Confidential', 'Følsomme data', 'Personfølsom', 'Fortrolig'],
      optional,
    },
    description,
  },
} satisfies Record<string, Record<string, Header>>;

/** Sheets that Hovedflow writes for people, and does not read. */
export const guideSheets = keywords({
  guide: { da: 'Vejledning til Hovedflow', en: 'Hovedflow guide' },
  functions: { da: 'Regelsproget', en: 'Rule language' },
  problems: { da: 'Problemer fra Hovedflow', en: 'Hovedflow problems' },
});
