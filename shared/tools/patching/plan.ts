import type { Node } from '@babel/types';
import type { Json } from '../../../schemas/base/json-value';
import { getOrCreate } from '../../base/maps';
import { MultiMap } from '../../base/multi-map';
import type { Scope } from '../modules/scope';
import { Trace, type Revision, type Site } from '../modules/trace';
import { SourceList, type Container, type SourceValue } from '../sources/source-value';
import { Draft } from './draft';
import type { Game } from './game';

type Action = (scope: Scope, container?: Container) => void;
type Constant = ReturnType<Revision['constants']>[number];

/**
 * What a batch will do. The old texts are read once more through it. Each edited value is met after all that it
 * inherits from, so only what still differs is written, and that reading is what the new texts must give.
 */
export class Plan implements Revision {
  /** Of that second reading. */
  readonly trace: Trace = new Trace(this);
  readonly omitted = new Set<Node>();
  readonly keys = new Map<Node, (key: string) => string>();
  readonly drafts = new Map<string, Draft>();
  /** The texts of new files, and `undefined` for those that go. */
  readonly files = new Map<string, string | undefined>();
  /** The record that each new file must hold. */
  readonly newRecords = new Map<string, Json>();
  /** Writing waits for the end of the reading, since looking names up would disturb its order. */
  readonly writes: (() => void)[] = [];
  /** Each throws a `Refusal` unless the reading came out as an edit asked. */
  readonly checks: (() => void)[] = [];
  readonly #changes = new MultiMap<Node, (value: SourceValue) => SourceValue>();
  readonly #onEntering = new MultiMap<Node, Action>();
  readonly #onPassing = new MultiMap<Node, Action>();
  readonly #constants = new MultiMap<string, Constant>();
  /** The scopes of the second reading, by path. */
  readonly #scopes = new Map<string, Scope>();

  constructor(readonly game: Game) {}

  draft({ module }: Scope): Draft {
    return getOrCreate(this.drafts, module.path, () => new Draft(module));
  }

  /** A site of the first reading as one of the second, once that has reached its module. */
  again<T extends Site>(site: T): T {
    return { ...site, scope: this.#scopes.get(site.scope.module.path) ?? site.scope };
  }

  change(node: Node, change: (value: SourceValue) => SourceValue): void {
    this.#changes.add(node, change);
  }

  changes(node: Node): boolean {
    return this.#changes.get(node).size > 0;
  }

  /** Whether the batch takes an entry of a table out, or gives it another key. */
  freesKey(entry: Node): boolean {
    return this.omits(entry) || ('key' in entry && this.keys.has(entry.key));
  }

  /** Puts a new entry into some brackets, after another entry or else first. */
  insert(literal: Node, after: Node | undefined, key: string, value: SourceValue): void {
    const action: Action = (_, container) => {
      if (container instanceof SourceList) container.items.push(value);
      else container?.fields.set(key, value);
    };
    if (after) this.follow(after, action);
    else this.#onEntering.add(literal, action);
  }

  /** Does something once the reading has passed an entry or a statement. */
  follow(node: Node, action: Action): void {
    this.#onPassing.add(node, action);
  }

  entered(node: Node, scope: Scope, container: Container): void {
    for (const action of this.#onEntering.get(node)) action(scope, container);
  }

  passed(node: Node, scope: Scope, container?: Container): void {
    for (const action of this.#onPassing.get(node)) action(scope, container);
  }

  declare({ module }: Scope, constant: Constant): void {
    this.#constants.add(module.path, constant);
  }

  omits(node: Node): boolean {
    return this.omitted.has(node);
  }

  value(node: Node, value: SourceValue): SourceValue {
    let result = value;
    for (const change of this.#changes.get(node)) result = change(result);
    return result;
  }

  key(node: Node, key: string): string {
    return this.keys.get(node)?.(key) ?? key;
  }

  constants(scope: Scope): Constant[] {
    this.#scopes.set(scope.module.path, scope);
    return [...this.#constants.get(scope.module.path)];
  }
}
