import { create } from 'zustand';
import { useApp } from './app-state';

const useKeptValues = create<ReadonlyMap<string, unknown>>(() => new Map());

/** State that outlives its screen while the window is open, apart for each project. Keep `initial` constant. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `${name} ${useApp(({ project }) => project?.root)}`;
  const value = useKeptValues((values) => (values.has(key) ? (values.get(key) as Value) : initial));
  return [value, (next) => useKeptValues.setState((values) => new Map(values).set(key, next), true)];
}
