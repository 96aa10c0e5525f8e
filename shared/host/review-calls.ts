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
};
