import type { HandlersOf } from '../host/call';
import type { reviewCalls } from '../host/review-calls';

/** `root` gives the open project's folder. */
export function reviewHandlers(_root: () => string): HandlersOf<typeof reviewCalls> {
  return {};
}
