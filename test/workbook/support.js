import { zipSync } from 'fflate';
import { describePlace } from '../../src/diagnostics/place.ts';
import { readWorkbook } from '../../src/formats/workbook/read.ts';
import { readSheets } from '../../src/sheets/read.ts';
import { sheetOf } from '../support/sheets.js';

/** A Spec without its places and its empty fields. */
export function plain(spec) {
  const withoutPlaces = function (_, value) {
    const text = value?.place === undefined ? value : value.text;
    return text === '' && !Array.isArray(this) ? undefined : text;
  };
  return JSON.parse(JSON.stringify(spec, withoutPlaces));
}

/** Lines with | between the cells. */
export const gridOf = (text) => text.split('\n').map((line) => line.split('|'));

function collector() {
  const problems = [];
  const report = ({ code, place }) => problems.push(`${code} ${describePlace({ ...place, file: '' }).slice(2)}`.trim());
  return { problems, report };
}

/** Reads one sheet, or several by name. */
export function readText(sheets) {
  const { problems, report } = collector();
  const named = typeof sheets === 'string' ? [[undefined, sheets]] : Object.entries(sheets);
  const grids = named.map(([name, text]) => sheetOf('a.xlsx', name, gridOf(text)));
  return { spec: plain(readWorkbook('a.xlsx', grids, report)), problems };
}

export async function readCells(file, bytes) {
  const { problems, report } = collector();
  return { sheets: await readSheets(file, bytes, report), problems };
}

export async function readBytes(file, bytes) {
  const { problems, report } = collector();
  const sheets = await readSheets(file, bytes, report);
  return { spec: sheets.length === 0 ? undefined : plain(readWorkbook(file, sheets, report)), problems };
}

const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A workbook spelled by the test, for what other programs write and exceljs does not. */
export function xlsxOf({
  rows,
  after = '',
  book = '',
  names = '',
  styles = '',
  strings = '',
  part = 'sheet1',
  more = {},
  respell = (xml) => xml,
}) {
  const parts = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${office}">${book}<sheets><sheet name="Ark1" sheetId="1" r:id="a"/></sheets>${names}</workbook>`,
    'xl/styles.xml': `<styleSheet ${main}>${styles}</styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${main}>${strings}</sst>`,
    [`xl/worksheets/${part}.xml`]: `<worksheet ${main} xmlns:r="${office}"><sheetData>${rows}</sheetData>${after}</worksheet>`,
  };
  const relations = `<Relationships><Relationship Id="a" Type="${office}/worksheet" Target="/xl/worksheets/${part}.xml"/></Relationships>`;
  const entries = [
    ...Object.entries(parts).map(([path, xml]) => [path, respell(xml)]),
    ...Object.entries({ 'xl/_rels/workbook.xml.rels': relations, ...more }),
  ];
  return zipSync(Object.fromEntries(entries.map(([path, xml]) => [path, Buffer.from(xml)])), { level: 1 });
}

export const page = `Hovedflow

Mapping|Beskrivelse|Loadtype
DSA_Kunde|Kunder; både nye, gamle og "særlige"|Full Load

Primær kilde og destination

Kildelag|Primær kilde tabel|FilterExpression på primær kildetabel|Destinationslag|Primær destinations tabel
SOURCE|dbo.Kunde||DSA|dbo.DSA_Kunde

Forretningsregler

Kildelag|Kildetabel|Kolonne|Forretningsregel|Destinationslag|Destinationstabel|Kolonne
SOURCE|dbo.Kunde|Nr|Værdien overføres direkte|DSA|dbo.DSA_Kunde|KundeNr
SOURCE|dbo.Kunde|Land|COALESCE(Land, 'DK')|DSA|dbo.DSA_Kunde|Landekode`;
