/** Finds the strings, keys and file names of a game that hold an id. */
import type { Node } from '@babel/types';
import { decode } from '../../base/json/encoding';
import type { GameLine } from '../../core/store/link';
import { nodesIn } from '../modules/syntax';
import { readGame } from '../patching';
import { baseName, type SourceFile } from '../sources/source-files';
import { isDataFile } from './game-files';

export interface IdMention extends GameLine {
  type: 'string' | 'key' | 'file name';
  /** The line that it stands on, or the file's name. */
  text: string;
}

/** Other files in which a game may name its content. Prose is not among them. */
const TEXT_FILE =
  /\.(html?|vue|svelte|astro|ya?ml|toml|xml|tm[xj]|ldtk|[ct]sv|json5|jsonl|css|lua|gd|cs|py|ink|yarn)$/i;

export const mayNameIds = (path: string): boolean =>
  (isDataFile(path) || TEXT_FILE.test(path)) && !/[.-]lock\./.test(path);

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** `heron_idle.png` holds `heron`. So does `boss:heron`, but `heron_chick` is another id, and a sentence is prose. */
function patternsFor(id: string): Record<'name' | 'token', RegExp> {
  const word = (letters: string): RegExp =>
    new RegExp(`(?<![${letters}])${escaped(id)}(?![${letters}])`, 'u');
  return { name: word('\\p{L}\\p{N}'), token: word('\\p{L}\\p{N}_\\-') };
}

function keyIn(node: Node): string | undefined {
  const isMember = node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
  const key = isMember ? node.property : 'key' in node ? node.key : undefined;
  if (key?.type === 'NumericLiteral') return String(key.value);
  return key?.type === 'Identifier' && !('computed' in node && node.computed) ? key.name : undefined;
}

function textIn(node: Node): string | undefined {
  if (node.type === 'TemplateElement') return node.value.cooked ?? undefined;
  return node.type === 'StringLiteral' ? node.value : undefined;
}

export function fileNameMention(name: string, id: string): IdMention[] {
  const stem = baseName(name).replace(/\.\w+$/, '');
  return patternsFor(id).name.test(stem)
    ? [{ file: name, line: 1, type: 'file name', text: baseName(name) }]
    : [];
}

/** `standIn` is the id that a trial rename has written into the file, which a quoted line is not to show. */
export async function mentionsInFile(file: SourceFile, id: string, standIn = id): Promise<IdMention[]> {
  const { text } = decode(file.bytes);
  if (!text.includes(id)) return [];
  const { name, token } = patternsFor(id);
  const lines = text.split(/\r\n|\r|\n/);
  const mention = (type: IdMention['type'], line = 1): IdMention => ({
    file: file.name,
    line,
    type,
    text:
      lines[line - 1]
        ?.replaceAll(standIn, () => id)
        .trim()
        .slice(0, 200) ?? '',
  });
  const parsed = isDataFile(file.path)
    ? (await readGame([file], async () => undefined)).parsed.get(file.path)
    : undefined;
  if (parsed?.type !== 'module')
    return lines.flatMap((line, at) => (token.test(line) ? mention('string', at + 1) : []));
  const found = [...nodesIn(parsed.json ?? parsed.program)].flatMap((node) => {
    const value = textIn(node) ?? '';
    const holds =
      value === id ||
      (!/\s/.test(value.replaceAll(id, '')) && (/\.\w+$/.test(value) ? name : token).test(value));
    if (holds) return mention('string', node.loc?.start.line);
    return keyIn(node) === id
      ? mention('key', ('property' in node ? node.property : node).loc?.start.line)
      : [];
  });
  return [...new Map(found.map((each) => [each.line, each])).values()].toSorted((a, b) => a.line - b.line);
}
