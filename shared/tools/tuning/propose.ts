/** A tuning with all else that it would change, for a person to judge. */
import type { Highs } from 'highs';
import type { Kind } from '../../core/project/kind';
import { scratchCopy, type Snapshot } from '../../core/workspace/snapshot';
import { projectOf, review } from '../review/review';
import { tune, type Tuning, type TuningRequest } from './tune';

export interface Proposal extends Tuning {
  review: ReturnType<typeof review>;
}

export function proposeTuning(
  kinds: readonly Kind[],
  { snapshot, request }: { snapshot: Snapshot; request: TuningRequest },
  highs: Highs,
  onProgress: (tries: number) => void,
): Proposal {
  const scratch = scratchCopy(kinds, snapshot);
  const tuning = tune(scratch, request, highs, onProgress);
  return { ...tuning, review: review(projectOf(kinds, snapshot), scratch.project) };
}
