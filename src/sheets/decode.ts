import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Text in one of the three encodings that Excel and Notepad save. */
export function decodeText(bytes: Uint8Array): string {
  const singleByte = isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  return iconv.decode(Buffer.from(bytes), bytes.subarray(0, 100).includes(0) ? 'utf-16' : singleByte);
}
