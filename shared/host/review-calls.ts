import { z } from '../../schemas/zod';
import type { Draft } from '../store/draft';
import { gives, none } from './call';

export interface Commit {
  hash: string;
  subject: string;
}

export const reviewCalls = {
  recentCommits: { args: none, ...gives<Commit[]>() },
  draftsAt: { args: z.strictObject({ ref: z.string().min(1).max(1024) }), ...gives<Draft[]>() },
};
