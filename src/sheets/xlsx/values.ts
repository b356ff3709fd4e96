import { type Cell, textCell } from '../grid.ts';
import { type Attributes, isTrue, type Visitor } from './package.ts';
import type { Style } from './styles.ts';

const millisecondsADay = 86_400_000;
const lastSerial = 2_958_466;
// Excel keeps 15 digits; the rest is binary noise, as in 0.1 + 0.2.
let decimals: Intl.NumberFormat | undefined;

export function numberCell(stored: string, style: Style, is1904: boolean): Cell {
  const value = Number(stored);
  if (!Number.isFinite(value)) return textCell(stored);
  if (style.shows !== 'number' && value >= 0 && value < lastSerial) return serialCell(value, style, is1904);
  if (Number.isSafeInteger(value)) {
    return { text: (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(style.digits, '0'), kind: 'number' };
  }
  decimals ??= new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 15 });
  return { text: decimals.format(value), kind: 'number' };
}

function serialCell(serial: number, style: Style, is1904: boolean): Cell {
  // The 1900 system counts a 29 February 1900 that never was.
  const epoch = is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial < 60 ? 31 : 30);
  const iso = new Date(epoch + Math.round(serial * millisecondsADay)).toISOString();
  return isoCell(style.shows === 'time' && serial < 1 ? iso.slice(11) : iso);
}

export function isoCell(iso: string): Cell {
  const text = iso.replace(/(\.0+)?Z?$/, '').replace('T00:00:00.', ' 00:00:00.');
  return { text: text.replace('T00:00:00', '').replace('T', ' ').trim(), kind: 'date' };
}

/** Undoes `_x000D_` and its kin, by which the format holds what XML cannot. */
export function storedText(stored: string): Cell {
  return textCell(stored.replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
}

/** Collects a string that may be made of runs, each with its own font. Phonetic guides are no part of it. */
export class RichText implements Visitor {
  #text = '';
  #struck = false;
  #inStruckRun = false;
  #inText = false;
  #inGuide = false;

  open(name: string, attributes: Attributes): void {
    if (name === 't') this.#inText = !this.#inGuide;
    else if (name === 'strike') this.#inStruckRun = isTrue(attributes.val ?? '1');
    else if (name === 'rPh') this.#inGuide = true;
  }

  text(text: string): void {
    if (!this.#inText) return;
    this.#text += text;
    this.#struck ||= this.#inStruckRun && text.trim() !== '';
  }

  close(name: string): void {
    if (name === 't') this.#inText = false;
    else if (name === 'r') this.#inStruckRun = false;
    else if (name === 'rPh') this.#inGuide = false;
  }

  /** The cell so far; the next string starts afresh. */
  take(): Cell {
    const cell = this.#struck ? { ...storedText(this.#text), struck: true } : storedText(this.#text);
    [this.#text, this.#struck] = ['', false];
    return cell;
  }
}
