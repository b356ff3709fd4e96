import { checksum, shortName } from '../short-name.ts';

const forbidden = /[<>:"/\\|?*\p{Cc}]|^[. ]/gu;
const device = /^(?=(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$) *\.)/i;
const longestBytes = 150;

/** Names that Windows accepts, and that differ also where a file system ignores case or accents' encoding. */
export class FileNames {
  readonly #taken = new Set<string>();

  claim(folder: string, name: string): string {
    const safe = name.replace(forbidden, '_').replace(device, '_');
    const stem = safe === name ? name : `${safe}_${checksum(name)}`;
    const path = `${folder}/${shortName(stem, longestBytes, Buffer.byteLength)}.sql`;
    const key = path.normalize().toUpperCase().toLowerCase();
    if (this.#taken.has(key)) return this.claim(folder, `${name}_${checksum(name)}`);
    this.#taken.add(key);
    return path;
  }
}
