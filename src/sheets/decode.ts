import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

// What Excel and Notepad save. Among all encodings, a short Danish text could pass for Chinese.
const includeEncodings = ['utf-8', 'utf-16', 'windows-1252'];

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: Number.MAX_SAFE_INTEGER });
  return legacyHookDecode(bytes, encoding ?? undefined);
}
