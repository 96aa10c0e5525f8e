/** Gettext PO files. The library knows no line numbers and forgives damage, so entries are cut out and checked here first. */
import { po, type Message } from 'gettext-parser';
import { Failure } from '../base/failure';
import { pluralize, quoted } from '../base/wording';
import type {
  ReturnedFile,
  ReturnedRow,
  TranslatorFile,
  TranslatorRow,
} from '../tools/texts/translator-file';

/** Gettext ends a text at NUL, and keeps U+0004 for itself. */
// oxlint-disable-next-line no-control-regex -- these two are what it looks for
const printable = (text: string): string => text.replace(/[\0\x04]/g, '\ufffd');
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

/** `msgfmt` refuses a translation that does not begin and end with a line break just as its source does. */
function withBreaksOf(source: string, text: string): string {
  if (text === '') return text;
  const fit = (edge: RegExp, has: boolean, each: string): string =>
    has ? each.replace(edge, (breaks) => breaks || '\n') : each.replace(edge, '');
  return fit(/\n*$/, source.endsWith('\n'), fit(/^\n*/, source.startsWith('\n'), text));
}

function messageOf({
  key,
  record,
  field,
  notes,
  source,
  text,
  stale,
  earlier,
  check,
}: TranslatorRow): Message {
  const comments = [record, `Field: ${field}`, ...notes, ...(check ? [`Check: ${check}`] : [])];
  return {
    msgctxt: printable(key),
    msgid: printable(source),
    msgstr: [printable(withBreaksOf(source, text))],
    comments: {
      extracted: comments.map(oneLine).join('\n'),
      flag: stale ? 'fuzzy' : undefined,
      previous:
        stale && earlier ? `msgid ${JSON.stringify(oneLine(earlier).replace(/\p{Cs}/gu, ''))}` : undefined,
    },
  };
}

export function writePo({ project, source, language, rows }: TranslatorFile): string {
  const headers = {
    'Project-Id-Version': oneLine(project),
    // A date would make two files of the same texts differ.
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: language.replace(/^([a-z]+)-([A-Z]{2})$/, '$1_$2'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Source-Language': source,
  };
  const translations = Object.fromEntries(rows.map((row) => [row.key, { message: messageOf(row) }]));
  return po.compile({ charset: 'utf-8', headers, translations }).toString();
}

const STRINGS =
  /^(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*((?:"[^"\\]*(?:\\.[^"\\]*)*"\s*)*)(?:#.*)?$/s;
/** The keywords that may follow each, where `start` is before an entry. */
const FOLLOWERS: Record<string, string[]> = {
  start: ['msgctxt', 'msgid'],
  msgctxt: ['msgid'],
  msgid: ['msgstr', 'msgid_plural'],
  msgid_plural: ['msgstr[]'],
  'msgstr[]': ['msgstr[]'],
};
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', v: '\v' };

/** The library reads only the commonest of C's escapes, so the others are spelt out for it. */
function withPlainEscapes(strings: string, refuse: (why: string) => never): string {
  return strings.replace(/(?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+|\\(.)/gs, (escape, letter?: string) => {
    if (letter !== undefined)
      return /[ntr"\\]/.test(letter)
        ? escape
        : (ESCAPES[letter] ?? refuse(`${quoted(escape)} is not an escape.`));
    const codes = escape.split('\\').slice(1);
    const bytes = codes.map((code) =>
      code.startsWith('x') ? parseInt(code.slice(1), 16) : parseInt(code, 8),
    );
    return Buffer.from(bytes).toString().replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n');
  });
}

interface Block {
  /** Where its first keyword is. */
  line: number;
  lines: string[];
}

function blocksOf(name: string, lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let [block, last, hasText]: [Block, string, boolean] = [{ line: 0, lines: [] }, 'start', true];
  const refuse = (line: number, why: string): never => {
    throw new Failure(`${name}:${line} is not valid PO, and nothing was read. ${why}`);
  };
  const close = (): void => {
    if (!last.startsWith('msgstr') || !hasText) refuse(block.line, 'This entry ends before its translation.');
    blocks.push(block);
    [block, last] = [{ line: 0, lines: [] }, 'start'];
  };
  for (const [at, line] of lines.entries()) {
    if (line === '') continue;
    if (line.startsWith('#')) {
      if (last !== 'start') close();
      // The comments so far belong to an entry that gettext has retired.
      if (line.startsWith('#~')) block.lines = [];
      else block.lines.push(line);
      continue;
    }
    const fault = /^(<{7}|={7}|>{7})/.test(line)
      ? "It holds git's conflict markers."
      : 'A line holds a keyword and a text in double quotes. Inside the text, write \\" for a quotation mark.';
    const [, keyword, strings = ''] = STRINGS.exec(line) ?? refuse(at + 1, fault);
    if (keyword) {
      if (!hasText) refuse(at + 1, `The ${last} before this has no text.`);
      const sort = keyword.replace(/\d+/, '');
      if (last.startsWith('msgstr') && !sort.startsWith('msgstr')) close();
      if (!FOLLOWERS[last]?.includes(sort)) refuse(at + 1, `${quoted(keyword)} is out of place here.`);
      last = sort;
      block.line ||= at + 1;
    } else if (last === 'start') refuse(at + 1, 'This text belongs to no keyword.');
    hasText = strings !== '';
    block.lines.push(`${keyword ?? ''} ${withPlainEscapes(strings, (why) => refuse(at + 1, why))}`);
  }
  if (last !== 'start') close();
  return blocks;
}

export function readPo(name: string, text: string): ReturnedFile {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  const blocks = blocksOf(name, lines);
  if (blocks.length === 0) throw new Failure(`${name} has no entries.`);
  const file: ReturnedFile = { name, rows: [], notes: [] };
  for (const { line, lines: own } of blocks) {
    const { headers, translations } = po.parse(`${own.join('\n')}\n`);
    const [message] = Object.values(translations).flatMap((each) => Object.values(each));
    if (headers) {
      const at = lines.findIndex((each, index) => index >= line - 1 && /"Language:/i.test(each));
      // Files that were joined have several headers, and all must agree.
      if (file.language && headers.Language && headers.Language !== file.language.tag)
        throw new Failure(
          `${name}:${line} starts a second file, in ${quoted(headers.Language)}. Nothing was read.`,
        );
      if (headers.Language) file.language = { tag: headers.Language, line: at < 0 ? line : at + 1 };
    } else if (message) file.rows.push(rowOf(message, line));
  }
  const retired = lines.flatMap((line, at) => (/^#~\s*msgstr/.test(line) ? at + 1 : []));
  if (retired.length > 0)
    file.notes.push(
      `${pluralize(retired.length, 'obsolete entry is', 'obsolete entries are')} not read, from ${name}:${retired[0]} on.`,
    );
  return file;
}

function rowOf(
  { msgctxt = '', msgid, msgid_plural: plural, msgstr, comments }: Message,
  line: number,
): ReturnedRow {
  const [text = ''] = msgstr;
  return {
    line,
    key: msgctxt,
    source: msgid,
    text,
    stale: /(^|[\s,])fuzzy($|[\s,])/.test(comments?.flag ?? ''),
    check: /^Check: (k\w+)$/m.exec(comments?.extracted ?? '')?.[1],
    fault:
      plural !== undefined
        ? 'It has plural forms, which no text of a project has.'
        : text.includes('#-#-#-#-#')
          ? '`msgcat` has put several translations in it. Choose one.'
          : undefined,
  };
}
