import { once } from 'node:events';
import { resultOf, type Reply } from '../shared/host/reply';
import type { WorkerJob } from './worker';
import startWorker from './worker?nodeWorker';

/** Runs a job that reads a whole project or game, which on the main thread would freeze the window. */
export async function inWorker<Result>(job: WorkerJob): Promise<Result> {
  const [reply] = (await once(startWorker({ workerData: job }), 'message')) as [Reply];
  return resultOf(reply) as Result;
}
