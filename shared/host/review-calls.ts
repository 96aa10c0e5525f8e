import { z } from '../../schemas/base/zod';
import type { RecordFile } from '../core/workspace/file-port';
import { gives, none } from './call';

export interface Commit {
  hash: string;
  subject: string;
}

const ref = z.strictObject({ ref: z.string().min(1).max(1024) });

export const reviewCalls = {
  /** The commits that a ref and HEAD name at this moment. */
  resolveRef: { args: ref, ...gives<{ commit: string; head?: string }>() },
  recentCommits: { args: none, ...gives<Commit[]>() },
  draftsAt: { args: ref, ...gives<RecordFile[]>() },
  /** What a file held before the two sides of an unfinished merge parted, where git knows. */
  mergeBaseOf: { args: z.strictObject({ path: z.string().max(4096) }), ...gives<string | null>() },
  /** Whether the project is in a repository that lacks the merge driver, and has not declined it. */
  wantsGitSetup: { args: none, ...gives<boolean>() },
  answerGitSetup: { args: z.strictObject({ accept: z.boolean() }), ...gives<null>() },
};
