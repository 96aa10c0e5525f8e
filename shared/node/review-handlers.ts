import type { HandlersOf } from '../host/call';
import type { reviewCalls } from '../host/review-calls';
import { commitNamed, headCommit, recentCommits } from './git';
import { draftsAt } from './git-project';

/** `root` gives the open project's folder. */
export function reviewHandlers(root: () => string): HandlersOf<typeof reviewCalls> {
  return {
    resolveRef: async ({ ref }) => ({
      commit: await commitNamed(root(), ref),
      head: await headCommit(root()),
    }),
    recentCommits: () => recentCommits(root()),
    draftsAt: ({ ref }) => draftsAt(root(), ref),
  };
}
