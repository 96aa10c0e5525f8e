import type { JobMessage, JobName, Jobs } from '../../shared/game/jobs';

/** How many threads one piece of work may spread over. */
export const THREADS = Math.min(8, navigator.hardwareConcurrency);

/** Threads are kept between jobs, since a new one has to compile the solver again. */
const idle: Worker[] = [];

/** Runs a job off the interface thread, and returns what cancels it. The solver cannot be interrupted, so that ends the thread. */
export function startJob<Name extends JobName>(
  name: Name,
  input: Jobs[Name]['input'],
  listener: (message: JobMessage<Name>) => void,
): () => void {
  let worker: Worker | undefined =
    idle.pop() ?? new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  const listening = new AbortController();
  const release = (fate: 'keep' | 'end'): void => {
    listening.abort();
    if (worker && fate === 'keep' && idle.length <= THREADS) idle.push(worker);
    else worker?.terminate();
    worker = undefined;
  };
  const hear = (message: JobMessage<Name>): void => {
    if (message.type !== 'progress') release(message.type === 'done' ? 'keep' : 'end');
    listener(message);
  };
  const { signal } = listening;
  worker.addEventListener('message', ({ data }: MessageEvent<JobMessage<Name>>) => hear(data), { signal });
  worker.addEventListener(
    'error',
    () => hear({ type: 'failed', message: 'The solver could not be started.' }),
    { signal },
  );
  worker.postMessage({ name, input });
  return () => release('end');
}
