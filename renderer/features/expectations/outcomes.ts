import { useEffect } from 'react';
import { create } from 'zustand';
import {
  expectationsIn,
  passes,
  questionKey,
  trialOf,
  type Trial,
} from '../../../shared/tools/expectations/trial';
import { unknown, type Measurement } from '../../../shared/core/figures/measure';
import type { Handle } from '../../../shared/core/store/draft';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { currentWorkspace } from '../../state/app-state';
import { SlicedJob, type Steps } from '../../state/slices';
import { startJob } from '../../jobs/solver-thread';

export type Outcome =
  | { state: 'checking'; trial: Trial }
  | { state: 'passing' | 'failing'; trial: Trial; measure: Measurement };

const keyOf = ({ reading }: Trial): string => questionKey(reading);

/** Checking waits for a pause in typing. */
const PAUSE_MS = 250;

const useStore = create<{ outcomes: ReadonlyMap<Handle, Outcome> }>(() => ({ outcomes: new Map() }));

/** Keeps every expectation's outcome in step with a workspace, putting the solver one question at a time. */
class Watch {
  #trials: Trial[] = [];
  readonly #answers = new Map<string, Measurement>();
  #asking?: { key: string; cancel: () => void };
  #timer?: ReturnType<typeof setTimeout>;
  readonly #unsubscribe: () => void;

  constructor(readonly workspace: Workspace) {
    this.#unsubscribe = workspace.documents.subscribe(() => {
      clearTimeout(this.#timer);
      this.#readAfterPause();
    });
    this.#readAfterPause();
    this.#publish();
  }

  stop(): void {
    this.#unsubscribe();
    clearTimeout(this.#timer);
    this.#asking?.cancel();
  }

  /** In slices, so that typing can go on. The next edit drops what is left. */
  #readAfterPause(): void {
    const job = new SlicedJob(this.#read());
    const advance = (): void => {
      if (!job.advance()) this.#timer = setTimeout(advance);
    };
    this.#timer = setTimeout(advance, PAUSE_MS);
  }

  *#read(): Steps<void> {
    const { project } = this.workspace;
    const trials: Trial[] = [];
    for (const entry of expectationsIn(project)) {
      const trial = trialOf(project, entry);
      trials.push(trial);
      keyOf(trial);
      yield;
    }
    this.#trials = trials;
    const wanted = new Set(trials.map(keyOf));
    for (const key of this.#answers.keys()) if (!wanted.has(key)) this.#answers.delete(key);
    if (this.#asking && !wanted.has(this.#asking.key)) {
      this.#asking.cancel();
      this.#asking = undefined;
    }
    this.#publish();
  }

  #publish(): void {
    const outcomes = new Map<Handle, Outcome>();
    for (const trial of this.#trials) {
      const [{ reading, entry }, key] = [trial, keyOf(trial)];
      const measure = reading.type === 'question' ? this.#answers.get(key) : reading;
      if (measure)
        outcomes.set(entry.handle, { state: passes(trial, measure) ? 'passing' : 'failing', trial, measure });
      else outcomes.set(entry.handle, { state: 'checking', trial });
      if (measure || this.#asking || reading.type !== 'question') continue;
      const cancel = startJob('answer', reading, (message) => {
        if (message.type === 'progress') return;
        this.#answers.set(key, message.type === 'done' ? message.result : unknown(message.message));
        this.#asking = undefined;
        this.#publish();
      });
      this.#asking = { key, cancel };
    }
    useStore.setState({ outcomes });
  }
}

let watch: Watch | undefined;

/** The first use starts the watch, which then lasts until another project is watched. */
export function useOutcomes(): ReadonlyMap<Handle, Outcome> {
  const workspace = currentWorkspace();
  useEffect(() => {
    if (watch?.workspace === workspace) return;
    watch?.stop();
    watch = new Watch(workspace);
  }, [workspace]);
  return useStore(({ outcomes }) => outcomes);
}
