import type { Node } from '@babel/types';
import type { Container, SourceValue, Unreadable } from '../sources/source-value';
import type { Scope } from './scope';
import { bare } from './syntax';

/** A piece of one module's syntax. */
export interface Site {
  node: Node;
  scope: Scope;
}

export type Key = string | number;

/** Where one field or item was written. `node` is its value. */
export interface Slot extends Site {
  /** The whole property, item or assignment. */
  entry: Node;
  /** The container that it was written into, which a spread may since have copied. */
  holder?: Container;
  /** The last spread that it came through, and its key in what was spread. */
  spread?: { node: Node; key: Key };
  /** What the field would be without this entry. */
  overrides?: { value: SourceValue };
  /** A later statement put it there. */
  isLate?: boolean;
}

/** Changes what modules mean while they are read, which foretells all that an edit will reach. */
export interface Revision {
  omits(node: Node): boolean;
  value(node: Node, value: SourceValue): SourceValue;
  key(node: Node, key: string): string;
  /** Called at the start of an object or a list, and after each of its entries and each statement. */
  entered(node: Node, scope: Scope, container: Container): void;
  passed(node: Node, scope: Scope, container?: Container): void;
  constants(scope: Scope): { name: string; value: SourceValue; isExported: boolean }[];
}

/** Where the values of one reading came from. An import has no use for it, and keeps none. */
export class Trace {
  readonly sites = new Map<Container | Unreadable, Site>();
  readonly slots = new Map<Container, Map<Key, Slot>>();
  /** Finds the definition that a name or a member stands for. */
  readonly leads = new Map<Node, () => Site | undefined>();
  /** What each member expression looked into. */
  readonly members = new Map<Node, { owner: Container; key: string; scope: Scope }>();
  /** The argument that each call of an identity helper gives back. */
  readonly wrapped = new Map<Node, Node>();
  /** Member expressions that found nothing. */
  readonly missing = new Map<Node, Scope>();

  constructor(readonly revision?: Revision) {}

  slot(container: Container, key: Key): Slot | undefined {
    return this.slots.get(container)?.get(key);
  }

  put(container: Container, key: Key, slot: Slot | undefined): void {
    const slots = this.slots.get(container) ?? new Map<Key, Slot>();
    if (slot) this.slots.set(container, slots.set(key, slot));
    else slots.delete(key);
  }

  /** Notes that a spread or a call copied one field or item. */
  copy(from: Container, key: Key, to: Container, toKey: Key, node: Node, isLate?: boolean): void {
    const slot = this.slot(from, key);
    this.put(to, toKey, slot && { ...slot, spread: { node, key }, isLate });
  }

  /** An expression without its types and identity helpers. */
  core(node: Node): Node {
    const inner = this.wrapped.get(bare(node));
    return inner ? this.core(inner) : bare(node);
  }

  /** The braces or brackets that made a container, unless a call made it. */
  literal(container: Container): Site | undefined {
    return this.sites.get(container);
  }
}
