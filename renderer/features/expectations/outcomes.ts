import { useEffect } from 'react';
import { create } from 'zustand';
import { schematics } from '../../../schemas/kinds/schematics';
import { synergies } from '../../../schemas/kinds/synergies';
import {
  expectationsIn,
  passes,
  questionKey,
  trialOf,
  describeOutcome,
  type Trial,
} from '../../../shared/tools/expectations/trial';
import { unknown, type Measurement } from '../../../shared/core/figures/measure';
import type { Handle } from '../../../shared/core/store/draft';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { withNames } from '../../../shared/tools/words/field-words';
import { currentWorkspace } from '../../state/app-state';
import { SlicedJob, type Steps } from '../../state/slices';
import { startJob } from '../../jobs/solver-thread';

export type Outcome =
  | { state: 'checking'; trial: Trial }
  | { state: 'passing' | 'failing'; trial: Trial; measure: Measurement };

/** How an expectation has fared, with names for the ids that `test` prints. */
export function outcomeInWords({ trial, measure }: { trial: Trial; measure: Measurement }): string {
  const kinds = [...trial.entry.references.map(({ of }) => of), synergies.name, schematics.name];
  return withNames(currentWorkspace().project, kinds, describeOutcome(trial, measure));
}

const keyOf = ({ reading }: Trial): string => questionKey(reading);

/** Checking waits for a pause in typing. */
const PAUSE_MS = 250;

const useStore = create<{ outcomes: ReadonlyMap<Handle, Outcome> }>(() => ({ outcomes: new Map() }));

/** Keeps every expectation's outcome in step with a workspace, putting the solver one question at a time. */
class Watch {
  #trials: Trial[] = [];
  readonly #answers = new Map<string, Measurement>();
  #asking?: { key: string; cancel: () => void };
  /** The records edited since the last reading, and those whose edits changed a question in it. */
  #edited = new Set<Handle>();
  #causes: ReadonlySet<Handle> = new Set();
  #timer?: ReturnType<typeof setTimeout>;
  readonly #unsubscribe: () => void;

  constructor(readonly workspace: Workspace) {
    this.#unsubscribe = workspace.documents.subscribe((changed) => {
      for (const handle of changed) this.#edited.add(handle);
      // More typing in the record that changed the question will change it again, and the solver slows that typing.
      if (changed.some((handle) => this.#causes.has(handle))) this.#stopAsking();
      clearTimeout(this.#timer);
      this.#readAfterPause();
    });
    this.#readAfterPause();
    this.#publish();
  }

  stop(): void {
    this.#unsubscribe();
    clearTimeout(this.#timer);
    this.#stopAsking();
  }

  #stopAsking(): void {
    this.#asking?.cancel();
    this.#asking = undefined;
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
    const before = new Set(this.#trials.map(keyOf));
    this.#trials = trials;
    const wanted = new Set(trials.map(keyOf));
    this.#causes = [...wanted].some((key) => !before.has(key)) ? this.#edited : new Set();
    this.#edited = new Set();
    for (const key of this.#answers.keys()) if (!wanted.has(key)) this.#answers.delete(key);
    if (this.#asking && !wanted.has(this.#asking.key)) this.#stopAsking();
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
