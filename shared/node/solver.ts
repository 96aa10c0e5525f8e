import type { Highs } from 'highs';
import { setFlagsFromString } from 'node:v8';

let loading: Promise<Highs> | undefined;

/** HiGHS finds `highs.wasm` beside its own module, where `cli/vite.config.ts` puts it. */
export function loadSolver(): Promise<Highs> {
  // By default V8 optimises most of HiGHS at its first use, which takes three times as long as an ordinary solve.
  setFlagsFromString('--wasm-tiering-budget=200000000');
  return (loading ??= import('highs').then(({ default: load }) => load()));
}
