/**
 * Minimal edits to a valid JSON text. jsonc-parser's `modify` reformats every line that it touches,
 * which spreads a hand-written `{ "id": "a", "unlocksAt": 1 }` over four, so these work on its tree.
 */
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Json, Path } from '../../../schemas/base/json-value';
import { endOf, JsonLayout, sourceOf } from './layout';
import { applyReplacements, type Replacement } from './retype';

const splice = (text: string, from: number, to: number, insert: string): string =>
  text.slice(0, from) + insert + text.slice(to);

function nodeAt(text: string, path: Path): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, [...path]);
}

/** The layout of a new file. */
export function printFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function replaceNode(text: string, node: Node, value: Json): string {
  return splice(text, node.offset, endOf(node), new JsonLayout(text).replacing(node, value));
}

function insertChild(
  text: string,
  parent: Node,
  index: number,
  key: string | undefined,
  value: Json,
): string {
  const children = parent.children ?? [];
  const [first] = children;
  if (!first) return replaceNode(text, parent, key === undefined ? [value] : { [key]: value });
  const layout = new JsonLayout(text);
  const [separator, child] = [layout.separator(parent), layout.sibling(first, key, value)];
  const before = children[Math.min(index, children.length) - 1];
  return before
    ? splice(text, endOf(before), endOf(before), separator + child)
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
    ? splice(text, endOf(before), endOf(child), '')
    : splice(text, parent.offset + 1, endOf(parent) - 1, '');
}

export function moveItem(text: string, list: Path, from: number, to: number): string {
  const items = nodeAt(text, list)?.children ?? [];
  if (!items[from] || !items[to]) return text;
  const sources = items.map((item) => sourceOf(text, item));
  sources.splice(to, 0, ...sources.splice(from, 1));
  return applyReplacements(
    text,
    items.map((item, at) => ({ start: item.offset, end: endOf(item), text: sources[at] ?? '' })),
  );
}

/** A new text or number for the value, or the key, at a path. */
export interface Rewording {
  path: Path;
  isKey: boolean;
  value: string | number;
}

/** Makes many at once, so that the text is parsed once. A key that is taken is left alone, as by `renameKey`. */
export function reword(text: string, rewordings: readonly Rewording[]): string {
  const tree = parseTree(text);
  const replacements = new Map<Node, Replacement>();
  for (const { path, isKey, value } of rewordings) {
    const held = tree && findNodeAtLocation(tree, [...path]);
    const node = isKey ? held?.parent?.children?.[0] : held;
    const isTaken = isKey && tree && findNodeAtLocation(tree, [...path.slice(0, -1), String(value)]);
    if (node && node.value !== value && !isTaken)
      replacements.set(node, { start: node.offset, end: endOf(node), text: JSON.stringify(value) });
  }
  return applyReplacements(
    text,
    [...replacements.values()].toSorted((a, b) => a.start - b.start),
  );
}

/** Leaves the text alone when the new key is taken, since a repeated key makes a file unreadable. */
export function renameKey(text: string, path: Path, key: string): string {
  const name = nodeAt(text, path)?.parent?.children?.[0];
  if (!name || nodeAt(text, [...path.slice(0, -1), key])) return text;
  return splice(text, name.offset, endOf(name), JSON.stringify(key));
}
