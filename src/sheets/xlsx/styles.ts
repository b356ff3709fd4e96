import { isTrue, type Package } from './package.ts';

/** What a cell's style means for its value. */
export interface Style {
  readonly struck: boolean;
  readonly shows: 'number' | 'date' | 'time';
  /** The width that a format such as `0000` pads to. */
  readonly digits: number;
}

export const plainStyle: Style = { struck: false, shows: 'number', digits: 0 };

export function readStyles(zip: Package, path: string): Style[] {
  const formats = new Map<string, string>();
  const struckFonts: boolean[] = [];
  const styles: Style[] = [];
  let list = '';
  zip.walk(path, {
    open(name, { numFmtId = '0', formatCode = '', fontId = '0', val = '1' }) {
      if (['numFmts', 'fonts', 'cellStyleXfs', 'cellXfs', 'dxfs', 'extLst'].includes(name)) list = name;
      else if (list === 'numFmts') formats.set(numFmtId, formatCode);
      else if (list === 'fonts' && name === 'font') struckFonts.push(false);
      else if (list === 'fonts' && name === 'strike') struckFonts[struckFonts.length - 1] = isTrue(val);
      else if (list === 'cellXfs' && name === 'xf') {
        const format = formats.get(numFmtId) ?? builtInFormat(Number(numFmtId));
        styles.push({ struck: struckFonts[Number(fontId)] === true, ...meaningOf(format) });
      }
    },
  });
  return styles;
}

// Only whether it is a date or a time matters. 27 to 36 and 50 to 58 are East Asian dates.
function builtInFormat(id: number): string {
  const within = (first: number, last: number): boolean => id >= first && id <= last;
  if (within(18, 21) || within(45, 47)) return 'h:mm';
  return within(14, 22) || within(27, 36) || within(50, 58) ? 'yyyy' : '';
}

function meaningOf(format: string): Omit<Style, 'struck'> {
  const codes = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\][]*\]|General|Standard/gi, '');
  if (/[hs]/i.test(codes) && !/[yd]/i.test(codes)) return { shows: 'time', digits: 0 };
  if (/[ymd]/i.test(codes)) return { shows: 'date', digits: 0 };
  return { shows: 'number', digits: /^0{2,30}$/.test(format) ? format.length : 0 };
}
