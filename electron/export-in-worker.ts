import { once } from 'node:events';
import type { ExportResult } from '../shared/tools/export/request';
import { resultOf, type Reply } from '../shared/host/reply';
import type { ExportJob } from '../shared/node/export-job';
import startWorker from './export-worker?nodeWorker';

/** An export reads and checks the whole project, which on the main thread would freeze the window. */
export async function exportInWorker(job: ExportJob): Promise<ExportResult[]> {
  const [reply] = (await once(startWorker({ workerData: job }), 'message')) as [Reply];
  return resultOf(reply) as ExportResult[];
}
