import { decode } from '../base/json/encoding';
import type { HandlersOf } from '../host/call';
import type { reviewCalls } from '../host/review-calls';
import { commitNamed, git, headCommit, recentCommits } from './git';
import { draftsAt } from './git-project';
import { declineGitSetup, setUpGit, wantsGitSetup } from './git-setup';

/** `root` gives the open project's folder. */
export function reviewHandlers(root: () => string): HandlersOf<typeof reviewCalls> {
  return {
    resolveRef: async ({ ref }) => ({
      commit: await commitNamed(root(), ref),
      head: await headCommit(root()),
    }),
    recentCommits: () => recentCommits(root()),
    draftsAt: ({ ref }) => draftsAt(root(), ref),
    mergeBaseOf: async ({ path }) => {
      const bytes = await git(root(), ['cat-file', 'blob', `:1:./${path}`]).catch(() => undefined);
      return bytes ? decode(bytes).text : null;
    },
    wantsGitSetup: () => wantsGitSetup(root()),
    answerGitSetup: async ({ accept }) => {
      await (accept ? setUpGit(root()) : declineGitSetup(root()));
      return null;
    },
  };
}
