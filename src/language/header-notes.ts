import type { BlockWord, headers } from './headers.ts';
import type { Localized } from './language.ts';

type Notes = { readonly [S in keyof typeof headers]: Record<keyof (typeof headers)[S], Localized> };

const say = (da: string, en: string): Localized => ({ da, en });

const layer = say(
  'Tabellens lag, fx SOURCE, DSA eller DM. Tomt: som ovenfor.',
  "The table's layer, such as SOURCE, DSA or DM. Empty: as above.",
);
const table = say(
  'tabel, skema.tabel eller database.skema.tabel. Tomt: som ovenfor.',
  'table, schema.table or database.schema.table. Empty: as above.',
);
const expression = say('En formel i stedet for kolonnen til højre.', 'A formula in place of the column to the right.');
const dataType = say(
  'En SQL Server-type, fx int, date, decimal(18,2) eller nvarchar(50).',
  'A SQL Server type, such as int, date, decimal(18,2) or nvarchar(50).',
);

/** What a workbook shows when the mouse is over a header. */
export const headerNotes: Notes & { readonly blocks: Record<BlockWord, Localized> } = {
  overview: {
    name: say(
      'Navnet på mappingen, dens side og dens procedure.',
      'The name of the mapping, its page and its procedure.',
    ),
    description: say(
      'Hvad mappingen er til. Står øverst på siden, og må bruge Markdown.',
      'What the mapping is for. It heads the page, and may use Markdown.',
    ),
    loadType: say(
      'Full Load: alle rækker.\nSemi Full Load: fra den tidligste leverede Periode.\nDynamisk Full Load: de leverede Udsnit.\nDelta Load: de leverede nøgler.\nAppend: tilføjer kun.\nMellemtrin: gemmes ikke, men læses af andre mappings.',
      'Full Load: all rows.\nSemi Full Load: from the earliest delivered Period.\nDynamic Full Load: the delivered Slices.\nDelta Load: the delivered keys.\nAppend: only adds.\nStep: not stored, but read by other mappings.',
    ),
    history: say(
      'Ja: intet overskrives. En ændring lukker rækkens version og åbner en ny.',
      "Yes: nothing is overwritten. A change closes the row's version and opens a new one.",
    ),
    status: say(
      'En Kladde får en side, men ingen procedure, og dens fejl er kun advarsler.',
      'A Draft gets a page but no procedure, and its errors are only warnings.',
    ),
    owner: say('Hvem man skal spørge.', 'Whom to ask.'),
  },
  primary: {
    sourceLayer: say('Kildens lag, fx SOURCE.', "The source's layer, such as SOURCE."),
    sourceTable: say(
      'Tabellen, rækkerne kommer fra, fx dbo.Kunde.',
      'The table that the rows come from, such as dbo.Customer.',
    ),
    filter: say(
      "Kun rækker, der opfylder betingelsen, fx Status <> 'Slettet'. Tomt: alle.",
      "Only rows that meet the condition, such as Status <> 'Deleted'. Empty: all.",
    ),
    destinationLayer: say('Destinationens lag, fx DSA.', "The destination's layer, such as DSA."),
    destinationTable: say(
      'Tabellen, der fyldes. Den oprettes, hvis den mangler.',
      'The table that is filled. It is created if it is missing.',
    ),
  },
  joins: {
    leftLayer: layer,
    leftTable: say(
      'En kilde, der allerede er med: den primære eller en tidligere sekundær.',
      'A source that is already there: the primary one, or an earlier secondary one.',
    ),
    leftExpression: expression,
    leftColumn: say('Kolonnen i tabellen til venstre.', 'The column of the table on the left.'),
    joinType: say(
      'Lookup: højst ét match; flere stopper indlæsningen.\nLookup (første): det første efter Sortering.\nLeft outer join: en række pr. match, også uden match.\nInner join: kun rækker med match.',
      'Lookup: at most one match; several stop the load.\nLookup (first): the first by Sorting.\nLeft outer join: a row for each match, also with none.\nInner join: only rows with a match.',
    ),
    operator: say('Hvordan de to sider sammenlignes, oftest =.', 'How the two sides are compared, most often =.'),
    rightLayer: layer,
    rightTable: say('Tabellen, der slås op i.', 'The table to look in.'),
    rightExpression: expression,
    rightColumn: say('Kolonnen i tabellen, der slås op i.', 'The column of the table to look in.'),
    order: say(
      'Rækker med samme tabel, Order og Join type er ét join.',
      'Rows with the same table, Order and Join type are one join.',
    ),
    alias: say('Reglernes navn for en tabel, der er med to gange.', 'What rules call a table that is joined twice.'),
    sorting: say('Til Lookup (første), fx Dato DESC.', 'For Lookup (first), such as Changed DESC.'),
  },
  aggregations: {
    layer,
    table,
    column: say('Navnet, som reglerne bruger om resultatet.', 'The name by which rules use the result.'),
    groupLayer: layer,
    groupTable: table,
    groupColumn: say(
      'En kolonne at gruppere efter. Brug en række til hver.',
      'A column to group by. Use a row for each.',
    ),
    expression: say('Fx SUM(#dbo.Salg.Beløb#) eller COUNT(*).', 'Such as SUM(#dbo.Sale.Amount#) or COUNT(*).'),
  },
  rules: {
    sourceLayer: layer,
    sourceTable: table,
    sourceColumn: say(
      'Kolonnen, der læses. Med en formel og ingen destination er det navnet på en mellemregning.',
      'The column that is read. With a formula and no destination, it names a virtual column.',
    ),
    rule: say(
      'Værdien overføres direkte, eller en formel som UPPER(TRIM(Navn)), eller en forklaring med formlen under Udtryk. Se arket Regelsproget.',
      'Direct, or a formula such as UPPER(TRIM(Name)), or an explanation with the formula under Expression. See the sheet Rule language.',
    ),
    destinationLayer: layer,
    destinationTable: table,
    destinationColumn: say('Kolonnen, der fyldes.', 'The column that is filled.'),
    dataType,
    role: say(
      'Nøgle: udpeger rækken.\nSurrogatnøgle: et løbenummer.\nPeriode, Udsnit: hvad en leverance dækker.\nVandmærke: kun nyere rækker læses.\nSlettet: sand fjerner rækken.\nOverskriv, GyldigFra: til Historik.\nAdskil flere med komma.',
      'Key: identifies the row.\nSurrogate key: a serial number.\nPeriod, Slice: what a delivery covers.\nWatermark: only newer rows are read.\nDeleted: true removes the row.\nOverwrite, ValidFrom: for History.\nSeparate several with commas.',
    ),
    expression: say(
      'Formlen, når Forretningsregel er en forklaring.',
      'The formula, when Business rule is an explanation.',
    ),
    previousName: say(
      'Kolonnens gamle navn, så den omdøbes og beholder sine data.',
      "The column's old name, so that it is renamed and keeps its data.",
    ),
  },
  checks: {
    name: say('Kontrollens navn, som det står i loggen.', 'The name of the check, as the log shows it.'),
    condition: say('På destinationens kolonner, fx Beløb >= 0.', "On the destination's columns, such as Amount >= 0."),
    level: say(
      'Fejl afviser indlæsningen. Advarsel tæller rækkerne i loggen.',
      'Error refuses the load. Warning counts the rows in the log.',
    ),
  },
  tables: {
    layer,
    table,
    column: say('Kolonnens navn.', "The column's name."),
    dataType,
    required: say('Ja: kolonnen er aldrig NULL.', 'Yes: the column is never NULL.'),
    sensitive: say(
      'Ja: værdier herfra, også afledte, vises aldrig på sider eller i rapporter.',
      'Yes: its values, and those derived from them, never show on pages or in reports.',
    ),
    description: say('Hvad kolonnen betyder.', 'What the column means.'),
  },
  blocks: {
    example: say(
      'Begynder et eksempel, som "hovedflow test" kører. Titlen står til højre.',
      'Starts an example, which "hovedflow test" runs. The title goes to the right.',
    ),
    given: say(
      "En kildetabel, med kolonnenavne og rækker under sig. En tom celle er NULL, og ' a ' i apostroffer beholder sine mellemrum.",
      "A source table, with column names and rows under it. An empty cell is NULL, and ' a ' in apostrophes keeps its spaces.",
    ),
    expected: say(
      'Kører indlæsningen og viser destinationens rækker bagefter. Udeladte kolonner kontrolleres ikke.',
      "Runs the load, and shows the destination's rows after it. Columns left out are not checked.",
    ),
    fixedRows: say(
      'Rækker, som destinationen altid har, fx det ukendte medlem -1. Stilles op som Givet.',
      'Rows that the destination always has, such as the unknown member -1. Laid out like Given.',
    ),
    emptyRow: say(
      'Står til venstre for en række, hvor alle værdier er NULL.',
      'Stands to the left of a row whose values are all NULL.',
    ),
  },
};
