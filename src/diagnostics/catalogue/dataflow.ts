import type { Entries } from '../entry.ts';

export const dataflowEntries = {
  'dataflow-json': {
    severity: 'error',
    en: ['The file is not valid JSON{where}: {cause}.', 'Look for a missing comma, quote or bracket there.'],
    da: [
      'Filen er ikke gyldig JSON{where}: {cause}.',
      'Se efter et manglende komma, anførselstegn eller en parentes dér.',
    ],
  },
  'dataflow-too-large': {
    severity: 'error',
    en: ['The file is past the limit of {limit} MB.', 'Split it into several dataflows.'],
    da: ['Filen er over grænsen på {limit} MB.', 'Del det op i flere dataflows.'],
  },
  'dataflow-json-too-deep': {
    severity: 'error',
    en: ['The JSON is nested more than {limit} levels deep.', 'Flatten the nested conditions.'],
    da: ['JSON-teksten er indlejret i mere end {limit} niveauer.', 'Gør de indlejrede betingelser fladere.'],
  },
  'dataflow-no-nodes': {
    severity: 'error',
    en: ['The file holds no dataflow nodes.', "Download the dataflow's definition from Data Manager again."],
    da: ['Filen indeholder ingen dataflow-noder.', 'Hent dataflowets definition fra Data Manager igen.'],
  },
  'dataflow-no-register': {
    severity: 'error',
    en: ['The dataflow registers no dataset, so it loads nothing.', 'Add an sfdcRegister node.'],
    da: ['Dataflowet registrerer intet datasæt og indlæser derfor intet.', 'Tilføj en sfdcRegister-node.'],
  },
  'dataflow-too-many-nodes': {
    severity: 'error',
    en: ['The dataflow has {count} nodes, and the limit is {limit}.', 'Split it into several dataflows.'],
    da: ['Dataflowet har {count} noder, og grænsen er {limit}.', 'Del det op i flere dataflows.'],
  },
  'dataflow-chain-too-long': {
    severity: 'error',
    en: [
      'More than {limit} nodes in a row lead to this one.',
      'Register a dataset on the way, and read it with an edgemart.',
    ],
    da: [
      'Mere end {limit} noder i træk fører til denne.',
      'Registrér et datasæt undervejs, og læs det med en edgemart.',
    ],
  },
  'dataflow-no-action': {
    severity: 'error',
    en: ['The node has no action.', 'Give it an "action" and "parameters".'],
    da: ['Noden har ingen action.', 'Giv den en "action" og "parameters".'],
  },
  'dataflow-parameter': {
    severity: 'error',
    en: ['The parameter {parameter} is missing or wrong: {cause}.', 'Correct it in the node.'],
    da: ['Parameteren {parameter} mangler eller er forkert: {cause}.', 'Ret den i noden.'],
  },
  'dataflow-inputs': {
    severity: 'error',
    en: [
      'The action {action} takes {wanted} input nodes, and this node names {count}.',
      'Correct its source, sources, left or right.',
    ],
    da: [
      'Handlingen {action} tager {wanted} inputnoder, og denne node nævner {count}.',
      'Ret dens source, sources, left eller right.',
    ],
  },
  'dataflow-node-unknown': {
    severity: 'error',
    en: ['The node reads {name}, but no node has that name.', 'Correct the name, or add the node.'],
    da: ['Noden læser {name}, men ingen node har det navn.', 'Ret navnet, eller tilføj noden.'],
  },
  'dataflow-circle': {
    severity: 'error',
    en: ['The node depends on itself, through its inputs.', 'Break the circle.'],
    da: ['Noden afhænger af sig selv gennem sine input.', 'Bryd ringen.'],
  },
  'dataflow-node-unused': {
    severity: 'note',
    en: ['The node leads to no register, and is left out.', 'Delete it, or register its result.'],
    da: ['Noden fører ikke til et register og er udeladt.', 'Slet den, eller registrér dens resultat.'],
  },
  'dataflow-alias-is-object': {
    severity: 'warning',
    en: [
      'The dataset {alias} is named as a Salesforce object, so its table is {table}.',
      "Give the dataset another alias to choose the table's name.",
    ],
    da: [
      'Datasættet {alias} hedder det samme som et Salesforce-objekt, så dets tabel er {table}.',
      'Giv datasættet et andet alias for selv at vælge tabellens navn.',
    ],
  },
  'dataflow-columns-guessed': {
    severity: 'warning',
    en: [
      'Only the columns of {table} that the dataflows name are carried over, and it may have more.',
      'Declare its columns in Tables, or add the dataflow that registers it.',
    ],
    da: [
      'Kun de kolonner i {table}, som dataflowene nævner, kommer med, og der kan være flere.',
      'Erklær dens kolonner i Tabeller, eller tilføj det dataflow, der registrerer den.',
    ],
  },
  'dataflow-only-itself': {
    severity: 'warning',
    en: [
      '{table} is loaded from its own rows alone, and its columns are not known.',
      "The mapping is a draft. Declare the table's columns and their types in Tables.",
    ],
    da: [
      '{table} indlæses kun fra sine egne rækker, og dens kolonner kendes ikke.',
      'Mappingen er en kladde. Erklær tabellens kolonner og deres typer i Tabeller.',
    ],
  },
  'dataflow-no-fields': {
    severity: 'warning',
    en: [
      'No field is known to reach the node.',
      'The mapping is a draft. Declare the columns of the datasets that it reads in Tables.',
    ],
    da: [
      'Ingen kendte felter når frem til noden.',
      'Mappingen er en kladde. Erklær kolonnerne i de datasæt, den læser, i Tabeller.',
    ],
  },
  'dataflow-recipe': {
    severity: 'warning',
    en: [
      "The file is a Data Prep recipe, which is another language than a dataflow's.",
      'The mapping is an empty draft. Write it in a workbook.',
    ],
    da: [
      'Filen er en Data Prep-opskrift, som er et andet sprog end et dataflows.',
      'Mappingen er en tom kladde. Skriv den i en projektmappe.',
    ],
  },
  'dataflow-row-security': {
    severity: 'warning',
    en: [
      'The dataset has row-level security, which a table would not have: {filter}',
      'The mapping is a draft. Secure the table in the database, and then set dataflows.waiveRowSecurity.',
    ],
    da: [
      'Datasættet har rækkesikkerhed, som en tabel ikke ville have: {filter}',
      'Mappingen er en kladde. Beskyt tabellen i databasen, og sæt derefter dataflows.waiveRowSecurity.',
    ],
  },
  'dataflow-variable-unset': {
    severity: 'warning',
    en: [
      'The variable {variable} has no value.',
      'The mapping is a draft. Set it under dataflows.variables in the configuration.',
    ],
    da: [
      'Variablen {variable} har ingen værdi.',
      'Mappingen er en kladde. Angiv den under dataflows.variables i konfigurationen.',
    ],
  },
  'dataflow-no-counterpart': {
    severity: 'warning',
    en: [
      '{what} has no exact counterpart in the rule language.',
      'The mapping is a draft. Change the node, or import the dataflow to a workbook and write the rule there.',
    ],
    da: [
      '{what} har intet nøjagtigt modstykke i regelsproget.',
      'Mappingen er en kladde. Ret noden, eller importér dataflowet til en projektmappe, og skriv reglen dér.',
    ],
  },
  'dataflow-syntax': {
    severity: 'warning',
    en: [
      'The {language} expression cannot be read from character {position}.',
      'The mapping is a draft. Change the node, or import the dataflow to a workbook and write the rule there.',
    ],
    da: [
      '{language}-udtrykket kan ikke læses fra tegn {position}.',
      'Mappingen er en kladde. Ret noden, eller importér dataflowet til en projektmappe, og skriv reglen dér.',
    ],
  },
  'dataflow-filter-syntax': {
    severity: 'warning',
    en: [
      'The filter {filter} is none of field:EQ:value, field:N:value and field:R:low:high.',
      'The mapping is a draft. Change the node, or import the dataflow to a workbook and write the rule there.',
    ],
    da: [
      'Filteret {filter} er hverken felt:EQ:værdi, felt:N:værdi eller felt:R:lav:høj.',
      'Mappingen er en kladde. Ret noden, eller importér dataflowet til en projektmappe, og skriv reglen dér.',
    ],
  },
  'dataflow-field-unknown': {
    severity: 'warning',
    en: [
      'No field named {name} reaches the node.',
      'The mapping is a draft. Correct the name, or add the field further up.',
    ],
    da: [
      'Intet felt ved navn {name} når frem til noden.',
      'Mappingen er en kladde. Ret navnet, eller tilføj feltet længere oppe.',
    ],
  },
  'dataflow-append-differs': {
    severity: 'warning',
    en: [
      'An input lacks fields that another has: {fields}.',
      'The mapping is a draft. Add the fields, or set enableDisjointedSchemaMerge on the node.',
    ],
    da: [
      'Et input mangler felter, som et andet har: {fields}.',
      'Mappingen er en kladde. Tilføj felterne, eller sæt enableDisjointedSchemaMerge på noden.',
    ],
  },
  'dataflow-type-mismatch': {
    severity: 'warning',
    en: [
      'The node has {found} where {wanted} is needed.',
      'The mapping is a draft. Change the node, or import the dataflow to a workbook and write the rule there.',
    ],
    da: [
      'Noden har {found}, hvor der skal stå {wanted}.',
      'Mappingen er en kladde. Ret noden, eller importér dataflowet til en projektmappe, og skriv reglen dér.',
    ],
  },
  'dataflow-type-needed': {
    severity: 'warning',
    en: [
      'The fields have no type, so + may add them or join them as text.',
      "The mapping is a draft. Declare the source columns' types in Tables.",
    ],
    da: [
      'Felterne har ingen type, så + kan både lægge dem sammen og sætte dem sammen som tekst.',
      'Mappingen er en kladde. Erklær kildekolonnernes typer i Tabeller.',
    ],
  },
  'dataflow-sum-or-list': {
    severity: 'warning',
    en: [
      'The field {name} has no type, so its matches may be summed or listed.',
      'The mapping is a draft. Give the field a type in its digest, or declare it in Tables.',
    ],
    da: [
      'Feltet {name} har ingen type, så dets match kan både summeres og listes.',
      'Mappingen er en kladde. Giv feltet en type i dets digest, eller erklær det i Tabeller.',
    ],
  },
  'dataflow-multi-value': {
    severity: 'warning',
    en: [
      'A field with several values is compared or computed with, and here it is one text.',
      'The mapping is a draft. Change the node, or import the dataflow to a workbook and write the rule there.',
    ],
    da: [
      'Et felt med flere værdier sammenlignes eller indgår i en beregning, og her er det én tekst.',
      'Mappingen er en kladde. Ret noden, eller importér dataflowet til en projektmappe, og skriv reglen dér.',
    ],
  },
  'dataflow-expression-too-long': {
    severity: 'warning',
    en: [
      'The expression passes the limit of {limit} characters, as written or as a formula.',
      'The mapping is a draft. Split the expression over several computed fields.',
    ],
    da: [
      'Udtrykket er over grænsen på {limit} tegn, som skrevet eller som formel.',
      'Mappingen er en kladde. Del udtrykket op på flere beregnede felter.',
    ],
  },
  'dataflow-expression-too-deep': {
    severity: 'warning',
    en: [
      'The expression is nested more than {limit} levels deep.',
      'The mapping is a draft. Split the expression over several computed fields.',
    ],
    da: [
      'Udtrykket er indlejret i mere end {limit} niveauer.',
      'Mappingen er en kladde. Del udtrykket op på flere beregnede felter.',
    ],
  },
} as const satisfies Entries;
