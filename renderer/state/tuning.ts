import { create } from 'zustand';
import type { Subject } from '../../shared/tools/expectations/subject';

export interface TuningTarget {
  subject: Subject;
  /** The range to start from, where the caller has one. */
  range?: { min?: number; max?: number };
}

/** The figure that the Tune dialog is open on. */
export const useTuning = create<{ target?: TuningTarget }>(() => ({}));

export function openTuning(subject: Subject, range?: TuningTarget['range']): void {
  useTuning.setState({ target: { subject, range } });
}

export const closeTuning = (): void => useTuning.setState({ target: undefined });
