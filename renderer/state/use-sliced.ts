import { useEffect, useMemo, useState } from 'react';
import { SlicedJob, type Steps } from './slices';

export interface Sliced<Value> {
  /** Absent until the work is done. */
  value: Value | undefined;
  /** The last value that was finished, which is an old one while `value` is absent. */
  latest: Value | undefined;
  /** Does the rest at once, for an action that cannot wait. */
  finish: () => Value;
}

/** Runs long work in slices, between which keys are heard. Short work is done by the first render. Memoise `start`. */
export function useSliced<Value>(start: () => Steps<Value>): Sliced<Value> {
  const job = useMemo(() => {
    const made = new SlicedJob(start());
    made.advance();
    return made;
  }, [start]);
  const { value } = job;
  const [, setSettled] = useState<unknown>();
  useEffect(() => {
    if (value !== undefined) return undefined;
    // A timer would wait 4 ms between slices.
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      try {
        if (job.advance()) setSettled(job);
        else port2.postMessage(null);
      } catch (error) {
        setSettled(() => {
          throw error;
        });
      }
    });
    port1.start();
    port2.postMessage(null);
    return () => port1.close();
  }, [job, value]);
  const [latest, setLatest] = useState(value);
  if (value !== undefined && value !== latest) setLatest(value);
  return { value, latest: value ?? latest, finish: job.finish };
}
