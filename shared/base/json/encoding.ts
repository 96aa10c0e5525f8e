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

/** How a file starts, in hex: with a byte order mark, or with the zero bytes of an ASCII character. */
const STARTS: [start: RegExp, label: string, accepted?: Encoding][] = [
  [/^(fffe|(?!00)..00)0000/, 'UTF-32LE'],
  [/^0000(fe|00(?!00))/, 'UTF-32BE'],
  [/^fffe/, 'UTF-16LE', 'utf-16le'],
  [/^feff/, 'UTF-16BE', 'utf-16be'],
  [/^efbbbf/, 'UTF-8', 'utf-8-bom'],
  [/^(?!00)..00/, 'UTF-16LE'],
  [/^00(?!00)../, 'UTF-16BE'],
];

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

/** Turns bytes into text. Statistical detectors misread short files, so only the first bytes and validity count. */
export function decode(bytes: Uint8Array): Decoded {
  const start = bytes.subarray(0, 4).reduce((hex, byte) => hex + byte.toString(16).padStart(2, '0'), '');
  const [, label, encoding] = STARTS.find(([each]) => each.test(start)) ?? [null, 'UTF-8', 'utf-8'];
  const faulty = (cause: string, guess?: string, offset = 0): Decoded => ({
    text: lossy(bytes, guess ?? label),
    encoding: 'utf-8',
    fault: { code: 'encoding', message: `This file${cause}. Save it as UTF-8.`, offset },
    guess,
  });
  if (!encoding)
    return faulty(
      label.startsWith('UTF-32')
        ? ' is in the UTF-32 encoding'
        : ' is in the UTF-16 encoding with no byte order mark',
      label,
    );
  try {
    return { text: new TextDecoder(label, { fatal: true }).decode(bytes), encoding };
  } catch {
    const offset = Math.max(0, new TextDecoder(label).decode(bytes).indexOf('\ufffd'));
    return encoding === 'utf-8'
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
