import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import { refuseOversize, textOf, type SourceFile, type SourceText } from '../sources/source-files';

/** A PO file names its own encoding. One that an editor has since saved as Unicode is read as that. */
export function poText(file: SourceFile): SourceText {
  const { name, bytes } = file;
  refuseOversize(name, bytes.length);
  const head = new TextDecoder('latin1').decode(bytes.subarray(0, 16_384));
  const charset = /charset=([\w-]+)/i.exec(head)?.[1] ?? 'utf-8';
  if (/^(utf-?8|charset|(us-)?ascii)$/i.test(charset)) return textOf(file);
  for (const label of ['utf-8', charset.replace(/^cp(?=125)/i, 'windows-')]) {
    try {
      return { text: new TextDecoder(label, { fatal: true }).decode(bytes, { stream: true }) };
    } catch {
      // The next encoding is tried.
    }
  }
  throw new Failure(`${name} cannot be read in its encoding, ${quoted(charset)}. Save it as UTF-8.`);
}
