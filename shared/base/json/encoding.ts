import encodings from 'encoding-japanese';
import { getOrCreate } from '../maps';

export const ENCODINGS = ['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface Decoded {
  text: string;
  encoding: Encoding;
  /** Set when the bytes are in no accepted encoding. The text is then a best guess, for repair. */
  fault?: { code: 'encoding'; message: string; offset: number };
  /** The encoding that such a text was read in. Absent when the file is damaged. */
  guess?: string;
}

/** By the first character alone, since detectors that weigh the whole text misread short files. */
function labelOf(bytes: Uint8Array): string {
  const label = encodings.detect(bytes.subarray(0, 2), ['UTF16LE', 'UTF16BE']) || 'UTF8';
  const isWide = label !== 'UTF8' && encodings.detect(bytes.subarray(0, 4), 'UTF32');
  return label.replace(/\d+/, isWide ? '-32' : '-$&');
}

/** Nearly all of a project's files start with the same four bytes, so each start is looked at once. */
const labels = new Map<string, string>();

const STRICT = { fatal: true, ignoreBOM: true };
const UTF_8 = new TextDecoder('UTF-8', STRICT);

/** Never fails. TextDecoder lacks UTF-32, and without `stream` Node 20 reads Windows-1252 as Latin-1. */
function lossy(bytes: Uint8Array, label: string): string {
  if (!label.startsWith('UTF-32')) return new TextDecoder(label).decode(bytes, { stream: true });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const points = Array.from({ length: bytes.length >> 2 }, (_, at) =>
    view.getUint32(at * 4, label === 'UTF-32LE'),
  );
  const text = points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join('');
  return text.replace(/^\ufeff/, '');
}

/** Turns bytes into text. A record file is UTF-8, or UTF-16 with a byte order mark; anything else is a fault. */
export function decode(bytes: Uint8Array): Decoded {
  const start = `${bytes[0]} ${bytes[1]} ${bytes[2]} ${bytes[3]}`;
  const label = getOrCreate(labels, start, () => labelOf(bytes));
  const faulty = (cause: string, guess?: string, offset = 0): Decoded => ({
    text: lossy(bytes, guess ?? label),
    encoding: 'utf-8',
    fault: { code: 'encoding', message: `This file${cause}. Save it as UTF-8.`, offset },
    guess,
  });
  if (label.startsWith('UTF-32')) return faulty(' is in the UTF-32 encoding', label);
  try {
    const text = (label === 'UTF-8' ? UTF_8 : new TextDecoder(label, STRICT)).decode(bytes);
    if (text.startsWith('\ufeff'))
      return {
        text: text.slice(1),
        encoding: label === 'UTF-8' ? 'utf-8-bom' : (label.toLowerCase() as Encoding),
      };
    return label === 'UTF-8'
      ? { text, encoding: 'utf-8' }
      : faulty(' is in the UTF-16 encoding with no byte order mark', label);
  } catch {
    const read = new TextDecoder(label, { ignoreBOM: true }).decode(bytes);
    const offset = Math.max(0, read.replace(/^\ufeff/, '').indexOf('\ufffd'));
    return label === 'UTF-8' && !read.startsWith('\ufeff')
      ? faulty(' is not in the UTF-8 encoding; it may be Windows-1252', 'Windows-1252', offset)
      : faulty("'s encoding is damaged here", undefined, offset);
  }
}

/** Half an emoji has no encoding. Inside a JSON text, its escape means the same. */
function escapeLoneSurrogates(text: string): string {
  return text.replace(/\p{Surrogate}/gu, (half) => `\\u${half.charCodeAt(0).toString(16)}`);
}

export function encode(content: string, encoding: Encoding): Uint8Array {
  const text = (encoding === 'utf-8' ? '' : '\ufeff') + escapeLoneSurrogates(content);
  if (encoding === 'utf-8' || encoding === 'utf-8-bom') return new TextEncoder().encode(text);
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
