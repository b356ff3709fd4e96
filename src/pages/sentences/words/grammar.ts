import type { Localized } from '../../../language/language.ts';
import type { ArithmeticOperator } from '../../../rules/tree.ts';

export type Templates<Key extends string = string> = Readonly<Record<Key, Localized>>;

export const grammar = {
  and: { da: 'og', en: 'and' },
  or: { da: 'eller', en: 'or' },
  decimalMark: { da: ',', en: '.' },
  noValue: { da: 'ingen værdi', en: 'no value' },
  emptyText: { da: 'tom tekst', en: 'empty text' },
  space: { da: 'et mellemrum', en: 'a space' },
  always: { da: 'altid {0}', en: 'always {0}' },
  stepResult: { da: 'resultatet af trin {0}', en: 'the result of step {0}' },
  stepHolds: { da: 'betingelsen i trin {0} er opfyldt', en: 'the condition in step {0} is met' },
  whether: { da: 'betingelse: {0}', en: 'condition: {0}' },
  negated: { da: 'med modsat fortegn', en: 'with the opposite sign' },
  followedBy: { da: '{0} efterfulgt af {1}', en: '{0} followed by {1}' },
  inARow: { da: '{0} sat sammen', en: '{0} joined together' },
  wholeDivision: { da: '{0} divideret med {1}, uden decimaler', en: '{0} divided by {1}, without decimals' },
  declaredCall: { da: 'resultatet af funktionen {0} for {1}', en: 'the result of the function {0} for {1}' },
  declaredConstant: { da: 'resultatet af funktionen {0}', en: 'the result of the function {0}' },
  declaredMeaning: { da: 'Om {0}: {1}', en: 'About {0}: {1}' },
  oneIf: { da: '1, hvis {0}; ellers 0.', en: '1 if {0}; otherwise 0.' },
  undecided: {
    da: 'Kan det ikke afgøres, fordi en værdi mangler, mangler resultatet også.',
    en: 'If a missing value leaves it undecided, the result is missing too.',
  },
  firstCase: {
    da: 'Den første linje, der passer, afgør resultatet.',
    en: 'The first line that fits decides the result.',
  },
  when: { da: 'Hvis', en: 'If' },
  result: { da: 'Resultat', en: 'Result' },
  otherwise: { da: 'ellers', en: 'otherwise' },
} as const satisfies Templates;

export const arithmetic: Templates<ArithmeticOperator> = {
  '+': { da: '{0} plus {1}', en: '{0} plus {1}' },
  '-': { da: '{0} minus {1}', en: '{0} minus {1}' },
  '*': { da: '{0} gange {1}', en: '{0} times {1}' },
  '/': { da: '{0} divideret med {1}', en: '{0} divided by {1}' },
  '%': { da: 'resten af {0} divideret med {1}', en: 'the remainder of {0} divided by {1}' },
};

export const fallbacks = {
  first: { da: '{0} Mangler værdien, bruges {1}.', en: '{0} If the value is missing, {1} is used.' },
  next: { da: '{0} Mangler også den, bruges {1}.', en: '{0} If that is missing too, {1} is used.' },
  inline: { da: '{0} ({1}, hvis {0} mangler)', en: '{0} ({1} if {0} is missing)' },
  unless: { da: '{0} Er værdien {1}, regnes den som manglende.', en: '{0} If the value is {1}, it counts as missing.' },
  unlessInline: { da: '{0} (ingen værdi, hvis {0} er {1})', en: '{0} (no value if {0} is {1})' },
} as const satisfies Templates;

/** What SQL Server does that a reader would not expect. Each is true wherever in a description it stands. */
export const notes = {
  looseText: {
    da: 'Tekst sammenlignes uden hensyn til store og små bogstaver og mellemrum til sidst.',
    en: 'Text is compared without regard to letter case or trailing spaces.',
  },
  blankIsEmpty: {
    da: 'En tekst med kun mellemrum regnes for lig med tom tekst.',
    en: 'Text of only spaces counts as equal to empty text.',
  },
  looseSearch: {
    da: 'Søgningen skelner ikke mellem store og små bogstaver.',
    en: 'The search ignores letter case.',
  },
  missingComparison: {
    da: 'En sammenligning med en manglende værdi er aldrig opfyldt.',
    en: 'A comparison with a missing value is never met.',
  },
  missingPart: {
    da: 'Mangler en af delene, mangler hele den sammensatte tekst.',
    en: 'If one of the parts is missing, so is the whole joined text.',
  },
  missingTerm: {
    da: 'Mangler en af værdierne i regnestykket, mangler resultatet også.',
    en: 'If one of the values in the calculation is missing, so is the result.',
  },
  perhapsWhole: {
    da: 'Divideres et heltal med et heltal, skæres decimalerne af.',
    en: 'If a whole number is divided by a whole number, the decimals are cut off.',
  },
  divisionByZero: { da: 'Division med 0 standser indlæsningen.', en: 'Division by 0 stops the load.' },
  halves: { da: 'Halve rundes væk fra nul.', en: 'Halves are rounded away from zero.' },
  missingSkipped: { da: 'Manglende værdier tæller ikke med.', en: 'Missing values do not count.' },
  perhapsWholeAverage: {
    da: 'I et gennemsnit af heltal skæres decimalerne af.',
    en: 'In an average of whole numbers, the decimals are cut off.',
  },
  monthEnd: {
    da: 'Findes dagen ikke i den nye måned, bruges månedens sidste dag.',
    en: 'If the new month has no such day, its last day is used.',
  },
  boundaries: {
    da: 'Det er skiftene, der tælles, ikke hele perioder, der er gået.',
    en: 'It is the boundaries that are counted, not whole periods that have passed.',
  },
  invalidDate: {
    da: 'En dato, der ikke findes, standser indlæsningen.',
    en: 'A date that does not exist stops the load.',
  },
  noSuchRow: { da: 'Findes den række ikke, mangler værdien.', en: 'If there is no such row, the value is missing.' },
  cycle: {
    da: 'Går hierarkiet i ring, standser indlæsningen.',
    en: 'If the hierarchy runs in a circle, the load stops.',
  },
  perGroup: { da: 'Beregnes for hver værdi af {0}.', en: 'Computed for each value of {0}.' },
  perCombination: { da: 'Beregnes for hver kombination af {0}.', en: 'Computed for each combination of {0}.' },
  overAllRows: { da: 'Beregnes over alle rækker under ét.', en: 'Computed over all rows together.' },
  missingLowest: {
    da: 'I rækkefølgen regnes en manglende værdi for den laveste.',
    en: 'In the order, a missing value counts as the lowest.',
  },
  ties: {
    da: 'Mellem rækker, der står lige, er rækkefølgen ikke fastlagt.',
    en: 'Among rows that tie, the order is not fixed.',
  },
} as const satisfies Templates;
