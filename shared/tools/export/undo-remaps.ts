/** Puts the fields that imports moved back where the game had them, in records and in their schema alike. */
import { formatPath, isObject, sameJson, valueAt, type Json } from '../../../schemas/base/json-value';
import { z } from '../../../schemas/base/zod';
import { group } from '../../../schemas/fields';
import { describe } from '../../../schemas/fields/describe';
import { Failure } from '../../base/failure';
import { quoted } from '../../base/wording';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { pathOfHeader } from '../table/headers';

type Keys = readonly string[];

export interface FieldMove {
  from: Keys;
  to: Keys;
}

/** The moves that undo a kind's remaps. Where several names led to one field, the last is its first name. */
export function undoingMoves({ settingsEntry }: Project, kind: Kind): FieldMove[] {
  const remembered = valueAt(settingsEntry?.value, ['imports', kind.name]);
  const [map, idField] = [valueAt(remembered, ['map']), valueAt(remembered, ['idField'])];
  const remaps = Object.entries(isObject(map) ? map : {});
  if (typeof idField === 'string' && !kind.knownBy) remaps.unshift([idField, kind.idField ?? 'id']);
  const moves = new Map<string, FieldMove>();
  for (const [name, target] of remaps) {
    const from = typeof target === 'string' ? pathOfHeader(kind.field, target) : [];
    if (!from.every((step) => typeof step === 'string'))
      throw new Failure(
        `Nothing was exported: the remap of ${quoted(name)} in ${quoted(kind.name)} leads into a list, and cannot be undone.`,
      );
    // A column's title may have a full stop in it, as "No. of hits" has.
    const to = /^[^.\s]+(\.[^.\s]+)+$/.test(name) ? name.split('.') : [name];
    if (from.length > 0 && !sameJson([...from], to)) moves.set(JSON.stringify(from), { from, to });
  }
  return [...moves.values()];
}

/** How to open and close the groups of a record, or of a schema. */
interface Tree<Node> {
  open(node: Node): Map<string, Node> | undefined;
  close(children: Map<string, Node>, old: Node | undefined): Node;
  /** Marks what may be absent now that a group is taken apart. */
  loosen(node: Node): Node;
  /** Called where a field's old place is taken. */
  clash(move: FieldMove, present: Node, moved: Node): void;
}

function rearranged<Node>(root: Node, moves: readonly FieldMove[], tree: Tree<Node>): Node {
  const take = (children: Map<string, Node>, [key = '', ...rest]: Keys): Node | undefined => {
    const child = children.get(key);
    if (child === undefined) return undefined;
    const inner = rest.length > 0 ? tree.open(child) : undefined;
    const taken = rest.length === 0 ? child : inner && take(inner, rest);
    if (taken !== undefined && !inner?.size) children.delete(key);
    else children.set(key, tree.loosen(inner ? tree.close(inner, child) : child));
    return taken !== undefined && inner ? tree.loosen(taken) : taken;
  };
  const put = (children: Map<string, Node>, [key = '', ...rest]: Keys, node: Node, move: FieldMove): void => {
    const child = children.get(key);
    const inner = rest.length === 0 ? undefined : child === undefined ? new Map() : tree.open(child);
    if (inner) {
      put(inner, rest, node, move);
      children.set(key, tree.close(inner, child));
    } else if (child === undefined) children.set(key, node);
    else tree.clash(move, child, node);
  };
  const top = tree.open(root) ?? new Map<string, Node>();
  const ranks = new Map([...top.keys()].map((key, at) => [key, at]));
  // Everything is taken out before anything is put back, since two fields may have swapped names.
  const taken = moves.map((move) => ({
    move,
    node: take(top, move.from),
    rank: ranks.get(move.from[0] ?? ''),
  }));
  for (const { move, node, rank = 0 } of taken) {
    if (node === undefined) continue;
    const [key = ''] = move.to;
    if (!top.has(key)) ranks.set(key, rank);
    put(top, move.to, node, move);
  }
  return tree.close(
    new Map([...top].toSorted(([a], [b]) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))),
    root,
  );
}

export function movedRecord(record: Json, moves: readonly FieldMove[], file: string): Json {
  return rearranged<Json>(record, moves, {
    open: (node) => (isObject(node) ? new Map(Object.entries(node)) : undefined),
    close: (children) => Object.fromEntries(children),
    loosen: (node) => node,
    clash({ from, to }, present, moved) {
      if (!sameJson(present, moved))
        throw new Failure(
          `Nothing was exported: ${quoted(formatPath(from))} would go out as ${quoted(formatPath(to))}, which ${file} has already.`,
        );
    },
  });
}

export function movedSchema(schema: z.ZodType, moves: readonly FieldMove[]): z.ZodType {
  return rearranged<z.ZodType>(schema, moves, {
    open(node) {
      const inner = node instanceof z.ZodOptional ? node.unwrap() : node;
      return inner instanceof z.ZodObject ? new Map(Object.entries<z.ZodType>(inner.shape)) : undefined;
    },
    close(children, old) {
      const { label = 'Group', help, optional = old === undefined } = old ? describe(old) : {};
      const closed = group(label, help, Object.fromEntries(children));
      return optional ? closed.optional() : closed;
    },
    loosen: (node) => (node instanceof z.ZodOptional ? node : node.optional()),
    clash: () => undefined,
  });
}
