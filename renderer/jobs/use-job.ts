import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { JobName, Jobs } from '../../shared/game/jobs';
import { startJob } from './solver-thread';

export interface Job<Name extends JobName> {
  state: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  progress?: Jobs[Name]['progress'];
  /** The last one that came. It is for the present input only while `state` is `done`. */
  result?: Jobs[Name]['result'];
  error?: string;
  cancel: () => void;
  restart: () => void;
}

type Heard<Name extends JobName> = Omit<Job<Name>, 'cancel' | 'restart'> & { key?: string };

/** Runs a job, and again whenever the content of its input changes. `aids` go with it, but a change to them starts nothing. */
export function useJob<Name extends JobName>(
  name: Name,
  input: Jobs[Name]['input'] | undefined,
  aids?: Partial<Jobs[Name]['input']>,
): Job<Name> {
  const [attempt, setAttempt] = useState(0);
  const key = useMemo(() => input && `${attempt} ${JSON.stringify(input)}`, [attempt, input]);
  const [heard, setHeard] = useState<Heard<Name>>({ state: 'idle' });
  const current: Heard<Name> =
    heard.key === key ? heard : { key, state: key ? 'running' : 'idle', result: heard.result };
  if (current !== heard) setHeard(current);

  const start = useEffectEvent(
    () =>
      input &&
      startJob(name, aids ? Object.assign({}, input, aids) : input, (message) =>
        setHeard((was) => {
          // The job of an older input runs on until React cleans its effect up.
          if (was.key !== key) return was;
          if (message.type === 'progress') return { ...was, progress: message.progress };
          if (message.type === 'done') return { ...was, state: 'done', result: message.result };
          return { ...was, state: 'failed', error: message.message };
        }),
      ),
  );
  const isCancelled = current.state === 'cancelled';
  useEffect(() => (isCancelled ? undefined : start()), [key, isCancelled]);
  return {
    ...current,
    cancel: () => setHeard((was) => (was.state === 'running' ? { ...was, state: 'cancelled' } : was)),
    restart: () => setAttempt(attempt + 1),
  };
}
