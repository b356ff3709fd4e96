import type { Entries } from '../entry.ts';

export const ruleMeaningEntries = {
  'rule-unknown-function': {
    severity: 'error',
    en: [
      'There is no function {name}.',
      'See the list of functions. Your own function is written schema.name and declared in the configuration.',
    ],
    da: [
      'Funktionen {name} findes ikke.',
      'Se listen over funktioner. En egen funktion skrives skema.navn og erklæres i konfigurationen.',
    ],
  },
  'rule-undeclared-function': {
    severity: 'error',
    en: [
      'The function {name} is not declared as a scalar function.',
      'Declare it as schema.name under functions in hovedflow.config.json.',
    ],
    da: [
      'Funktionen {name} er ikke erklæret som skalarfunktion.',
      'Erklær den som skema.navn under functions i hovedflow.config.json.',
    ],
  },
  'rule-function-name': {
    severity: 'error',
    en: ['{name} is not a name for a declared function.', 'Write it as schema.name.'],
    da: ['{name} er ikke et navn på en erklæret funktion.', 'Skriv det som skema.navn.'],
  },
  'rule-argument-count': {
    severity: 'error',
    en: ['{name} has the wrong number of arguments: {count}.', 'Write {usage}.'],
    da: ['{name} har et forkert antal argumenter: {count}.', 'Skriv {usage}.'],
  },
  'rule-wrong-kind': {
    severity: 'error',
    en: [
      'This is {found}, where {needed} is needed.',
      'Use another column, compare it with something, or convert it with CAST.',
    ],
    da: [
      'Dette er {found}, hvor der skal bruges {needed}.',
      'Brug en anden kolonne, sammenlign den med noget, eller konvertér den med CAST.',
    ],
  },
  'rule-cannot-convert': {
    severity: 'error',
    en: [
      'This is {found}, which cannot be converted to {type}.',
      'Choose another type. Between a number such as 20240131 and a date, convert by way of text.',
    ],
    da: [
      'Dette er {found}, som ikke kan konverteres til {type}.',
      'Vælg en anden type. Mellem et tal som 20240131 og en dato konverteres der via tekst.',
    ],
  },
  'rule-bad-literal': {
    severity: 'error',
    en: [
      "The text '{value}' is used as {type}, and cannot safely be read as that.",
      "Write dates as '2024-01-31' and numbers with a point. If text is meant, convert the other value with CAST or use CONCAT.",
    ],
    da: [
      "Teksten '{value}' bruges som {type} og kan ikke sikkert læses som det.",
      "Skriv datoer som '2024-01-31' og tal med punktum. Er der ment tekst, så konvertér den anden værdi med CAST, eller brug CONCAT.",
    ],
  },
  'rule-needs-type': {
    severity: 'error',
    en: [
      '+ adds numbers and joins texts, and neither side has a known type.',
      'Give the columns a Datatype under Tables (hovedflow import --db fetches them), or use CONCAT or CAST.',
    ],
    da: [
      '+ lægger tal sammen og sætter tekster sammen, og ingen af siderne har en kendt type.',
      'Giv kolonnerne en Datatype under Tabeller (hovedflow import --db henter dem), eller brug CONCAT eller CAST.',
    ],
  },
  'rule-needs-style': {
    severity: 'error',
    en: [
      'Without a style, a datetime becomes text in the language of the connection.',
      'Write CONVERT(varchar(19), …, 120), or another style.',
    ],
    da: [
      'Uden en stil bliver en datetime til tekst på forbindelsens sprog.',
      'Skriv CONVERT(varchar(19), …, 120) eller en anden stil.',
    ],
  },
  'rule-float-as-text': {
    severity: 'error',
    en: [
      'As text, a floating-point number keeps only six digits.',
      'Write CAST(… AS bigint) or CAST(… AS decimal(18,2)), with the decimals that you need.',
    ],
    da: [
      'Som tekst beholder et flydende tal kun seks cifre.',
      'Skriv CAST(… AS bigint) eller CAST(… AS decimal(18,2)) med de decimaler, du skal bruge.',
    ],
  },
  'rule-unknown-style': {
    severity: 'error',
    en: [
      'CONVERT has no style {style} here. Styles with month names depend on the connection.',
      'Use one of {styles}.',
    ],
    da: ['CONVERT har ingen stil {style} her. Stile med månedsnavne afhænger af forbindelsen.', 'Brug en af {styles}.'],
  },
  'rule-style-unused': {
    severity: 'error',
    en: [
      'Style {style} does not apply to this conversion.',
      'A style is the form of a date or time as text. Remove it, or choose one that shows what the value has.',
    ],
    da: [
      'Stil {style} passer ikke til denne konvertering.',
      'En stil er formen på en dato eller et klokkeslæt som tekst. Fjern den, eller vælg en, der viser det, værdien har.',
    ],
  },
  'rule-date-arithmetic': {
    severity: 'error',
    en: [
      '{operator} cannot be used on this date or time.',
      'Use DATEADD to move a date, DATEDIFF for a distance, or CONCAT to join it to text.',
    ],
    da: [
      '{operator} kan ikke bruges på denne dato eller dette klokkeslæt.',
      'Brug DATEADD til at flytte en dato, DATEDIFF til en afstand eller CONCAT til at sætte den sammen med tekst.',
    ],
  },
  'rule-date-part': {
    severity: 'error',
    en: ['The first argument must be a part of a date, without quotes.', 'Use one of {parts}.'],
    da: ['Det første argument skal være en datodel, uden anførselstegn.', 'Brug en af {parts}.'],
  },
  'rule-iso-week': {
    severity: 'error',
    en: ['{name} cannot count in iso_week.', 'Use week or day.'],
    da: ['{name} kan ikke regne i iso_week.', 'Brug week eller day.'],
  },
  'rule-part-missing': {
    severity: 'error',
    en: ['A value of type {type} has no {part}.', 'Convert it to datetime2 first.'],
    da: ['En værdi af typen {type} har ingen {part}.', 'Konvertér den til datetime2 først.'],
  },
  'rule-compared-with-null': {
    severity: 'error',
    en: ['A comparison with NULL is never true.', 'Test for a missing value with IS NULL or IS NOT NULL.'],
    da: ['En sammenligning med NULL er aldrig sand.', 'Test for en manglende værdi med IS NULL eller IS NOT NULL.'],
  },
  'rule-only-null': {
    severity: 'error',
    en: ['This can only give NULL, and has no type.', 'Write NULL alone, or CAST(NULL AS a type).'],
    da: ['Dette kan kun give NULL og har ingen type.', 'Skriv NULL alene eller CAST(NULL AS en type).'],
  },
  'rule-escape': {
    severity: 'error',
    en: ['ESCAPE takes exactly one plain character.', "Write for instance ESCAPE '!'."],
    da: ['ESCAPE skal have netop ét almindeligt tegn.', "Skriv fx ESCAPE '!'."],
  },
  'rule-constant-text': {
    severity: 'error',
    en: ['The separator must be a fixed text.', "Write it in apostrophes, such as ', '."],
    da: ['Skilletegnet skal være en fast tekst.', "Skriv det i apostroffer, fx ', '."],
  },
  'rule-clause': {
    severity: 'error',
    en: ['{name} cannot be used with {clause}.', 'Remove it.'],
    da: ['{name} kan ikke bruges med {clause}.', 'Fjern det.'],
  },
  'rule-needs-order': {
    severity: 'error',
    en: ['{name} needs an order here.', 'Add OVER (ORDER BY …).'],
    da: ['{name} skal have en rækkefølge her.', 'Tilføj OVER (ORDER BY …).'],
  },
  'rule-constant-order': {
    severity: 'error',
    en: ['Rows cannot be sorted by a fixed value.', 'Name a column.'],
    da: ['Rækker kan ikke sorteres efter en fast værdi.', 'Nævn en kolonne.'],
  },
  'rule-frame': {
    severity: 'error',
    en: ['The window starts after it ends.', 'Put the earlier edge first in ROWS BETWEEN.'],
    da: ['Vinduet begynder, efter at det slutter.', 'Skriv den tidligste grænse først i ROWS BETWEEN.'],
  },
  'rule-negative-distance': {
    severity: 'error',
    en: ['The distance in {name} is negative.', 'LAG looks back and LEAD ahead: swap the function.'],
    da: ['Afstanden i {name} er negativ.', 'LAG ser tilbage og LEAD frem: byt funktionen.'],
  },
  'rule-nested-aggregate': {
    severity: 'error',
    en: [
      '{name} holds a value that is itself computed over several rows.',
      'Compute the inner value in a step of its own.',
    ],
    da: ['{name} indeholder en værdi, der selv beregnes over flere rækker.', 'Beregn den indre værdi i et mellemtrin.'],
  },
} as const satisfies Entries;
