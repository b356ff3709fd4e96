import type { Entries } from '../entry.ts';

export const sheetsEntries = {
  'sheet-too-large': {
    severity: 'error',
    en: ['The file is past the limit of {most} {unit}.', 'Split it, or delete sheets and cells that hold no mapping.'],
    da: ['Filen er over grænsen på {most} {unit}.', 'Del den op, eller slet ark og celler uden mappings.'],
  },
  'sheet-password': {
    severity: 'error',
    en: [
      'The workbook is encrypted, by a password or a sensitivity label.',
      'Remove the password under File > Info > Protect Workbook, or the label, and save it again.',
    ],
    da: [
      'Projektmappen er krypteret med en adgangskode eller en følsomhedsmærkat.',
      'Fjern adgangskoden under Filer > Oplysninger > Beskyt projektmappe, eller mærkaten, og gem igen.',
    ],
  },
  'sheet-format': {
    severity: 'error',
    en: ['The file is in a format that is not read (.xls, .xlsb or .ods).', 'Open it and save it as .xlsx.'],
    da: ['Filen har et format, der ikke læses (.xls, .xlsb eller .ods).', 'Åbn den, og gem den som .xlsx.'],
  },
  'sheet-damaged': {
    severity: 'error',
    en: ['The file is damaged, or is no workbook: {reason}.', 'Open it in Excel and save it again as .xlsx.'],
    da: ['Filen er beskadiget eller er ikke en projektmappe: {reason}.', 'Åbn den i Excel, og gem den igen som .xlsx.'],
  },
  'sheet-not-text': {
    severity: 'error',
    en: ['The file is not text in UTF-8, UTF-16 or Windows-1252.', 'Save it as .xlsx or as CSV UTF-8.'],
    da: ['Filen er ikke tekst i UTF-8, UTF-16 eller Windows-1252.', 'Gem den som .xlsx eller som CSV UTF-8.'],
  },
  'sheet-quotes': {
    severity: 'error',
    en: [
      'A cell in this row starts with a double quote but does not end with one.',
      'Put the whole cell in double quotes, and double those inside it: """a"" b".',
    ],
    da: [
      'En celle i denne række begynder med et anførselstegn, men slutter ikke med et.',
      'Sæt hele cellen i anførselstegn, og fordobl dem inde i den: """a"" b".',
    ],
  },
  'sheet-error-value': {
    severity: 'error',
    en: ['The cell holds the error value {text}.', 'Mend the Excel formula, or type the text with no = in front.'],
    da: ['Cellen indeholder fejlværdien {text}.', 'Ret Excel-formlen, eller skriv teksten uden = foran.'],
  },
  'sheet-uncomputed': {
    severity: 'error',
    en: ['The Excel formula {text} has no stored result.', 'Open the workbook in Excel and save it again.'],
    da: ['Excel-formlen {text} har intet gemt resultat.', 'Åbn projektmappen i Excel, og gem den igen.'],
  },
  'sheet-struck': {
    severity: 'error',
    en: [
      'Text in this row is struck through, so it is unclear whether it counts.',
      'Delete what no longer holds, or remove the strikethrough.',
    ],
    da: [
      'Tekst i rækken er gennemstreget, så det er uklart, om den gælder.',
      'Slet det, der ikke længere gælder, eller fjern gennemstregningen.',
    ],
  },
} as const satisfies Entries;
