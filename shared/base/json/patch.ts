import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import {
  isObject,
  getOwn,
  sameJson,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { getOrCreate } from '../maps';
import { removeValue, setValue } from './edit';
import { endOf, JsonLayout, sourceOf } from './layout';

/** A child of a list or object as it will be written. `at` is where it stood, if it is not new. */
interface Piece {
  text: string;
  at?: number;
}

/** Puts pieces between a node's brackets. An old one keeps the gap that followed the old one before it. */
function joined(layout: JsonLayout, node: Node, pieces: readonly Piece[]): string {
  const { text } = layout;
  const children = node.children ?? [];
  if (pieces.length === 0) return node.type === 'array' ? '[]' : '{}';
  const separator = layout.separator(node);
  let previous: number | undefined;
  const parts = pieces.map((piece, index) => {
    const [before, after] =
      previous === undefined || piece.at === undefined ? [] : children.slice(previous, previous + 2);
    const gap = before && after ? text.slice(endOf(before), after.offset) : separator;
    previous = piece.at ?? previous;
    return index === 0 ? piece.text : gap + piece.text;
  });
  const opening = text.slice(node.offset, children[0]?.offset);
  return opening + parts.join('') + text.slice(endOf(children.at(-1) ?? node), endOf(node));
}

function listPieces(layout: JsonLayout, first: Node, from: Json[], to: Json[]): Piece[] {
  const items = first.parent?.children ?? [];
  const shorter = Math.min(from.length, to.length);
  let tail = 0;
  while (tail < shorter && sameJson(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  return to.map((value, index) => {
    const at =
      index < shorter - tail ? index : index >= to.length - tail ? index - to.length + from.length : -1;
    const item = items[at];
    return item
      ? { text: patched(layout, item, from[at], value), at }
      : { text: layout.sibling(first, undefined, value) };
  });
}

function objectPieces(layout: JsonLayout, first: Node, from: JsonObject, to: JsonObject): Piece[] {
  const properties = first.parent?.children ?? [];
  const keys = properties.map(({ children }) => String(children?.[0]?.value));
  const places = new Map(keys.map((key, at) => [key, at]));
  // A new key goes after the last, in the text, of those that precede it in `to`.
  const added = new Map<number, Piece[]>();
  let last = -1;
  for (const [key, value] of Object.entries(to)) {
    last = Math.max(last, places.get(key) ?? -1);
    if (places.has(key) || sameJson(getOwn(from, key), value)) continue;
    getOrCreate(added, last, () => []).push({ text: layout.sibling(first, key, value) });
  }
  const kept = properties.flatMap((property, at): Piece[] => {
    const [key = '', node] = [keys[at], property.children?.[1]];
    const [was, now] = [getOwn(from, key), getOwn(to, key)];
    if (!node || (was !== undefined && now === undefined)) return [];
    const value = now === undefined ? sourceOf(layout.text, node) : patched(layout, node, was, now);
    return [{ text: layout.text.slice(property.offset, node.offset) + value, at }, ...(added.get(at) ?? [])];
  });
  return [...(added.get(-1) ?? []), ...kept];
}

/** The source of a node that holds `from`, changed to hold `to`. */
function patched(layout: JsonLayout, node: Node, from: Json | undefined, to: Json): string {
  if (sameJson(from, to) || node.value === to) return sourceOf(layout.text, node);
  const first = node.children?.[0];
  if (first && node.type === 'object' && isObject(from) && isObject(to))
    return joined(layout, node, objectPieces(layout, first, from, to));
  if (
    first &&
    node.type === 'array' &&
    Array.isArray(from) &&
    Array.isArray(to) &&
    from.length === node.children?.length
  )
    return joined(layout, node, listPieces(layout, first, from, to));
  return layout.replacing(node, to);
}

/**
 * Edits a text that holds `from` until it holds `to`, leaving all that is the same as it is written. The text is
 * parsed and written once, however much changes.
 */
export function patchText(
  text: string,
  from: Json | undefined,
  to: Json | undefined,
  path: Path = [],
): string {
  if (sameJson(from, to)) return text;
  if (to === undefined) return removeValue(text, path);
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, [...path]);
  if (!node) return setValue(text, path, to);
  return text.slice(0, node.offset) + patched(new JsonLayout(text), node, from, to) + text.slice(endOf(node));
}

export interface Difference {
  path: Path;
  before: Json | undefined;
  after: Json | undefined;
}

/** The deepest fields in which two values differ. Lists of unequal length differ as a whole. */
export function differences(
  before: Json | undefined,
  after: Json | undefined,
  path: Path = [],
): Difference[] {
  if (sameJson(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return before.flatMap((item, at) => differences(item, after[at], [...path, at]));
  }
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(getOwn(before, key), getOwn(after, key), [...path, key]),
  );
}
