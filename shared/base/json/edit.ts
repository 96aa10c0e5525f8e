/**
 * Minimal edits to a valid JSON text. jsonc-parser's `modify` reformats every line that it touches,
 * which spreads a hand-written `{ "id": "a", "unlocksAt": 1 }` over four, so these work on its tree.
 */
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Json, Path } from '../../../schemas/base/json-value';

const end = (node: Node): number => node.offset + node.length;
const source = (text: string, node: Node): string => text.slice(node.offset, end(node));
const splice = (text: string, from: number, to: number, insert: string): string =>
  text.slice(0, from) + insert + text.slice(to);
const hasBreak = (text: string): boolean => /[\r\n]/.test(text);

function nodeAt(text: string, path: Path): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, [...path]);
}

/** The layout of a new file. */
export function printFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function indentAt(text: string, offset: number): string {
  const lineStart = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '';
}

/** Prints a value in the file's own indentation and line ending, or inline inside an inline parent. */
function print(text: string, value: Json, parent: Node | undefined, offset: number): string {
  if (parent && !hasBreak(source(text, parent))) {
    const spaced = /":\s/.test(text);
    return spaced
      ? JSON.stringify(value, null, 1)
          .replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, '')
          .replace(/\n */g, ' ')
      : JSON.stringify(value);
  }
  const lineEnding = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const unit = /[\r\n]([ \t]+)\S/.exec(text)?.[1] ?? '  ';
  return JSON.stringify(value, null, unit).replaceAll('\n', lineEnding + indentAt(text, offset));
}

function replaceNode(text: string, node: Node, value: Json): string {
  const parent = node.parent?.type === 'property' ? node.parent.parent : node.parent;
  return splice(text, node.offset, end(node), print(text, value, parent, node.offset));
}

function insertChild(
  text: string,
  parent: Node,
  index: number,
  key: string | undefined,
  value: Json,
): string {
  const children = parent.children ?? [];
  const [first, second] = children;
  if (!first) return replaceNode(text, parent, key === undefined ? [value] : { [key]: value });
  const space = /":\s/.test(text) ? ' ' : '';
  const opening = text.slice(parent.offset + 1, first.offset);
  const separator = second
    ? text.slice(end(first), second.offset)
    : `,${hasBreak(opening) ? opening : space}`;
  // A new item looks like its neighbour: on one line where that one is.
  const likeSibling = key === undefined && first.children?.length ? first : parent;
  const child =
    (key === undefined ? '' : `${JSON.stringify(key)}:${space}`) +
    print(text, value, likeSibling, first.offset);
  const before = children[Math.min(index, children.length) - 1];
  return before
    ? splice(text, end(before), end(before), separator + child)
    : splice(text, first.offset, first.offset, child + separator);
}

/**
 * Sets a value, making any groups above it. A new key goes after the last of `precededBy` that is
 * present, or else at the end.
 */
export function setValue(text: string, path: Path, value: Json, precededBy?: readonly string[]): string {
  const node = nodeAt(text, path);
  if (node) return node.value === value ? text : replaceNode(text, node, value);
  const step = path.at(-1);
  if (step === undefined) return printFile(value);
  const above = path.slice(0, -1);
  if (typeof step === 'number') return insertItem(text, above, step, value);
  const parent = nodeAt(text, above);
  if (parent?.type !== 'object') return setValue(text, above, { [step]: value });
  const keys = (parent.children ?? []).map((property) => String(property.children?.[0]?.value));
  const after = keys.findLastIndex((key) => precededBy?.includes(key));
  return insertChild(
    text,
    parent,
    after < 0 && precededBy?.length !== 0 ? keys.length : after + 1,
    step,
    value,
  );
}

export function insertItem(text: string, list: Path, index: number, value: Json): string {
  const node = nodeAt(text, list);
  return node?.type === 'array'
    ? insertChild(text, node, index, undefined, value)
    : setValue(text, list, [value]);
}

export function removeValue(text: string, path: Path): string {
  const node = nodeAt(text, path);
  const child = node?.parent?.type === 'property' ? node.parent : node;
  const parent = child?.parent;
  if (!child || !parent?.children) return text;
  const at = parent.children.indexOf(child);
  const [before, after] = [parent.children[at - 1], parent.children[at + 1]];
  if (after) return splice(text, child.offset, after.offset, '');
  return before
    ? splice(text, end(before), end(child), '')
    : splice(text, parent.offset + 1, end(parent) - 1, '');
}

export function moveItem(text: string, list: Path, from: number, to: number): string {
  const items = nodeAt(text, list)?.children ?? [];
  if (!items[from] || !items[to]) return text;
  const sources = items.map((item) => source(text, item));
  sources.splice(to, 0, ...sources.splice(from, 1));
  return items.reduceRight(
    (result, item, at) => splice(result, item.offset, end(item), sources[at] ?? ''),
    text,
  );
}

/** Leaves the text alone when the new key is taken, since a repeated key makes a file unreadable. */
export function renameKey(text: string, path: Path, key: string): string {
  const name = nodeAt(text, path)?.parent?.children?.[0];
  if (!name || nodeAt(text, [...path.slice(0, -1), key])) return text;
  return splice(text, name.offset, end(name), JSON.stringify(key));
}
