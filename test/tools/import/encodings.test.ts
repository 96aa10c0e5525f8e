import { expect, test } from 'vitest';
import { textOf } from '../../../shared/tools/sources/source-files';

const read = (bytes: Uint8Array) => textOf({ path: 'a.csv', name: 'a.csv', bytes });
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const utf32 = (text: string) => Buffer.from(Uint32Array.from(text, (each) => each.codePointAt(0)!).buffer);

test.each(['[]', '{"id":"a"}', `id,text\na,${'火の剣🗝'.repeat(50)}`])(
  'UTF-16 and UTF-32 are read in either byte order, with a mark or without, however short: %#',
  (text) => {
    for (const marked of [text, `\ufeff${text}`])
      for (const bytes of [utf16(marked), utf16(marked).swap16(), utf32(marked), utf32(marked).swap32()])
        expect(read(bytes).text).toBe(text);
  },
);

test('a marked file whose first character holds a zero byte keeps its byte order', () => {
  for (const bytes of [utf16('\ufeff一,二'), utf16('\ufeff一,二').swap16()])
    expect(read(bytes).text).toBe('一,二');
});

test('an encoding that had to be inferred is named', () => {
  expect(read(utf16('id\na')).note).toContain('UTF-16LE');
  expect(read(utf16('\ufeffid\na')).note).toBeUndefined();
  expect(read(Buffer.from('a,\xa35 \x8cil\x92s', 'latin1'))).toEqual({
    text: 'a,£5 Œil’s',
    note: expect.stringContaining('Windows-1252'),
  });
});

test.each([
  ['Windows-1251', Buffer.from('id\n\xce\xe3\xed\xe5\xed\xed\xfb\xe9', 'latin1')],
  ['UTF-8 joined to Windows-1252', Buffer.concat([Buffer.from('é\n'), Buffer.from('Fée', 'latin1')])],
  ['UTF-16 cut inside a character', utf16('\ufeffid\n🗝').subarray(0, -1)],
])('%s is refused with its line', (_, bytes) => {
  expect(() => read(bytes)).toThrow('a.csv:2 is neither');
});
