import type { HandlersOf } from '../host/call';
import type { reviewCalls } from '../host/review-calls';
import { recentCommits } from './git';
import { draftsAt } from './git-project';

/** `root` gives the open project's folder. */
export function reviewHandlers(root: () => string): HandlersOf<typeof reviewCalls> {
  return {
    recentCommits: () => recentCommits(root()),
    draftsAt: ({ ref }) => draftsAt(root(), ref),
  };
}
