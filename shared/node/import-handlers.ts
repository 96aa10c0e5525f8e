import type { HandlersOf } from '../host/call';
import type { importCalls } from '../host/import-calls';

/** `root` gives the open project's folder. */
export function importHandlers(_root: () => string): HandlersOf<typeof importCalls> {
  return {};
}
