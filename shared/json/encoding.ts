export const ENCODINGS = ['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface Decoded {
  text: string;
  encoding: Encoding;
  /** Set when the bytes are in no accepted encoding. The text is then a best guess, for repair. */
  fault?: { code: 'encoding'; message: string; offset: number };
}

const strict = (label: string): InstanceType<typeof TextDecoder> => new TextDecoder(label, { fatal: true });
const utf8 = strict('utf-8');

function encodingByMark({ 0: a, 1: b, 2: c }: Uint8Array): Encoding {
  if (a === 0xff && b === 0xfe) return 'utf-16le';
  if (a === 0xfe && b === 0xff) return 'utf-16be';
  return a === 0xef && b === 0xbb && c === 0xbf ? 'utf-8-bom' : 'utf-8';
}

function guess(bytes: Uint8Array, label: string, message: string, offset = 0): Decoded {
  // Without `stream`, some Node versions read Windows-1252 as Latin-1 and spoil curly quotes.
  const text = new TextDecoder(label).decode(bytes, { stream: true });
  return {
    text,
    encoding: 'utf-8',
    fault: { code: 'encoding', message: `${message} Save it as UTF-8.`, offset },
  };
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): Decoded {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const points = Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(at * 4, littleEndian));
  const text = points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join('');
  const fault: Decoded['fault'] = {
    code: 'encoding',
    message: 'This file is in the UTF-32 encoding. Save it as UTF-8.',
    offset: 0,
  };
  return { text: text.replace(/^\ufeff/, ''), encoding: 'utf-8', fault };
}

export function decode(bytes: Uint8Array): Decoded {
  const encoding = encodingByMark(bytes);
  const { 0: a, 1: b, 2: c, 3: d } = bytes;
  if (c === 0 && d === 0 && (encoding === 'utf-16le' || (a !== 0 && b === 0)))
    return decodeUtf32(bytes, true);
  if (a === 0 && b === 0 && (c === 0xfe || (c === 0 && d !== 0))) return decodeUtf32(bytes, false);
  if (encoding === 'utf-8' && bytes.length > 1 && (a === 0) !== (b === 0)) {
    return guess(
      bytes,
      a === 0 ? 'utf-16be' : 'utf-16le',
      'This file is in the UTF-16 encoding with no byte order mark.',
    );
  }
  const wide = encoding === 'utf-16le' || encoding === 'utf-16be';
  try {
    return { text: (wide ? strict(encoding) : utf8).decode(bytes), encoding };
  } catch {
    const lossy = new TextDecoder(wide ? encoding : 'utf-8').decode(bytes);
    const offset = Math.max(0, lossy.indexOf('\ufffd'));
    if (encoding !== 'utf-8')
      return guess(bytes, wide ? encoding : 'utf-8', "This file's encoding is damaged here.", offset);
    return guess(
      bytes,
      'windows-1252',
      'This file is not in the UTF-8 encoding; it may be Windows-1252.',
      offset,
    );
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
