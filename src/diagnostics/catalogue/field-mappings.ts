import type { Entries } from '../entry.ts';

export const fieldMappingsEntries = {
  'field-mapping-header-missing': {
    severity: 'error',
    en: ['The field-mapping table has no column {header}.', 'Add it to the header row.'],
    da: ['Feltmapping-tabellen har ingen kolonne {header}.', 'Tilføj den i overskriftsrækken.'],
  },
  'field-mapping-header-near': {
    severity: 'error',
    en: [
      "The header {text} is nearly one of a field-mapping table's.",
      'Correct it, or give the column a clearly different name.',
    ],
    da: [
      'Overskriften {text} ligner en af feltmapping-tabellens.',
      'Ret den, eller giv kolonnen et tydeligt andet navn.',
    ],
  },
  'field-mapping-header-twice': {
    severity: 'error',
    en: ['The header {header} stands twice.', 'Delete or rename one of the columns.'],
    da: ['Overskriften {header} står to gange.', 'Slet eller omdøb den ene kolonne.'],
  },
  'field-mapping-no-rows': {
    severity: 'error',
    en: ['The field-mapping table has no rows.', 'Add a row for each field.'],
    da: ['Feltmapping-tabellen har ingen rækker.', 'Tilføj en række for hvert felt.'],
  },
  'field-mapping-cell-empty': {
    severity: 'error',
    en: ['{header} is empty.', 'Fill it in.'],
    da: ['{header} er tom.', 'Udfyld den.'],
  },
  'field-mapping-repeated': {
    severity: 'error',
    en: [
      'The RowKey {text} is already used in this mapping, at {other}.',
      'Give each row its own, by convention _source__target_.',
    ],
    da: [
      'RowKey {text} er allerede brugt i denne mapping, i {other}.',
      'Giv hver række sin egen, sædvanligvis _kilde__mål_.',
    ],
  },
  'field-mapping-disagrees': {
    severity: 'error',
    en: [
      '{header} is {text} here, but {otherText} at {other}.',
      'A mapping has only one. Make them agree, or use another PartitionKey.',
    ],
    da: [
      '{header} er {text} her, men {otherText} i {other}.',
      'En mapping har kun én. Gør dem ens, eller brug en anden PartitionKey.',
    ],
  },
  'field-mapping-json': {
    severity: 'error',
    en: [
      'The cell is not valid JSON: {cause}.',
      'Look for a missing comma or bracket, and use straight double quotes.',
    ],
    da: [
      'Cellen er ikke gyldig JSON: {cause}.',
      'Se efter et manglende komma eller en parentes, og brug lige anførselstegn.',
    ],
  },
  'field-mapping-shape': {
    severity: 'error',
    en: ["The cell's JSON is wrong at {path}: {cause}.", 'Write it like {example}'],
    da: ['Cellens JSON er forkert ved {path}: {cause}.', 'Skriv den som {example}'],
  },
  'field-mapping-operation-unknown': {
    severity: 'error',
    en: ['{type} is not an operation.', 'Use one of {types}.'],
    da: ['{type} er ikke en operation.', 'Brug en af {types}.'],
  },
  'field-mapping-no-value': {
    severity: 'error',
    en: [
      'There is no value to work on: the row has no source column, and no operation makes a value first.',
      'Name a SourceField, or begin with DefaultValue, Concat or Expression.',
    ],
    da: [
      'Der er ingen værdi at arbejde på: rækken har ingen kildekolonne, og ingen operation laver først en værdi.',
      'Angiv et SourceField, eller begynd med DefaultValue, Concat eller Expression.',
    ],
  },
  'field-mapping-virtual-unknown': {
    severity: 'error',
    en: [
      'No row of the mapping makes the virtual field {name}.',
      'Give a row with that SourceField a SourceOperation.',
    ],
    da: [
      'Ingen række i mappingen laver det virtuelle felt {name}.',
      'Giv en række med det SourceField en SourceOperation.',
    ],
  },
  'field-mapping-virtual-twice': {
    severity: 'error',
    en: [
      'The virtual field {name} is made by another SourceOperation at {other}.',
      'Keep one, and put what is particular to a row in its TargetOperation.',
    ],
    da: [
      'Det virtuelle felt {name} laves af en anden SourceOperation i {other}.',
      'Behold den ene, og skriv det, der er særligt for en række, i dens TargetOperation.',
    ],
  },
  'field-mapping-key-unknown': {
    severity: 'error',
    en: ['The key names {name}, which is no TargetField of the mapping.', 'Name target fields, not source fields.'],
    da: ['Nøglen nævner {name}, som ikke er et TargetField i mappingen.', 'Nævn målfelter, ikke kildefelter.'],
  },
  'field-mapping-map-twice': {
    severity: 'error',
    en: ['Map has the value {text} twice, since letter case and trailing spaces do not count.', 'Keep one of them.'],
    da: [
      'Map har værdien {text} to gange, da store og små bogstaver og mellemrum bagerst ikke tæller.',
      'Behold den ene.',
    ],
  },
} as const satisfies Entries;
