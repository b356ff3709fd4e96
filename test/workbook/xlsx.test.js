import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '../../src/sheets/limits.ts';
import { readCells, xlsxOf } from './support.js';

const formats = ['yyyy\\-mm\\-dd', 'hh:mm', '0000', '0\\ \\d\\a\\g\\e'];
const [date, time, padded, days, struck, unstruck, quoted] = [1, 2, 3, 4, 5, 6, 7];
const styles = `<numFmts>${formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts>
<fonts><font><sz val="9"/></font><font><strike val="true"/></font><font><strike val="false"/></font></fonts>
<cellXfs><xf/>${formats.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}<xf fontId="1"/><xf fontId="2"/><xf numFmtId="49" quotePrefix="1"/></cellXfs>`;
const strings = `<si><t>a_x000D_\nb _x005F_x000D_</t></si>
<si><r><t xml:space="preserve">ny </t></r><r><rPr><strike/></rPr><t>gammel</t></r></si>
<si><r><rPr><b/></rPr><t>fed</t></r><r><t> skrift</t></r></si><si><t>東</t><rPh><t>ひがし</t></rPh></si><si><t/></si>`;
const text = (address, value) => `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
const oneRow = `<row r="1">${text('A1', 'æ')}</row>`;

async function rowsOf(parts) {
  const { sheets, problems } = await readCells('a.xlsx', xlsxOf({ styles, strings, ...parts }));
  expect(problems).toEqual([]);
  return sheets[0].rows;
}
const cellOf = async (xml, parts) => (await rowsOf({ rows: `<row r="1"><c r="A1"${xml}</c></row>`, ...parts }))[0]?.[0];

describe('a cell reads as Excel shows it', () => {
  test.each([
    ['a formula that gives 0', '><f>1-1</f><v>0</v>', { text: '0', kind: 'number' }],
    ['a formula that gives FALSE', ' t="b"><f>1=2</f><v>0</v>', { text: 'FALSE', kind: 'boolean' }],
    ['a formula that gives empty text', ' t="str"><f>""</f><v></v>', undefined],
    ['the same in a shared formula', ' t="str"><f t="shared" si="0"/><v/>', undefined],
    ['a formula that gives text', ' t="str"><f>B1</f><v>a &lt; b &amp;lt;_x000D_c</v>', { text: 'a < b &lt;\nc' }],
    ['a formula that never ran', '><f>B1</f>', { text: '=B1', kind: 'uncomputed' }],
    ['the same with an empty result', '><f>B1</f><v></v>', { text: '=B1', kind: 'uncomputed' }],
    ['the same, typed as text', ' t="str"><f>B1</f>', { text: '=B1', kind: 'uncomputed' }],
    ['an error', ' t="e"><f>1/0</f><v>#DIV/0!</v>', { text: '#DIV/0!', kind: 'error' }],
    ['binary noise', '><v>0.30000000000000004</v>', { text: '0.3', kind: 'number' }],
    ['a small number', '><v>1E-7</v>', { text: '0.0000001', kind: 'number' }],
    ['leading zeros by format', ` s="${padded}"><v>101</v>`, { text: '0101', kind: 'number' }],
    ['a number with a unit', ` s="${days}"><v>3</v>`, { text: '3', kind: 'number' }],
    ['a date', ` s="${date}"><v>45322</v>`, { text: '2024-01-31', kind: 'date' }],
    ['a date and time', ` s="${date}"><v>45322.5</v>`, { text: '2024-01-31 12:00:00', kind: 'date' }],
    ['the first day', ` s="${date}"><v>1</v>`, { text: '1900-01-01', kind: 'date' }],
    ['the last day', ` s="${date}"><v>2958465</v>`, { text: '9999-12-31', kind: 'date' }],
    ['a day past the last', ` s="${date}"><v>1E+20</v>`, { text: '#####', kind: 'error' }],
    ['1:1', ` s="${time}"><v>0.04236111111111111</v>`, { text: '01:01:00', kind: 'date' }],
    ['an ISO date', ` s="${date}" t="d"><v>2024-01-31T00:00:00</v>`, { text: '2024-01-31' }],
    ['_x000D_', ' t="s"><v>0</v>', { text: 'a\nb _x000D_' }],
    ['_x000D_ in the cell itself', ' t="inlineStr"><is><t>a_x000D_\nb</t></is>', { text: 'a\nb' }],
    ['a struck word', ' t="s"><v>1</v>', { text: 'ny gammel', struck: true }],
    ['rich text', ' t="s"><v>2</v>', { text: 'fed skrift' }],
    ['a phonetic guide', ' t="s"><v>3</v>', { text: '東' }],
    ['empty text', ' t="s"><v>4</v>', undefined],
    ['a struck cell', ` s="${struck}"><v>1</v>`, { text: '1', kind: 'number', struck: true }],
    ['a strike that is off', ` s="${unstruck}"><v>1</v>`, { text: '1', kind: 'number' }],
    ['text typed in apostrophes', ` s="${quoted}" t="inlineStr"><is><t> se '</t></is>`, { text: "' se '" }],
    ['digits typed after an apostrophe', ` s="${quoted}" t="inlineStr"><is><t>0101</t></is>`, { text: '0101' }],
    ['a genitive', ` t="inlineStr"><is><t>Jens'</t></is>`, { text: "Jens'" }],
    ['CDATA', ' t="inlineStr"><is><t><![CDATA[a < b]]></t></is>', { text: 'a < b' }],
  ])('%s', async (_, xml, cell) => expect(await cellOf(xml)).toEqual(cell));

  test.each(['1', 'true'])('with date1904="%s"', async (value) => {
    const cell = await cellOf(` s="${date}"><v>43860</v>`, { book: `<workbookPr date1904="${value}"/>` });
    expect(cell.text).toBe('2024-01-31');
  });
});

describe('what surrounds the cells makes no difference', () => {
  const prefixed = (prefix) => (xml) =>
    xml.replace(/<(\/?)(?=\w)/g, `<$1${prefix}:`).replace('xmlns=', `xmlns:${prefix}=`);
  const whole = 'A1:XFD1048576';
  test.each([
    ['the prefix x', { respell: prefixed('x') }],
    ['another prefix', { respell: prefixed('ns0') }],
    [
      'another prefix for relations',
      { respell: (xml) => xml.replace('xmlns:r=', 'xmlns:d3=').replace(' r:id', ' d3:id') },
    ],
    ['a part with no number', { part: 'sheet' }],
    [
      'a drop-down everywhere',
      {
        after: `<dataValidations><dataValidation type="list" sqref="${whole}"><formula1>"a"</formula1></dataValidation></dataValidations>`,
      },
    ],
    [
      'a name for everything',
      { names: '<definedNames><definedName name="Alt">Ark1!$A$1:$XFD$1048576</definedName></definedNames>' },
    ],
    [
      'a deleted print area',
      {
        names: '<definedNames><definedName name="_xlnm.Print_Area" localSheetId="0">#REF!</definedName></definedNames>',
      },
    ],
    ['an empty merge of whole columns', { after: '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>' }],
    ['a hidden row', { rows: oneRow.replace('r="1"', 'r="1" hidden="1"') }],
    ['formatting far down', { rows: `${oneRow}<row r="1048576"><c r="XFD1048576" s="1"/></row>` }],
    [
      'a filtered table, a link, a picture and a comment',
      {
        after:
          '<hyperlinks><hyperlink ref="A1" r:id="h"/></hyperlinks><drawing r:id="d"/><tableParts><tablePart r:id="t"/></tableParts>',
        more: {
          'xl/tables/table1.xml':
            '<table><autoFilter><filterColumn colId="0"><colorFilter dxfId="0"/></filterColumn></autoFilter></table>',
          'xl/worksheets/_rels/sheet1.xml.rels':
            '<Relationships><Relationship Id="c" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments" Target="/xl/comments/comment1.xml"/></Relationships>',
        },
      },
    ],
  ])('%s', async (_, parts) => expect(await rowsOf({ rows: oneRow, ...parts })).toEqual([[{ text: 'æ' }]]));
});

test('cells and rows without addresses follow each other', async () => {
  const rows = await rowsOf({ rows: '<row r="1"/><row><c r="A2" s="1"/><c/><c><v>7</v></c></row>' });
  expect(rows.map((cells) => cells.map((cell) => cell.text))).toEqual([[], ['', '', '7']]);
});

test('a merged cell repeats in the rows that hold something else', async () => {
  const rows = await rowsOf({
    rows: `${oneRow}<row r="2">${text('C2', 'x')}</row>`,
    after: '<mergeCells><mergeCell ref="A1:B1048576"/></mergeCells>',
  });
  const left = { text: 'æ', mergedFrom: 'left' };
  expect(rows).toEqual([
    [{ text: 'æ' }, left],
    [{ text: 'æ', mergedFrom: 'above' }, left, { text: 'x' }],
  ]);
});

describe('a file that cannot be read gets its cause', () => {
  const compound = (name) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);
  const claimingSize = (size) => {
    const zip = Buffer.from(xlsxOf({ rows: oneRow }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };
  const farRight = Array.from({ length: 100 }, (_, at) => `<row r="${at + 1}">${text(`XFD${at + 1}`, 'x')}</row>`);
  test.each([
    ['a password', 'a.xlsx', () => compound('EncryptedPackage'), 'sheet-password'],
    ['.xls', 'a.xls', () => compound('Workbook'), 'sheet-format'],
    ['.xls renamed', 'a.xlsx', () => compound('Workbook'), 'sheet-format'],
    ['an empty file', 'a.xlsx', () => Buffer.alloc(0), 'sheet-damaged'],
    ['half a file', 'a.xlsx', () => xlsxOf({ rows: oneRow }).subarray(0, 500), 'sheet-damaged'],
    ['broken XML', 'a.xlsx', () => xlsxOf({ rows: '<row><c>' }), 'sheet-damaged'],
    [
      'endless nesting',
      'a.xlsx',
      () => xlsxOf({ rows: '<a>'.repeat(20_000) + '</a>'.repeat(20_000) }),
      'sheet-damaged',
    ],
    ['an endless text', 'a.xlsx', () => xlsxOf({ rows: `<row>${text('A1', 'x'.repeat(2e6))}</row>` }), 'sheet-damaged'],
    ['a missing text', 'a.xlsx', () => xlsxOf({ rows: '<row><c t="s"><v>9</v></c></row>' }), 'sheet-damaged'],
    ['a part that is longer than the zip says', 'a.xlsx', () => claimingSize(40), 'sheet-damaged'],
    [
      'too much when unpacked',
      'a.xlsx',
      () => xlsxOf({ rows: ' '.repeat(limits.unpackedMegabytes.most * 2 ** 20) }),
      'sheet-too-large',
    ],
    [
      'too many cells',
      'a.xlsx',
      () => xlsxOf({ rows: `<row>${'<c/>'.repeat(limits.cells.most + 1)}</row>` }),
      'sheet-too-large',
    ],
    ['rows that are too wide', 'a.xlsx', () => xlsxOf({ rows: farRight.join('') }), 'sheet-too-large'],
    ['too many rows', 'a.csv', () => Buffer.from('\n'.repeat(limits.rows.most + 1)), 'sheet-too-large'],
  ])('%s', async (_, file, bytes, code) =>
    expect(await readCells(file, bytes())).toEqual({ sheets: [], problems: [code] }),
  );
});

test('a workbook with damaged XML is read or refused', async () => {
  const rows = `${oneRow}<row r="2"><c r="A2" s="1"><f>1</f><v>5</v></c><c r="B2" t="s"><v>1</v></c><c t="inlineStr"><is><r><t>a</t></r></is></c></row>`;
  const after = '<mergeCells><mergeCell ref="A1:B2"/></mergeCells>';
  const scraps = fc.constantFrom('', '0', '-1', '1.5', 'x', '9999999999', '<v/>', '<r/>', '<si/>', '<c/>', 's', 'e');
  const damage = fc.array(fc.tuple(fc.nat(60), scraps), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const respell = (xml) => {
      let count = 0;
      return xml.replace(/(?<==")[^"]*|(?<=>)[^<]*(?=<)/g, (found) => {
        count++;
        return changes.find(([at]) => at === count)?.[1] ?? found;
      });
    };
    const { sheets, problems } = await readCells('a.xlsx', xlsxOf({ rows, after, styles, strings, respell }));
    expect(sheets.length + problems.length).toBe(1);
  });
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.HOVEDFLOW_FUZZ_RUNS ?? 100) });
});
