import type { Entries } from '../entry.ts';

export const loadEntries = {
  'role-needed': {
    severity: 'error',
    en: ['{what} needs a column with the role {role}.', "Write the role in that column's row."],
    da: ['{what} kræver en kolonne med rollen {role}.', 'Skriv rollen i den kolonnes række.'],
  },
  'role-misplaced': {
    severity: 'error',
    en: ['The role {role} has no meaning here: it needs {needs}.', 'Remove the role, or change the load.'],
    da: ['Rollen {role} har ingen betydning her: den kræver {needs}.', 'Fjern rollen, eller ændr indlæsningen.'],
  },
  'role-twice': {
    severity: 'error',
    en: ['Only one column can have the role {role}, and {other} has it.', 'Remove it from one of them.'],
    da: ['Kun én kolonne kan have rollen {role}, og {other} har den.', 'Fjern den fra den ene.'],
  },
  'role-conflict': {
    severity: 'error',
    en: ['A column cannot be both {role} and {other}.', 'Remove one of the roles.'],
    da: ['En kolonne kan ikke både være {role} og {other}.', 'Fjern den ene rolle.'],
  },
  'role-type': {
    severity: 'error',
    en: ['The column {name} is {type}, which cannot have the role {role}.', 'Give it another type.'],
    da: ['Kolonnen {name} er {type} og kan ikke have rollen {role}.', 'Giv den en anden datatype.'],
  },
  'role-volatile': {
    severity: 'error',
    en: [
      "The column {name} comes from the clock or the load's id, so it cannot have the role {role}.",
      'Use a value from the source.',
    ],
    da: [
      'Kolonnen {name} kommer fra uret eller kørslens id og kan ikke have rollen {role}.',
      'Brug en værdi fra kilden.',
    ],
  },
  'surrogate-with-rule': {
    severity: 'error',
    en: ['A surrogate key has no source and no rule: the load hands it out.', 'Empty the source and the rule.'],
    da: ['En surrogatnøgle har hverken kilde eller regel: indlæsningen uddeler den.', 'Tøm kilde og regel.'],
  },
  'watermark-with-groups': {
    severity: 'error',
    en: [
      "A watermark reads only some of the source's rows, so aggregates and windows would be wrong.",
      'Remove the watermark, or aggregate in a later mapping.',
    ],
    da: [
      'Et vandmærke læser kun nogle af kildens rækker, så aggregater og vinduer ville blive forkerte.',
      'Fjern vandmærket, eller aggregér i en senere mapping.',
    ],
  },
  'step-extras': {
    severity: 'error',
    en: [
      'A step is never stored, so it has no history, roles, checks, fixed rows or examples.',
      'Move this to the mapping that stores the rows.',
    ],
    da: [
      'Et mellemtrin gemmes aldrig og har derfor hverken historik, roller, kontroller, faste rækker eller eksempler.',
      'Flyt dette til den mapping, der gemmer rækkerne.',
    ],
  },
  'history-layer-conflict': {
    severity: 'error',
    en: [
      'The configuration declares the layer {layer} historical, and this mapping says that it keeps no history.',
      'Empty the cell, or load into another layer.',
    ],
    da: [
      'Konfigurationen erklærer laget {layer} historisk, og mappingen siger, at den ikke gemmer historik.',
      'Tøm cellen, eller indlæs til et andet lag.',
    ],
  },
  'validity-column-filled': {
    severity: 'error',
    en: [
      '{name} is a validity column, which the load fills itself.',
      'Use another name. To date the versions, give a column the role ValidFrom.',
    ],
    da: [
      '{name} er en gyldighedskolonne, som indlæsningen selv udfylder.',
      'Brug et andet navn. Giv en kolonne rollen GyldigFra for at datere versionerne.',
    ],
  },
  'type-needed': {
    severity: 'error',
    en: [
      'The type of the column {name} is not known, and {what} needs it.',
      "Write a data type, or declare the source's types under Tables; `hovedflow import --db` reads them from the database.",
    ],
    da: [
      'Datatypen for kolonnen {name} er ukendt, og {what} kræver den.',
      'Skriv en datatype, eller erklær kildens typer under Tabeller; `hovedflow import --db` læser dem fra databasen.',
    ],
  },
  'type-disagrees': {
    severity: 'error',
    en: ['The column {name} is {type} here and {otherType} at {other}.', 'Make the two agree.'],
    da: ['Kolonnen {name} er {type} her og {otherType} i {other}.', 'Få de to til at stemme overens.'],
  },
  'type-incompatible': {
    severity: 'error',
    en: [
      'A value of type {from} cannot be stored in {name}, which is {type}.',
      'Change the type, or convert the value in the rule.',
    ],
    da: [
      'En værdi af typen {from} kan ikke gemmes i {name}, som er {type}.',
      'Ret datatypen, eller konvertér værdien i reglen.',
    ],
  },
  'type-narrows': {
    severity: 'warning',
    en: [
      'A value of type {from} may not fit in {name}, which is {type}.',
      'Widen the column, or shorten the value in the rule.',
    ],
    da: [
      'En værdi af typen {from} kan måske ikke være i {name}, som er {type}.',
      'Udvid kolonnen, eller afkort værdien i reglen.',
    ],
  },
  'type-loses-unicode': {
    severity: 'warning',
    en: [
      'Unicode text ({from}) goes into {name}, which is {type} and cannot hold every character.',
      'Make the column nvarchar.',
    ],
    da: [
      'Unicode-tekst ({from}) gemmes i {name}, som er {type} og ikke kan rumme alle tegn.',
      'Gør kolonnen til nvarchar.',
    ],
  },
  'key-too-wide': {
    severity: 'error',
    en: [
      'The key ({columns}) can be wider than the {limit} bytes that SQL Server can index.',
      'Give its columns shorter types.',
    ],
    da: [
      'Nøglen ({columns}) kan være bredere end de {limit} bytes, som SQL Server kan indeksere.',
      'Giv dens kolonner kortere datatyper.',
    ],
  },
  'too-many-columns': {
    severity: 'error',
    en: ['{what} has {count} columns, and SQL Server allows {limit}.', 'Use fewer columns.'],
    da: ['{what} har {count} kolonner, og SQL Server tillader {limit}.', 'Brug færre kolonner.'],
  },
} as const satisfies Entries;
