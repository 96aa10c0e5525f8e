const NONE: ReadonlySet<never> = new Set();

/** A set of values for each key. */
export class MultiMap<Key, Value> {
  /** Values stay in a list until they are asked for. Most never are, and a list is far quicker to fill. */
  readonly #values = new Map<Key, Set<Value> | Value[]>();

  get(key: Key): ReadonlySet<Value> {
    return this.#setOf(key) ?? NONE;
  }

  /** The value that was added first. */
  first(key: Key): Value | undefined {
    const [first] = this.#values.get(key) ?? [];
    return first;
  }

  keys(): IterableIterator<Key> {
    return this.#values.keys();
  }

  add(key: Key, value: Value): void {
    const values = this.#values.get(key);
    if (Array.isArray(values)) values.push(value);
    else if (values) values.add(value);
    else this.#values.set(key, [value]);
  }

  delete(key: Key, value: Value): void {
    const set = this.#setOf(key);
    if (set?.delete(value) && set.size === 0) this.#values.delete(key);
  }

  #setOf(key: Key): Set<Value> | undefined {
    let values = this.#values.get(key);
    if (Array.isArray(values)) this.#values.set(key, (values = new Set(values)));
    return values;
  }
}
