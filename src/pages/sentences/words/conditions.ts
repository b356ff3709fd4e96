import type { CompareOperator } from '../../../rules/tree.ts';
import type { Templates } from './grammar.ts';

const equality: Templates<'=' | '<>'> = {
  '=': { da: '{0} er lig med {1}', en: '{0} equals {1}' },
  '<>': { da: '{0} er forskellig fra {1}', en: '{0} differs from {1}' },
};

export type Scale = 'amount' | 'time' | 'text';

export const comparisons: Readonly<Record<Scale, Templates<CompareOperator>>> = {
  amount: {
    ...equality,
    '<': { da: '{0} er mindre end {1}', en: '{0} is less than {1}' },
    '<=': { da: '{0} er højst {1}', en: '{0} is at most {1}' },
    '>': { da: '{0} er større end {1}', en: '{0} is greater than {1}' },
    '>=': { da: '{0} er mindst {1}', en: '{0} is at least {1}' },
  },
  time: {
    ...equality,
    '<': { da: '{0} ligger før {1}', en: '{0} is before {1}' },
    '<=': { da: '{0} er senest {1}', en: '{0} is no later than {1}' },
    '>': { da: '{0} ligger efter {1}', en: '{0} is after {1}' },
    '>=': { da: '{0} er tidligst {1}', en: '{0} is no earlier than {1}' },
  },
  text: {
    ...equality,
    '<': { da: '{0} kommer alfabetisk før {1}', en: '{0} comes alphabetically before {1}' },
    '<=': { da: '{0} kommer alfabetisk senest ved {1}', en: '{0} comes alphabetically no later than {1}' },
    '>': { da: '{0} kommer alfabetisk efter {1}', en: '{0} comes alphabetically after {1}' },
    '>=': { da: '{0} kommer alfabetisk tidligst ved {1}', en: '{0} comes alphabetically no earlier than {1}' },
  },
};

/** Each test as it holds, and as its opposite. */
export const tests = {
  is: [
    { da: '{0} er {1}', en: '{0} is {1}' },
    { da: '{0} er forskellig fra {1}', en: '{0} differs from {1}' },
  ],
  missing: [
    { da: '{0} mangler', en: '{0} is missing' },
    { da: '{0} har en værdi', en: '{0} has a value' },
  ],
  between: [
    { da: '{0} ligger mellem {1} og {2} (begge medregnet)', en: '{0} is between {1} and {2} inclusive' },
    {
      da: '{0} ligger ikke mellem {1} og {2} (begge medregnet)',
      en: '{0} is not between {1} and {2} inclusive',
    },
  ],
  exact: [
    {
      da: '{0} er nøjagtig lig med {1}, også i store og små bogstaver og mellemrum',
      en: '{0} is exactly {1}, also in letter case and spaces',
    },
    {
      da: '{0} afviger fra {1}, om så kun i store og små bogstaver eller mellemrum',
      en: '{0} differs from {1}, if only in letter case or spaces',
    },
  ],
  begins: [
    { da: '{0} begynder med {1}', en: '{0} begins with {1}' },
    { da: '{0} begynder ikke med {1}', en: '{0} does not begin with {1}' },
  ],
  ends: [
    { da: '{0} ender på {1}', en: '{0} ends with {1}' },
    { da: '{0} ender ikke på {1}', en: '{0} does not end with {1}' },
  ],
  contains: [
    { da: '{0} indeholder {1}', en: '{0} contains {1}' },
    { da: '{0} indeholder ikke {1}', en: '{0} does not contain {1}' },
  ],
  strays: [
    { da: '{0} indeholder andre tegn end {1}', en: '{0} contains characters other than {1}' },
    { da: '{0} indeholder ikke andre tegn end {1}', en: '{0} contains no characters other than {1}' },
  ],
  consists: [
    { da: '{0} består af {1}', en: '{0} consists of {1}' },
    { da: '{0} består ikke af {1}', en: '{0} does not consist of {1}' },
  ],
  matches: [
    { da: '{0} passer til mønstret {1}', en: '{0} fits the pattern {1}' },
    { da: '{0} passer ikke til mønstret {1}', en: '{0} does not fit the pattern {1}' },
  ],
} as const satisfies Record<string, readonly Templates[string][]>;

export const lists = {
  noneOf: { da: '{0} er hverken {1}', en: '{0} is neither {1}' },
  nor: { da: 'eller', en: 'nor' },
  everyOf: { da: ', og ', en: ', and ' },
  anyOf: { da: ', eller ', en: ', or ' },
} as const satisfies Templates;

export const patternParts = {
  anyText: { da: 'vilkårlig tekst', en: 'any text' },
  anyCharacter: { da: 'et vilkårligt tegn', en: 'any one character' },
  anyCharacters: { da: '{0} vilkårlige tegn', en: 'any {0} characters' },
  digit: { da: 'et ciffer', en: 'a digit' },
  digits: { da: '{0} cifre', en: '{0} digits' },
  oneOf: { da: 'et tegn blandt {1}', en: 'a character among {1}' },
  severalOf: { da: '{0} tegn blandt {1}', en: '{0} characters among {1}' },
  oneBut: { da: 'et tegn uden for {1}', en: 'a character outside {1}' },
  severalBut: { da: '{0} tegn uden for {1}', en: '{0} characters outside {1}' },
  next: { da: ' efterfulgt af ', en: ' followed by ' },
  escape: {
    da: '{0}, hvor {1} ophæver næste tegns særlige betydning',
    en: '{0}, where {1} makes the next character plain',
  },
  wildcards: {
    da: 'I et mønster står % for vilkårlig tekst, _ for ét tegn og [a-z] for ét af de nævnte tegn.',
    en: 'In a pattern, % stands for any text, _ for one character and [a-z] for one of the listed characters.',
  },
} as const satisfies Templates;
