import type { Entries } from '../entry.ts';

export const mappingEntries = {
  'cell-empty': {
    severity: 'error',
    en: ['{what} is empty.', 'Fill in the cell.'],
    da: ['{what} er tom.', 'Udfyld cellen.'],
  },
  'keyword-unknown': {
    severity: 'error',
    en: ["'{text}' is not a known {what}.", 'Write one of: {choices}.'],
    da: ["'{text}' er ikke en kendt {what}.", 'Skriv en af: {choices}.'],
  },
  'name-invalid': {
    severity: 'error',
    en: ["'{text}' cannot be a name.", 'A name has 1 to 128 characters on one line, and does not hold $(.'],
    da: ["'{text}' kan ikke være et navn.", 'Et navn har 1 til 128 tegn på én linje og indeholder ikke $(.'],
  },
  'table-name-invalid': {
    severity: 'error',
    en: [
      "'{text}' is not a table name.",
      'Write table, schema.table or database.schema.table, with brackets around a part that holds a dot.',
    ],
    da: [
      "'{text}' er ikke et tabelnavn.",
      'Skriv tabel, skema.tabel eller database.skema.tabel, med klammer om en del, der indeholder punktum.',
    ],
  },
  'mapping-duplicate': {
    severity: 'error',
    en: [
      'The mapping {name} already stands at {other}; letter case does not tell names apart.',
      'Rename or remove one of them.',
    ],
    da: [
      'Mappingen {name} står allerede i {other}; store og små bogstaver adskiller ikke navne.',
      'Omdøb eller fjern den ene.',
    ],
  },
  'mapping-name-reserved': {
    severity: 'error',
    en: [
      'With the prefix in the configuration, the procedure of {name} would take a name that Hovedflow uses itself.',
      'Rename the mapping.',
    ],
    da: [
      'Med konfigurationens præfiks ville proceduren for {name} få et navn, som Hovedflow selv bruger.',
      'Omdøb mappingen.',
    ],
  },
  'mapping-without-primary': {
    severity: 'error',
    en: [
      'The mapping {name} names no primary source and destination.',
      'Add a row under Primary source and destination.',
    ],
    da: [
      'Mappingen {name} har ingen primær kilde og destination.',
      'Tilføj en række under Primær kilde og destination.',
    ],
  },
  'mapping-without-columns': {
    severity: 'error',
    en: [
      'The mapping {name} fills no column from its source.',
      'Add a row with a destination column under Business rules.',
    ],
    da: [
      'Mappingen {name} udfylder ingen kolonne fra sin kilde.',
      'Tilføj en række med en destinationskolonne under Forretningsregler.',
    ],
  },
  'mapping-needs-source': {
    severity: 'error',
    en: [
      'This needs a source, and the mapping {name} has only fixed rows.',
      'Name a primary source table, or remove this.',
    ],
    da: [
      'Dette kræver en kilde, og mappingen {name} har kun faste rækker.',
      'Angiv en primær kildetabel, eller fjern dette.',
    ],
  },
  'mapping-needs-draft': {
    severity: 'warning',
    en: ['The mapping {name} reads the step {step}, which is a draft, so it is a draft too.', 'Finish the step.'],
    da: [
      'Mappingen {name} læser mellemtrinnet {step}, som er en kladde, og er derfor selv en kladde.',
      'Gør mellemtrinnet færdigt.',
    ],
  },
  'remarks-unpublished': {
    severity: 'note',
    en: [
      "The column '{header}' is not one of Hovedflow's and is not published.",
      'To show it on the site, name it in publishColumns in the configuration.',
    ],
    da: [
      "Kolonnen '{header}' er ikke en af Hovedflows og udgives ikke.",
      'Nævn den i publishColumns i konfigurationen for at vise den på sitet.',
    ],
  },
  'source-unknown': {
    severity: 'error',
    en: [
      "{name} is not one of this mapping's sources.",
      'Correct the name, or join the table: it stands on the right side in Secondary sources.',
    ],
    da: [
      '{name} er ikke en af mappingens kilder.',
      'Ret navnet, eller join tabellen: den står i højre side under Sekundære kilder.',
    ],
  },
  'source-ambiguous': {
    severity: 'error',
    en: ['{name} fits more than one source of this mapping.', 'Write one of their aliases: {aliases}.'],
    da: ['{name} passer på flere af mappingens kilder.', 'Skriv et af deres aliasser: {aliases}.'],
  },
  'source-alias-taken': {
    severity: 'error',
    en: ['Two sources are called {alias}.', 'Give one of them another Alias.'],
    da: ['To kilder hedder {alias}.', 'Giv den ene et andet Alias.'],
  },
  'column-unknown': {
    severity: 'error',
    en: [
      'The column {name} is not known in this mapping.',
      "List it in a row under Business rules, or declare it under Tables. Text needs quotes: 'text'.",
    ],
    da: [
      'Kolonnen {name} er ikke kendt i mappingen.',
      "Nævn den i en række under Forretningsregler, eller erklær den under Tabeller. Tekst skal stå i anførselstegn: 'tekst'.",
    ],
  },
  'column-ambiguous': {
    severity: 'error',
    en: ['The column {name} is in more than one source: {sources}.', 'Say which table is meant.'],
    da: ['Kolonnen {name} findes i flere kilder: {sources}.', 'Angiv, hvilken tabel der menes.'],
  },
  'column-not-produced': {
    severity: 'error',
    en: [
      'No mapping fills the column {name} of {table}.',
      'Correct the name, fill the column upstream, or declare it under Tables if it is filled in another way.',
    ],
    da: [
      'Ingen mapping udfylder kolonnen {name} i {table}.',
      'Ret navnet, udfyld kolonnen tidligere i flowet, eller erklær den under Tabeller, hvis den udfyldes på anden vis.',
    ],
  },
  'column-undeclared': {
    severity: 'warning',
    en: [
      'The column {name} is not among those that Tables declares for {table}.',
      'Correct the name, or declare the column.',
    ],
    da: [
      'Kolonnen {name} er ikke blandt dem, som Tabeller erklærer for {table}.',
      'Ret navnet, eller erklær kolonnen.',
    ],
  },
  'column-filled-twice': {
    severity: 'error',
    en: ['The column {name} is already filled at {other}.', 'Keep one rule for it.'],
    da: ['Kolonnen {name} udfyldes allerede i {other}.', 'Behold én regel for den.'],
  },
  'column-without-rule': {
    severity: 'error',
    en: ['Nothing says where the column {name} gets its value.', 'Name a source column, or write a formula.'],
    da: ['Der står ikke, hvor kolonnen {name} får sin værdi fra.', 'Angiv en kildekolonne, eller skriv en formel.'],
  },
  'column-star': {
    severity: 'error',
    en: ['* passes columns through only in a step, as a direct rule from * to *.', 'List the columns one by one.'],
    da: [
      '* fører kun kolonner videre i et mellemtrin, som en direkte regel fra * til *.',
      'Skriv kolonnerne en ad gangen.',
    ],
  },
  'column-star-empty': {
    severity: 'error',
    en: ['No column of {table} is known, so * passes nothing through.', 'Declare its columns under Tables.'],
    da: ['Ingen kolonner i {table} er kendt, så * fører intet videre.', 'Erklær dens kolonner under Tabeller.'],
  },
  'destination-differs': {
    severity: 'error',
    en: [
      "This row fills {table}, but the mapping's destination is {destination}.",
      'Correct the table, or move the row to its own mapping.',
    ],
    da: [
      'Rækken udfylder {table}, men mappingens destination er {destination}.',
      'Ret tabellen, eller flyt rækken til sin egen mapping.',
    ],
  },
  'prose-without-formula': {
    severity: 'error',
    en: [
      'The rule is prose, and prose is never guessed at.',
      'Write its formula under Expression. Until then the mapping can only have the Status Draft.',
    ],
    da: [
      'Reglen er fritekst, og der gættes aldrig på fritekst.',
      'Skriv dens formel under Udtryk. Indtil da kan mappingen kun have Status Kladde.',
    ],
  },
  'two-rules': {
    severity: 'error',
    en: [
      'Both the rule and Expression say how the value is made, and they differ.',
      'Keep one of them, or reword the rule as an explanation.',
    ],
    da: [
      'Både reglen og Udtryk angiver, hvordan værdien dannes, og de er forskellige.',
      'Behold den ene, eller omskriv reglen til en forklaring.',
    ],
  },
  'virtual-unnamed': {
    severity: 'error',
    en: [
      'The row has a rule but no destination column.',
      'Name the destination column, or name a virtual column in the source column.',
    ],
    da: [
      'Rækken har en regel, men ingen destinationskolonne.',
      'Angiv destinationskolonnen, eller navngiv en virtuel kolonne i kildens Kolonne.',
    ],
  },
  'virtual-shadows': {
    severity: 'error',
    en: [
      'The virtual column {name} has the name of another column.',
      'Give it a name of its own, or name the destination column that the rule fills.',
    ],
    da: [
      'Den virtuelle kolonne {name} har samme navn som en anden kolonne.',
      'Giv den sit eget navn, eller angiv den destinationskolonne, som reglen udfylder.',
    ],
  },
  'virtual-unused': {
    severity: 'warning',
    en: [
      'The row defines the virtual column {name}, which nothing uses.',
      'Name the destination column that it should fill, or use it in a rule.',
    ],
    da: [
      'Rækken definerer den virtuelle kolonne {name}, som intet bruger.',
      'Angiv den destinationskolonne, som den skal udfylde, eller brug den i en regel.',
    ],
  },
  'virtual-cycle': {
    severity: 'error',
    en: [
      'The virtual column {name} depends on itself.',
      'Break the circle. If {name} is a source column, name the destination column that the rule fills.',
    ],
    da: [
      'Den virtuelle kolonne {name} afhænger af sig selv.',
      'Bryd cirklen. Hvis {name} er en kildekolonne, så angiv den destinationskolonne, som reglen udfylder.',
    ],
  },
  'virtual-too-deep': {
    severity: 'error',
    en: ['Virtual columns build on one another more than {limit} deep.', 'Store an intermediate result in a table.'],
    da: ['Virtuelle kolonner bygger på hinanden i mere end {limit} led.', 'Gem et mellemresultat i en tabel.'],
  },
  'virtual-extras': {
    severity: 'error',
    en: [
      'A row without a destination column cannot have a type, a role or a previous name.',
      "Name the destination column. A source column's type goes under Tables, a virtual column's in a CAST.",
    ],
    da: [
      'En række uden destinationskolonne kan ikke have datatype, rolle eller tidligere navn.',
      'Angiv destinationskolonnen. En kildekolonnes type står under Tabeller, en virtuel kolonnes i en CAST.',
    ],
  },
  'join-operator': {
    severity: 'error',
    en: ["'{text}' is not an operator of a join.", 'Write one of: {choices}.'],
    da: ["'{text}' er ikke en operator i et join.", 'Skriv en af: {choices}.'],
  },
  'join-null-sides': {
    severity: 'error',
    en: ['{operator} is about one value, and the row has two.', 'Empty one side.'],
    da: ['{operator} gælder én værdi, og rækken har to.', 'Tøm den ene side.'],
  },
  'join-unconnected': {
    severity: 'error',
    en: [
      'No condition of this join reads {alias}, so all its rows would match or none.',
      'Name a column of {alias} on the right side.',
    ],
    da: [
      'Ingen betingelse i joinet læser {alias}, så alle dens rækker ville matche eller ingen.',
      'Angiv en kolonne fra {alias} i højre side.',
    ],
  },
  'join-cycle': {
    severity: 'error',
    en: [
      'The join of {alias} needs a table that is joined only after it.',
      'Let each join use only the primary source and earlier joins.',
    ],
    da: [
      'Joinet af {alias} bruger en tabel, der først joines senere.',
      'Lad hvert join kun bruge den primære kilde og tidligere joins.',
    ],
  },
  'join-late-value': {
    severity: 'error',
    en: ['A join cannot use an aggregate or a window, since joins run first.', 'Compute the value in a step.'],
    da: [
      'Et join kan ikke bruge et aggregat eller et vindue, da joins udføres først.',
      'Beregn værdien i et mellemtrin.',
    ],
  },
  'join-sorting': {
    severity: 'error',
    en: [
      "Sorting belongs to Lookup (first), stands once for a join, and uses only the joined table's columns.",
      'Change the join type or the sorting.',
    ],
    da: [
      'Sortering hører til Lookup (første), står én gang pr. join og bruger kun den joinede tabels kolonner.',
      'Ret jointypen eller sorteringen.',
    ],
  },
  'aggregate-missing': {
    severity: 'error',
    en: ['The formula of {name} holds no aggregate.', 'Use SUM, COUNT, MIN, MAX, AVG or STRING_AGG.'],
    da: ['Formlen for {name} indeholder intet aggregat.', 'Brug SUM, COUNT, MIN, MAX, AVG eller STRING_AGG.'],
  },
  'grouping-missing': {
    severity: 'error',
    en: [
      'The rows are aggregated, and {name} is neither a grouping column nor inside an aggregate.',
      'Add it as a grouping column under Aggregations, or aggregate it.',
    ],
    da: [
      'Rækkerne aggregeres, og {name} er hverken en grupperingskolonne eller del af et aggregat.',
      'Tilføj den som grupperingskolonne under Aggregeringer, eller aggregér den.',
    ],
  },
  'grouping-late-value': {
    severity: 'error',
    en: ['Rows cannot be grouped by an aggregate or a window.', 'Compute the value in a step.'],
    da: ['Rækker kan ikke grupperes efter et aggregat eller et vindue.', 'Beregn værdien i et mellemtrin.'],
  },
  'check-late-value': {
    severity: 'error',
    en: [
      'A check is about one row, so it cannot hold an aggregate or a window.',
      'Compute the value in a destination column, and check that.',
    ],
    da: [
      'En kontrol gælder én række og kan ikke indeholde et aggregat eller et vindue.',
      'Beregn værdien i en destinationskolonne, og kontrollér den.',
    ],
  },
  'destination-column-unknown': {
    severity: 'error',
    en: ['{table} has no column {name}.', 'Use one of the columns that the mappings fill or read.'],
    da: ['{table} har ingen kolonne {name}.', 'Brug en af de kolonner, som mappingerne udfylder eller læser.'],
  },
} as const satisfies Entries;
