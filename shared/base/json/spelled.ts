/**
 * JSON values that keep how each number and text was written, so that a merge returns `1.10` and
 * `"\u00e9"` as they were typed, and never rounds a number that is too long to hold.
 */
import { parseTree, type Node } from 'jsonc-parser';
import { isObject, getOwn, valueAt, type Json } from '../../../schemas/base/json-value';
import { patchText } from './patch';
import { applyReplacements, type Replacement } from './retype';

/** A JSON value in which every number, text, boolean and null is a string that holds its source. */
export type Spelled = Json;

function spelledOf(node: Node | undefined, text: string): Spelled {
  if (!node) return 'null';
  const children = node.children ?? [];
  if (node.type === 'array') return children.map((item) => spelledOf(item, text));
  if (node.type !== 'object') return text.slice(node.offset, node.offset + node.length);
  return Object.fromEntries(
    children.map(({ children: [key, value] = [] }) => [String(key?.value), spelledOf(value, text)]),
  );
}

/** The text must be valid JSON. */
export function readSpelled(text: string): Spelled {
  return spelledOf(parseTree(text), text);
}

const meanings = new WeakMap<object, string>();

/** A string that is equal for values that differ only in spelling or in the order of their keys. */
export function meaningOf(value: Spelled | undefined): string {
  if (typeof value === 'string') {
    const literal: unknown = JSON.parse(value);
    const isInexact = typeof literal === 'number' && Math.abs(literal) > Number.MAX_SAFE_INTEGER;
    return isInexact ? value : JSON.stringify(literal);
  }
  if (typeof value !== 'object' || value === null) return '';
  const meaning =
    meanings.get(value) ??
    (isObject(value)
      ? `{${Object.keys(value)
          .toSorted()
          .map((key) => `${JSON.stringify(key)}:${meaningOf(getOwn(value, key))}`)
          .join()}}`
      : `[${value.map(meaningOf).join()}]`);
  meanings.set(value, meaning);
  return meaning;
}

export function sameMeaning(a: Spelled | undefined, b: Spelled | undefined): boolean {
  return a === b || meaningOf(a) === meaningOf(b);
}

function spellings(node: Node | undefined, value: Spelled | undefined): Replacement[] {
  if (!node) return [];
  if (typeof value === 'string') return [{ start: node.offset, end: node.offset + node.length, text: value }];
  return (node.children ?? []).flatMap((child, at) =>
    child.type === 'property'
      ? spellings(child.children?.[1], valueAt(value, [String(child.children?.[0]?.value)]))
      : spellings(child, valueAt(value, [at])),
  );
}

/** Writes a value in the layout of a valid JSON text. */
export function writeSpelled(value: Spelled, layout: string): string {
  // The patch gets the shape right, but writes each new literal as a string, so all are then spelled out.
  const shaped = patchText(layout, readSpelled(layout), value);
  return applyReplacements(shaped, spellings(parseTree(shaped), value));
}
