import { type Diagnostic, explain } from '../../diagnostics/diagnostic.ts';
import type { Severity } from '../../diagnostics/entry.ts';
import { cellAddress } from '../../diagnostics/place.ts';
import { problemWords } from '../../language/guide.ts';
import { guideSheets } from '../../language/headers.ts';
import type { Language } from '../../language/language.ts';
import { readSheets } from '../../sheets/read.ts';
import { copyText, copyXlsx } from '../../sheets/xlsx/copy.ts';
import { looks } from '../../sheets/xlsx/looks.ts';
import { longestText, type OutputCell, type OutputSheet, sheetNamer, writeXlsx } from '../../sheets/xlsx/write.ts';

const worstFirst: readonly Severity[] = ['error', 'warning', 'note'];
const textSheetName = 'Mapping';
const longestNote = 2000;

const isProblemSheet = (name: string | undefined): boolean => guideSheets.read(name ?? '') === 'problems';
const ignore = (): void => undefined;

export async function isAnnotatedCopy(bytes: Uint8Array): Promise<boolean> {
  return (await readSheets('copy.xlsx', bytes, ignore)).some(({ name }) => isProblemSheet(name));
}

/** A workbook with the file's cells, the faulty ones marked, behind a list of them. Undefined if it has no cells. */
export async function annotatedCopy(
  file: string,
  bytes: Uint8Array,
  diagnostics: readonly Diagnostic[],
  language: Language,
): Promise<Uint8Array | undefined> {
  const [first] = await readSheets(file, bytes, ignore);
  if (first === undefined || diagnostics.some(({ place }) => place.node !== undefined)) return undefined;
  const sheets = first.name === undefined ? [copyText(first, textSheetName)] : await copyXlsx(file, bytes);
  const sorted = worstFirst.flatMap((severity) => diagnostics.filter((found) => found.severity === severity));

  const nameSheet = sheetNamer([]);
  const kept = sheets.filter(({ name }) => !isProblemSheet(name));
  const names = new Map(kept.map(({ name }) => [name, nameSheet(name)]));
  const marked = kept.map((sheet) => {
    const own = sorted.filter(({ place }) => (place.sheet ?? textSheetName) === sheet.name);
    return { ...sheet, name: names.get(sheet.name) ?? '', rows: markedRows(sheet, own, language) };
  });
  return writeXlsx([problemSheet(file, sorted, names, language), ...marked]);
}

function markedRows(sheet: OutputSheet, diagnostics: readonly Diagnostic[], language: Language): OutputSheet['rows'] {
  const rows = sheet.rows.map((cells) =>
    cells?.map((cell) => cell && { ...cell, text: cell.text.slice(0, longestText) }),
  );
  for (const diagnostic of diagnostics) {
    const { row, column = 1 } = diagnostic.place;
    if (row === undefined) continue;
    const cells = rows[row - 1] ?? [];
    const { text = '', look, note } = cells[column - 1] ?? {};
    const { message, fix } = explain(diagnostic, language);
    // The worst problem comes first, and gives the colour.
    cells[column - 1] =
      note === undefined
        ? {
            text,
            look: { ...look, ...looks[diagnostic.severity], font: { ...look?.font, color: looks.markedText } },
            note: `${message}\n${fix}`.slice(0, longestNote),
          }
        : { text, look, note: `${note}\n\n${message}\n${fix}`.slice(0, longestNote) };
    rows[row - 1] = cells;
  }
  return rows;
}

function problemSheet(
  file: string,
  diagnostics: readonly Diagnostic[],
  sheetNames: ReadonlyMap<string, string>,
  language: Language,
): OutputSheet {
  const name = guideSheets.spell('problems', language);
  const severityLooks = new Map(worstFirst.map((severity) => [severity, { ...looks.value, ...looks[severity] }]));
  const rows = diagnostics.map((diagnostic): OutputCell[] => {
    const { severity, place, code } = diagnostic;
    const { message, fix } = explain(diagnostic, language);
    const [sheet, address] = [sheetNames.get(place.sheet ?? textSheetName), cellAddress(place)];
    return [
      { text: problemWords.severities[severity][language], look: severityLooks.get(severity) },
      sheet === undefined || address === undefined
        ? { text: '', look: looks.value }
        : { text: `${sheet}!${address}`, look: looks.link, link: { sheet, address } },
      ...[message, fix, code].map((text) => ({ text: text.slice(0, longestText), look: looks.value })),
    ];
  });
  const top = [
    [{ text: name, look: looks.title }],
    [{ text: problemWords.copyOf(file)[language], look: looks.text }],
    [],
    problemWords.headers.map((header) => ({ text: header[language], look: looks.header })),
  ];
  return { name, rows: [...top, ...rows], widths: [12, 32, 60, 60, 26] };
}
