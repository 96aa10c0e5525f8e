import type { Highs } from 'highs';

let loading: Promise<Highs> | undefined;

/** HiGHS finds `highs.wasm` beside its own module, where `cli/vite.config.ts` puts it. */
export function loadSolver(): Promise<Highs> {
  return (loading ??= import('highs').then(({ default: load }) => load()));
}
