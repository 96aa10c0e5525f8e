/**
 * Works out what depends on what. A store notes each read and change in its `Topics`, and a derivation or a
 * watch runs again only when a topic that it read has changed.
 */
import { computed, effect, signal, type Signal } from '@preact/signals-core';

export { batch } from '@preact/signals-core';

/** How many derivations and watches are running. While none is, a read costs one comparison. */
let running = 0;

function tracked<Value>(compute: () => Value): Value {
  running++;
  try {
    return compute();
  } finally {
    running--;
  }
}

/** The parts of a store that can be read and changed, such as one for each id. */
export class Topics<Key = void> {
  readonly #signals = new Map<Key, Signal<boolean>>();

  read(key: Key): void {
    if (running === 0) return;
    let changed = this.#signals.get(key);
    if (!changed) this.#signals.set(key, (changed = signal(false)));
    void changed.value;
  }

  change(key: Key): void {
    if (this.#signals.size === 0) return;
    const changed = this.#signals.get(key);
    if (!changed) return;
    // Every reader is now out of date, and makes a new signal when it reads again.
    this.#signals.delete(key);
    changed.value = true;
  }
}

/** Gives a getter that remembers its result until something that `compute` read has changed. */
export function derive<Value>(compute: () => Value): () => Value {
  const result = computed(() => tracked(compute));
  return () => result.value;
}

/** Runs now, and again after each batch that changes something it read. Returns what stops it. */
export function watch(run: () => void): () => void {
  return effect(() => void tracked(run));
}
